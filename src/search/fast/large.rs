//! The plain problem on a map that fits no board. Two searches take turns, and the first to finish answers.
//! The cost of `windows` is known in advance, unless the frontier is thin. So `tiles` goes first, for as long
//! as it seems likely to finish for less. After that, each turn goes to the search that would finish first at
//! its speed so far. The other search keeps a small share of the time, in case the map changes further on.

use crate::cpu::Cpu;
use crate::map::cell::{Move, Order};
use crate::map::query::Query;
use crate::search::choice::Engine;
use crate::search::fast::thresholds::*;
use crate::search::fast::tiles;
use crate::search::fast::tiles::probe::Probe;
use crate::search::fast::tiles::search::{SwitchPolicy, Tiles, direct_distance, is_in_maze};
use crate::search::fast::windows::{Plane, Windows};
use std::task::Poll;

pub struct Large {
    cpu: Cpu,
    engine: Engine,
    probe: Probe,
    tiles: Tiles,
    windows: Windows,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Search {
    Tiles,
    Windows,
}

/// How far a search has got. It has not begun while its cost is 0.
#[derive(Clone, Copy, Default)]
struct Progress {
    cells: usize,
    cost: usize,
}

/// The figures that decide which search gets the next turn.
#[derive(Default)]
struct Schedule {
    tiles: Progress,
    windows: Progress,
    /// The Manhattan distance, and about how many cells a BFS would have to pass on open ground.
    direct: usize,
    ground: usize,
    window_visit: usize,
    /// The tile search gets the turns until it has cost this much.
    allowance: usize,
    /// How much of the direct distance its two frontiers have covered, at best.
    advance: usize,
    is_pruned: bool,
}

impl Schedule {
    /// The search to go next, and the cost at which its turn ends.
    fn next_turn(&self) -> (Search, usize) {
        let (tiles, windows) = (self.tiles, self.windows);
        let spent = tiles.cost + windows.cost;
        let (long, short) = (LEAST_TURN + spent / 4, LEAST_TURN + spent / TRAILING_SHARE / 2);
        let is_starved = |own: Progress| (own.cost + LEAST_TURN) * TRAILING_SHARE < spent;
        if is_starved(tiles) {
            (Search::Tiles, tiles.cost + short)
        } else if is_starved(windows) {
            (Search::Windows, windows.cost + short)
        } else if tiles.cost == 0 && self.allowance > 0 {
            (Search::Tiles, LEAST_HEAD_START)
        } else if tiles.cost < self.allowance || self.would_tiles_finish_first() {
            (Search::Tiles, tiles.cost + long)
        } else {
            (Search::Windows, windows.cost + long)
        }
    }

    fn would_tiles_finish_first(&self) -> bool {
        let cells = self.ground.max(2 * self.tiles.cells.max(self.windows.cells));
        let cost_to_go = |own: Progress, untried_rate: f32| {
            let rate = if own.cost == 0 { untried_rate } else { own.cells as f32 / own.cost as f32 };
            (cells - own.cells) as f32 / rate
        };
        let worth = if self.is_pruned { PRUNED_WORTH } else { 1.0 };
        cost_to_go(self.tiles, 1.0 / SPARSE_STEP as f32) / worth
            < cost_to_go(self.windows, UNTRIED_CELLS_PER_VISIT / self.window_visit as f32)
    }

    /// Extends the allowance if A* has come nearer, and at a pace that would beat windows. The ground that it
    /// covers grows with the square of its `advance`.
    fn note_advance(&mut self, advance: usize) {
        let whole_cost = self.tiles.cost as f32 * (self.direct as f32 / advance as f32).powi(2);
        let windows_cost = self.ground / CELLS_PER_WINDOW_VISIT * self.window_visit;
        if advance > self.advance && whole_cost < (self.tiles.cost + windows_cost) as f32 {
            (self.allowance, self.advance) = (self.allowance.max(PATIENCE * self.tiles.cost), advance);
        }
    }
}

impl Large {
    pub fn new(cpu: Cpu, engine: Engine) -> Large {
        let policy = match engine {
            Engine::Hadlock | Engine::SparseBfs => SwitchPolicy::Never,
            Engine::Switching => SwitchPolicy::AfterEveryTurn,
            _ => SwitchPolicy::Adaptive,
        };
        Large {
            cpu,
            engine,
            probe: Probe::default(),
            tiles: Tiles::new(cpu, policy),
            windows: Windows::default(),
        }
    }

    /// The distance of a plain query, if it is within the limit.
    #[inline(never)]
    pub fn distance(&mut self, query: &Query) -> Option<usize> {
        let direct = direct_distance(query)?;
        if self.engine.is_free() && dispatch!(self.cpu, |_simd| self.probe.finds_direct_route(query)) {
            return Some(direct);
        }
        self.search(query, direct, false).map(|(steps, _)| steps)
    }

    /// Sets `moves` to its route, and returns whether there is one within the limit.
    #[inline(never)]
    pub fn route(&mut self, query: &Query, order: Order, moves: &mut Vec<Move>) -> bool {
        match direct_distance(query).and_then(|direct| self.search(query, direct, true)) {
            None => return false,
            Some((steps, Search::Tiles)) => tiles::route::read(&mut self.tiles, query, steps, order, moves),
            Some((steps, Search::Windows)) => {
                let leaps = order.map(|towards| [towards.leap().1, towards.leap().2]);
                moves.clear();
                moves.reserve_exact(steps);
                self.windows.walk(plane(query), steps, leaps, |rank| moves.push(order[rank]));
            }
        }
        true
    }

    /// The distance, and the search that found it.
    fn search(&mut self, query: &Query, direct: usize, wants_route: bool) -> Option<(usize, Search)> {
        let cells = query.grid().cell_count();
        let ground = cells.min(direct.saturating_mul(direct));
        let slowdown = if self.cpu.is_portable() { PORTABLE_SLOWDOWN } else { 1 };
        let short_ratio = slowdown * if wants_route { SHORT_ROUTE } else { SHORT_DISTANCE };
        // If the ends are near each other, Hadlock's free moves would run far past them.
        let is_short = ground < cells / short_ratio;
        let by_hadlock = match self.engine {
            Engine::Hadlock => true,
            Engine::SparseBfs => false,
            _ => !is_short && !is_in_maze(query),
        };
        let window_visit = if wants_route { LABELLED_WINDOW_VISIT } else { WINDOW_VISIT };
        let mut schedule = Schedule {
            direct,
            ground,
            window_visit: slowdown * window_visit,
            allowance: if is_short { 0 } else { LEAST_HEAD_START + ground / CELLS_PER_HEAD_START },
            ..Schedule::default()
        };
        loop {
            let (tiles, windows) = (schedule.tiles.cost, schedule.windows.cost);
            let (search, budget) = match self.engine {
                Engine::Hadlock | Engine::SparseBfs => (Search::Tiles, usize::MAX),
                Engine::Windows => (Search::Windows, usize::MAX),
                Engine::Switching if windows < tiles / 2 => (Search::Windows, windows + 1),
                Engine::Switching => (Search::Tiles, tiles + 1),
                _ => schedule.next_turn(),
            };
            let outcome = match search {
                Search::Tiles => {
                    if tiles == 0 {
                        self.tiles.begin(query, by_hadlock, wants_route);
                    }
                    self.tiles.run(query, budget)
                }
                Search::Windows => with_simd!(self.cpu, |simd| {
                    if windows == 0 {
                        let ends = [query.start(), query.goal()].map(|end| [end.row, end.col]);
                        self.windows.begin(simd, plane(query), ends, wants_route);
                    }
                    self.windows.run(
                        simd,
                        plane(query),
                        query.limit(),
                        budget.div_ceil(schedule.window_visit),
                    )
                }),
            };
            match (outcome, search) {
                (Poll::Ready(steps), _) => return steps.map(|steps| (steps, search)),
                (Poll::Pending, Search::Tiles) => {
                    let work = self.tiles.work();
                    schedule.tiles = Progress { cells: work.cells, cost: work.cost };
                    schedule.is_pruned = self.tiles.is_pruned();
                    if by_hadlock {
                        schedule.note_advance(self.tiles.advance(query));
                    }
                }
                (Poll::Pending, Search::Windows) => {
                    let cells = dispatch!(self.cpu, |_simd| self.windows.cells_reached());
                    schedule.windows = Progress { cells, cost: self.windows.visits * schedule.window_visit };
                }
            }
        }
    }
}

fn plane<'a>(query: &Query<'a>) -> Plane<'a> {
    let grid = query.grid();
    Plane { tiles: grid.open(), stride: grid.tiling().stride, bands: grid.rows().div_ceil(8) }
}
