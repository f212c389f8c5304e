//! The library's way in to the search.

use crate::bfs::Bfs;
use crate::core::search::tile::Tiling;
use crate::core::search::tiles::Policy;
use crate::core::search::walk::Trail;
use crate::core::search::{Search, Wanted};
use crate::{Case, Cell, Cpu, Grid, MAX_CELLS, Move, Order};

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
    /// Detours, after a flood has shown that there is a route.
    Flood,
    /// Detours, with dead ends filled and corridors run along.
    Corridors,
}

/// Finds shortest routes. It owns every buffer, so keep one for many cases: once the buffers have
/// grown, a case allocates nothing. Time and memory are linear in the size of the case.
#[derive(Default)]
pub struct Solver {
    engine: Engine,
    bfs: Bfs,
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
        let mut solver = Solver { engine, ..Solver::default() };
        let never = Policy { shortcuts: false, flood_from: usize::MAX, patience: usize::MAX, thin: 0 };
        solver.search.cpu = cpu;
        solver.search.policy = match engine {
            Engine::Auto | Engine::Bfs => Policy::default(),
            Engine::Detours => never,
            Engine::Flood => Policy { flood_from: 0, ..never },
            Engine::Corridors => Policy { patience: 0, thin: usize::MAX, ..never },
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
            let visit = |number: u32, distance: usize| visit(grid.cell_at(number), distance);
            self.bfs.search(&mut self.copy.grid, origin, None, MAX_CELLS, visit);
        }
    }

    pub(crate) fn solve(&mut self, case: &Case, wanted: Wanted) -> Option<usize> {
        if !(case.grid.is_open(case.start) && case.grid.is_open(case.goal)) {
            return None;
        }
        self.copy.copy_from(case);
        match self.engine {
            Engine::Bfs => self.by_bfs(wanted),
            _ => self.search.solve(&mut self.copy, wanted),
        }
    }

    /// The route of the last case found with one.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.search.moves
    }

    fn by_bfs(&mut self, wanted: Wanted) -> Option<usize> {
        let case = &mut self.copy;
        let limit = usize::try_from(case.limit.min(MAX_CELLS as i64)).ok()?;
        let (start, goal, tiling) = (case.start, case.goal, Tiling::of(&case.grid));
        let order = match wanted {
            Wanted::Route(order) => order,
            _ => return self.bfs.search(&mut case.grid, goal, Some(start), limit, |_, _| {}),
        };
        // With Down and Right free, twice a cell's detours is its distance less its row and column,
        // give or take a constant. Tiles are 8 wide, so the bit number tells enough of those.
        let parity = |row_plus_col: usize, distance: usize| {
            (distance + goal.row + goal.col).wrapping_sub(row_plus_col) / 2 % 2
        };
        let labels = &mut self.search.tiles.planes.labels;
        labels.iter_mut().for_each(|plane| tiling.clear(plane));
        let steps = self.bfs.search(&mut case.grid, goal, Some(start), limit, |number, distance| {
            let number = number as usize;
            labels[parity(number + number / 8, distance)][number / 64] |= 1 << (number % 64);
        })?;
        let (free, parity) = ([Move::Down, Move::Right], parity(start.row + start.col, steps));
        Trail { tiling, labels, free, start: case.grid.locate(start), parity }.walk(
            steps,
            order,
            &mut self.search.moves,
        );
        Some(steps)
    }
}
