//! The library's way in to the search.

use crate::core::search::tiles::{Policy, TileSearch};
use crate::core::search::{Search, Wanted};
use crate::{Case, Cell, Cpu, Grid, Move, Order};

impl Cpu {
    /// Only what every CPU has. The answers are the same.
    pub const PORTABLE: Cpu = Cpu {
        #[cfg(target_arch = "x86_64")]
        avx2: None,
    };
}

/// A way to search. All give the same answers; naming one is for tests and measurements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// Whatever suits the map.
    #[default]
    Auto,
    /// Breadth-first search over a flat queue of cells.
    Bfs,
    /// Rounds of detours over tiles, on maps of any size.
    Detours,
    /// Detours, after a flood of any roomy map has shown that there is a route.
    Flood,
    /// Breadth-first search, with dead ends filled and straight corridors skipped.
    Maze,
}

/// Finds shortest routes. It owns every buffer, so keep one for many cases: once the buffers have
/// grown, a case allocates nothing. Time and memory are linear in the size of the case.
#[derive(Default)]
pub struct Solver {
    search: Search,
    /// Searches use up their map, so a caller's is copied here.
    copy: Case,
}

impl Solver {
    /// A solver that picks its own engine.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver that keeps to `engine` and to the instructions of `cpu`.
    pub fn with(engine: Engine, cpu: Cpu) -> Solver {
        let mut solver = Solver::default();
        let never =
            Policy { shortcuts: false, flood_from: usize::MAX, patience: Some(usize::MAX), maze_aids: false };
        solver.search.cpu = cpu;
        solver.search.policy = match engine {
            Engine::Auto => Policy::default(),
            Engine::Bfs => Policy { patience: None, ..never },
            Engine::Detours => never,
            Engine::Flood => Policy { flood_from: 0, ..never },
            Engine::Maze => Policy { patience: None, maze_aids: true, ..never },
        };
        solver
    }

    /// Whether the goal is within the limit. This can be quicker than the distance.
    pub fn is_reachable(&mut self, case: &Case) -> bool {
        self.solve(case, Wanted::Verdict).is_some()
    }

    /// The fewest steps from start to goal, if they are within the limit.
    pub fn distance(&mut self, case: &Case) -> Option<usize> {
        self.solve(case, Wanted::Distance)
    }

    /// The shortest route that comes first in `order`, if it is within the limit.
    ///
    /// # Panics
    /// If `order` lacks one of the four moves.
    pub fn route(&mut self, case: &Case, order: Order) -> Option<&[Move]> {
        assert!((1..4).all(|rank| !order[..rank].contains(&order[rank])), "a move is ranked twice");
        self.solve(case, Wanted::Route(order))?;
        Some(self.moves())
    }

    /// Calls `visit` with each cell that can be reached from `origin` and its distance, nearest
    /// first.
    pub fn waves(&mut self, grid: &Grid, origin: Cell, mut visit: impl FnMut(Cell, usize)) {
        if grid.is_open(origin) {
            self.copy.grid.copy_from(grid);
            let TileSearch { planes, waves: [wave, _], .. } = &mut self.search.tiles;
            planes.load(&mut self.copy.grid, [origin; 2], false);
            wave.begin(planes, 0);
            while wave.width() > 0 {
                let distance = wave.distance;
                wave.advance(planes, 1, false, |number| visit(grid.cell_at(number), distance));
            }
            planes.swap_tiles(&mut self.copy.grid);
        }
    }

    pub(crate) fn solve(&mut self, case: &Case, wanted: Wanted) -> Option<usize> {
        if !(case.grid.is_open(case.start) && case.grid.is_open(case.goal)) {
            return None;
        }
        self.copy.copy_from(case);
        self.search.solve(&mut self.copy, wanted)
    }

    /// The route of the last case found with one.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.search.moves
    }
}
