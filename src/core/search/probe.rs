//! A quick look for a route without detours, which no route can beat.
//!
//! It follows a single chain of tiles towards the goal, carrying every cell of a tile that moves
//! towards the goal can reach. It backs up only a little and marks nothing, so on open ground it
//! settles a case in the time of one row and one column, and elsewhere it soon gives up.

use super::super::grid::{Case, Move};
use super::tile::{Tiling, across, sweep};

/// The most forks to remember.
const FORKS: usize = 64;

#[derive(Default)]
pub struct Probe {
    /// A tile, the cells that enter it, and the bands and tiles still to go from there.
    forks: Vec<(usize, u64, [usize; 2])>,
}

impl Probe {
    /// True proves that the distance is the Manhattan distance. On a map one cell wide, false
    /// proves that there is no route.
    pub fn finds_direct_route(&mut self, case: &Case) -> bool {
        let (top, bottom) = (case.start.min(case.goal), case.start.max(case.goal));
        let (tiling, tiles) = (Tiling::of(&case.grid), &case.grid.tiles);
        let moves = [Move::Down, if top.col <= bottom.col { Move::Right } else { Move::Left }];
        let to_go = [bottom.row / 8 - top.row / 8, (bottom.col / 8).abs_diff(top.col / 8)];
        let (tile, bit) = case.grid.locate(top);
        self.forks.clear();
        self.forks.push((tile, bit, to_go));
        for _ in 0..(to_go[0] + to_go[1] + 1) * 3 / 2 {
            let (tile, cells, to_go) = match self.forks.pop() {
                Some(fork) => fork,
                None => break,
            };
            let cells = match moves[1] {
                Move::Right => sweep(cells, tiles[tile], [Move::Down, Move::Right]),
                _ => sweep(cells, tiles[tile], [Move::Down, Move::Left]),
            };
            if to_go == [0, 0] && cells & case.grid.locate(bottom).1 != 0 {
                return true;
            } else if self.forks.len() > FORKS {
                self.forks.drain(..FORKS / 2);
            }
            let longer = usize::from(to_go[1] > to_go[0]);
            let exits = [across(cells, Move::Down), across(cells, moves[1])];
            let beyond = [tiling.next(tile, Move::Down), tiling.next(tile, moves[1])];
            for axis in [1 - longer, longer] {
                let entering = exits[axis] & tiles[beyond[axis]];
                if entering != 0 && to_go[axis] > 0 {
                    self.forks.push((beyond[axis], entering, [to_go[0] + axis - 1, to_go[1] - axis]));
                }
            }
        }
        false
    }
}
