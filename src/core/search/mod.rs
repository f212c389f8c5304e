//! Shortest routes on a grid. The engine is chosen here and in `tiles`; each has its own file.

pub mod bfs;
mod board;
mod detour;
mod flood;
mod meet;
pub mod planes;
mod probe;
mod prune;
mod straight;
mod tile;
pub mod tiles;
mod walk;

use self::board::Boards;
use self::probe::Probe;
use self::tiles::{Policy, TileSearch};
use self::walk::walk;
use super::grid::{Case, MAX_CELLS, Move, Order};
use super::simd::Cpu;
use super::simd::portable::Portable;

/// How much a search must find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Verdict,
    Distance,
    Route(Order),
}

/// Owns every buffer of every engine.
#[derive(Default)]
pub struct Search {
    pub cpu: Cpu,
    pub policy: Policy,
    /// The route of the last case found with one.
    pub moves: Vec<Move>,
    pub tiles: TileSearch,
    boards: Boards,
    probe: Probe,
}

impl Search {
    /// The steps, or for a verdict any number, if the case is found. Its ends must be on the map,
    /// which is left garbled.
    pub fn solve(&mut self, case: &mut Case, wanted: Wanted) -> Option<usize> {
        if case.limit < case.start.manhattan(case.goal) as i64 {
            return None;
        }
        let limit = case.limit.min(MAX_CELLS as i64) as usize;
        if self.policy.shortcuts && case.grid.rows.max(case.grid.cols) <= 32 {
            dispatch!(self.cpu, |simd| self.boards.solve(simd, case, limit, wanted, &mut self.moves))
        } else {
            self.solve_large(case, limit, wanted)
        }
    }

    #[inline(never)]
    fn solve_large(&mut self, case: &mut Case, limit: usize, wanted: Wanted) -> Option<usize> {
        let (start, goal, direct) = (case.start, case.goal, case.start.manhattan(case.goal));
        if [start, goal]
            .map(|end| case.grid.locate(end))
            .iter()
            .any(|&(tile, bit)| case.grid.tiles[tile] & bit == 0)
        {
            return None;
        }
        // The probe finds some direct route, which is the first one only if it is straight.
        let is_route = matches!(wanted, Wanted::Route(_));
        if self.policy.shortcuts && (!is_route || start.row == goal.row || start.col == goal.col) {
            if self.probe.finds_direct_route(case) {
                let moves =
                    if start.row == goal.row { [Move::Left, Move::Right] } else { [Move::Up, Move::Down] };
                self.moves.clear();
                self.moves.resize(if is_route { direct } else { 0 }, moves[usize::from(start < goal)]);
                return Some(direct);
            } else if case.grid.rows.min(case.grid.cols) == 1 {
                return None;
            }
        }
        self.tiles.planes.load(&mut case.grid, [goal, start], is_route);
        let found = self.tiles.search(self.cpu, self.policy, limit, wanted);
        self.tiles.planes.swap_tiles(&mut case.grid);
        let (steps, free_moves) = found?;
        if let Wanted::Route(order) = wanted {
            walk(&self.tiles.planes, free_moves, steps, order, &mut self.moves);
        }
        Some(steps)
    }
}
