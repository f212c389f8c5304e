//! Shortest routes on a grid. [`Solver`] picks the engine; each has its own file.

mod bfs;
mod board;
mod corridor;
mod detour;
mod flood;
mod planes;
mod probe;
mod prune;
mod tile;
mod tiles;
mod walk;

use self::tile::Tiling;
use self::tiles::{Forced, TileSearch};
use self::walk::Trail;
use super::grid::{Case, Cell, Grid, Move, Order, MAX_CELLS};
use super::simd::{Cpu, Simd};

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

/// How much a search must find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Verdict,
    Distance,
    Route(Order),
}

/// Finds shortest routes. It owns every buffer, so keep one for many cases: once the buffers have
/// grown, a case allocates nothing. Time and memory are linear in the size of the case.
#[derive(Default)]
pub struct Solver {
    cpu: Cpu,
    engine: Engine,
    bfs: bfs::Bfs,
    waves: board::Waves,
    tiles: TileSearch,
    moves: Vec<Move>,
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
        Solver { engine, cpu, ..Solver::default() }
    }

    /// Whether the goal is within the limit. This can be quicker than the distance.
    pub fn is_reachable(&mut self, case: &Case) -> bool {
        self.solve_copy(case, Wanted::Verdict).is_some()
    }

    /// The fewest steps from start to goal, if they are within the limit.
    pub fn distance(&mut self, case: &Case) -> Option<usize> {
        self.solve_copy(case, Wanted::Distance)
    }

    /// The shortest route that comes first in `order`, if it is within the limit.
    ///
    /// # Panics
    /// If `order` lacks one of the four moves.
    pub fn route(&mut self, case: &Case, order: Order) -> Option<&[Move]> {
        assert!((1..4).all(|rank| !order[..rank].contains(&order[rank])), "a move is ranked twice");
        self.solve_copy(case, Wanted::Route(order))?;
        Some(&self.moves)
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

    fn solve_copy(&mut self, case: &Case, wanted: Wanted) -> Option<usize> {
        let mut copy = std::mem::take(&mut self.copy);
        copy.copy_from(case);
        let steps = self.solve(&mut copy, wanted);
        self.copy = copy;
        steps
    }

    /// The steps, or for a verdict any number, if the case is found. Its map is left garbled.
    pub(crate) fn solve(&mut self, case: &mut Case, wanted: Wanted) -> Option<usize> {
        if !(case.grid.is_open(case.start) && case.grid.is_open(case.goal)) {
            return None;
        }
        if case.limit < case.start.manhattan(case.goal) as i64 {
            return None;
        }
        let limit = case.limit.min(MAX_CELLS as i64) as usize;
        self.moves.clear();
        if self.engine == Engine::Auto && board::fits(&case.grid) {
            dispatch!(self.cpu, |simd| match wanted {
                Wanted::Route(order) => self.waves.route(simd, case, limit, order, &mut self.moves),
                _ => board::distance(simd, case, limit),
            })
        } else if self.engine == Engine::Bfs {
            dispatch!(self.cpu, |_simd| self.by_bfs(case, limit, wanted))
        } else {
            dispatch!(self.cpu, |simd| self.by_tiles(simd, case, limit, wanted))
        }
    }

    /// The route of the last case found with one.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    #[inline(always)]
    fn by_tiles<S: Simd>(&mut self, simd: S, case: &mut Case, limit: usize, wanted: Wanted) -> Option<usize> {
        let (tiling, direct) = (tiling(&case.grid), case.start.manhattan(case.goal));
        let (start, goal) = (case.start, case.goal);
        let in_line = start.row == goal.row || start.col == goal.col;
        let is_route = matches!(wanted, Wanted::Route(_));
        if self.engine == Engine::Auto && (in_line || !is_route) {
            if probe::finds_direct_route(case, tiling) {
                if is_route {
                    self.moves.resize(direct, start.move_towards(goal));
                }
                return Some(direct);
            } else if case.grid.rows.min(case.grid.cols) == 1 {
                return None;
            }
        }
        let forced = Forced { flood: self.engine == Engine::Flood, corridors: self.engine == Engine::Corridors };
        self.tiles.planes.load(&mut case.grid, tiling, [goal, start]);
        let detours = self.tiles.detours(simd, (limit - direct) / 2, wanted, forced);
        self.tiles.planes.swap_tiles(&mut case.grid);
        let steps = direct + 2 * detours?;
        if let Wanted::Route(order) = wanted {
            self.tiles.trail().walk(steps, order, &mut self.moves);
        }
        Some(steps)
    }

    #[inline(always)]
    fn by_bfs(&mut self, case: &mut Case, limit: usize, wanted: Wanted) -> Option<usize> {
        let (start, goal, tiling) = (case.start, case.goal, tiling(&case.grid));
        let order = match wanted {
            Wanted::Route(order) => order,
            _ => return self.bfs.search(&mut case.grid, goal, Some(start), limit, |_, _| {}),
        };
        // With Down and Right free, twice a cell's detours is its distance less its row and column,
        // give or take a constant. Tiles are 8 wide, so the bit number tells enough of those.
        let parity = |row_plus_col: usize, distance: usize| (distance + goal.row + goal.col).wrapping_sub(row_plus_col) / 2 % 2;
        let labels = &mut self.tiles.planes.labels;
        labels.iter_mut().for_each(|plane| tiling.clear(plane));
        let steps = self.bfs.search(&mut case.grid, goal, Some(start), limit, |number, distance| {
            let number = number as usize;
            labels[parity(number + number / 8, distance)][number / 64] |= 1 << (number % 64);
        })?;
        let (free, parity) = ([Move::Down, Move::Right], parity(start.row + start.col, steps));
        Trail { tiling, labels, free, start: case.grid.locate(start), parity }.walk(steps, order, &mut self.moves);
        Some(steps)
    }
}

fn tiling(grid: &Grid) -> Tiling {
    Tiling { stride: grid.stride(), last: grid.tile_count() - 1 }
}
