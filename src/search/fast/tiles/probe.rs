//! A quick look for a route without detours, which no route can beat.
//!
//! It follows a single chain of tiles towards the goal, carrying every cell of a tile that moves towards
//! the goal can reach. It backs up only a little and marks nothing, so on open ground it settles a case in
//! the time of one row and one column, and elsewhere it soon gives up.

use crate::map::cell::Move;
use crate::map::query::Query;
use crate::search::fast::tile::{Patch, across, next, sweep};

/// The most forks to remember.
const FORKS: usize = 64;

/// Cells that enter a tile, and how far that tile is from the goal's.
#[derive(Clone, Copy)]
struct Fork {
    patch: Patch,
    bands: usize,
    columns: usize,
}

#[derive(Default)]
pub struct Probe {
    forks: Vec<Fork>,
}

impl Probe {
    /// True proves that four moves join the open ends of a flat map in their Manhattan distance.
    #[inline(always)]
    pub fn finds_direct_route(&mut self, query: &Query) -> bool {
        let (top, bottom) = (query.start().min(query.goal()), query.start().max(query.goal()));
        let tiling = query.grid().tiling();
        let ((tile, cells), (_, target)) = (tiling.locate(top), tiling.locate(bottom));
        let (bands, columns) = (bottom.row / 8 - top.row / 8, (bottom.col / 8).abs_diff(top.col / 8));
        let first = Fork { patch: Patch { tile, cells }, bands, columns };
        if top.col <= bottom.col {
            self.follow(query, first, target, Move::Right)
        } else {
            self.follow(query, first, target, Move::Left)
        }
    }

    #[inline(always)]
    fn follow(&mut self, query: &Query, first: Fork, target: u64, sideways: Move) -> bool {
        let (tiling, open) = (query.grid().tiling(), query.grid().open());
        self.forks.clear();
        self.forks.push(first);
        for _ in 0..(first.bands + first.columns + 1) * 3 / 2 {
            let Some(Fork { patch, bands, columns }) = self.forks.pop() else { break };
            let cells = sweep(patch.cells, open[patch.tile], [Move::Down, sideways]);
            if bands + columns == 0 && cells & target != 0 {
                return true;
            } else if self.forks.len() > FORKS {
                self.forks.drain(..FORKS / 2);
            }
            let (below, beside) = (next(tiling, patch.tile, Move::Down), next(tiling, patch.tile, sideways));
            let enter = |tile: usize, cells: u64, to_go: usize| Patch {
                tile,
                cells: if to_go > 0 { cells & open[tile] } else { 0 },
            };
            let down = Fork {
                patch: enter(below, across(cells, Move::Down), bands),
                bands: bands.wrapping_sub(1),
                columns,
            };
            let aside = Fork {
                patch: enter(beside, across(cells, sideways), columns),
                bands,
                columns: columns.wrapping_sub(1),
            };
            // The longer way to go is tried first, which keeps both open for as long as can be.
            for fork in if columns > bands { [down, aside] } else { [aside, down] } {
                if fork.patch.cells != 0 {
                    self.forks.push(fork);
                }
            }
        }
        false
    }
}
