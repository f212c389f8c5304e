//! A verdict for the plain problem, where the limit is too large to matter.
//!
//! Both ends flood by turns, until they meet or one is shut in. At first each takes its tile nearest to the
//! other end, which crosses most connected maps in a thin line. A shortest route is no longer than the
//! number of cells flooded, so if that is within the limit, the verdict is YES.

use crate::cpu::Cpu;
use crate::map::cell::{Cell, Moves};
use crate::map::query::Query;
use crate::search::fast::flood::fill::Flood;
use crate::search::fast::thresholds::SPARE_PLANES_UP_TO;
use crate::search::fast::tile::Patch;
use crate::search::fast::tiles::probe::Probe;
use crate::search::fast::tiles::search::{direct_distance, is_in_maze};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The fewest visits in a turn, once the tiles go in the order of the queue.
const TURN: usize = 64;
/// After that, one end is enough. The goal makes one visit for this many of the start's, in case it is shut in.
const GOALS_SHARE: usize = 8;
/// Floods that wait in no more tiles than this are in a corridor. After this many turns in a row there, the
/// tile search takes over, which does not wait for each tile before it looks at the next.
const CORRIDOR_WIDTH: usize = 4;
const CORRIDOR_TURNS: usize = 128;
/// In a maze, a visit gains fewer cells than this.
const POOR_YIELD: usize = 12;

pub struct Connection {
    cpu: Cpu,
    probe: Probe,
    from_start: Side,
    from_goal: Side,
}

#[derive(Default)]
struct Side {
    flood: Flood,
    /// Tiles taken out of the queue, by their distance from the other end's.
    nearest: BinaryHeap<Reverse<(u32, u32)>>,
    visits: usize,
    cells: usize,
}

impl Connection {
    pub fn new(cpu: Cpu) -> Connection {
        Connection { cpu, probe: Probe::default(), from_start: Side::default(), from_goal: Side::default() }
    }

    /// `None` if only a search for the distance can tell, or would be quicker.
    #[inline(never)]
    pub fn is_reachable(&mut self, query: &Query) -> Option<bool> {
        (query.limit() >= (query.grid().cell_count() / 2) as i64).then_some(())?;
        let Some(direct) = direct_distance(query) else { return Some(false) };
        dispatch!(self.cpu, |_simd| if self.probe.finds_direct_route(query) {
            Some(true)
        } else {
            self.flood(query, direct)
        })
    }

    #[inline(always)]
    fn flood(&mut self, query: &Query, direct: usize) -> Option<bool> {
        let tiles = query.grid().tiling().last;
        let greedy_visits = tiles / 128 + direct / 2;
        self.from_start.begin(query, query.start());
        self.from_goal.begin(query, query.goal());
        let mut turns_in_corridor = 0;
        loop {
            let is_greedy = self.from_goal.visits.max(self.from_start.visits) < greedy_visits;
            // In a maze, the tile search fills the dead ends that a flood would have to visit.
            let is_trickling = self.from_start.cells < POOR_YIELD * self.from_start.visits;
            (is_greedy || !is_trickling || !is_in_maze(query)).then_some(())?;
            let share = if is_greedy { 1 } else { GOALS_SHARE };
            let is_goals_turn =
                tiles <= SPARE_PLANES_UP_TO && share * self.from_goal.visits < self.from_start.visits;
            let (own, other, target) = match is_goals_turn {
                true => (&mut self.from_goal, &self.from_start, query.start()),
                false => (&mut self.from_start, &self.from_goal, query.goal()),
            };
            if own.take_turn(query, other, target, is_greedy) {
                return ((own.cells + other.cells) as i64 <= query.limit()).then_some(true);
            } else if own.flood.queue.is_empty() && own.nearest.is_empty() {
                return Some(false);
            }
            let is_in_corridor =
                !is_greedy && own.flood.queue.len().max(other.flood.queue.len()) <= CORRIDOR_WIDTH;
            turns_in_corridor = if is_in_corridor { turns_in_corridor + 1 } else { 0 };
            (turns_in_corridor < CORRIDOR_TURNS).then_some(())?;
        }
    }
}

impl Side {
    #[inline(always)]
    fn begin(&mut self, query: &Query, origin: Cell) {
        let tiling = query.grid().tiling();
        let (tile, cells) = tiling.locate(origin);
        self.requeue();
        self.flood.begin(tiling, tile);
        self.flood.pour(Patch { tile, cells });
        (self.visits, self.cells) = (0, 0);
    }

    #[inline(always)]
    fn requeue(&mut self) {
        for Reverse((_, tile)) in self.nearest.drain() {
            self.flood.queue.push(tile);
        }
    }

    /// Returns whether it has reached `target` or the other flood.
    #[inline(always)]
    fn take_turn(&mut self, query: &Query, other: &Side, target: Cell, is_greedy: bool) -> bool {
        let tiling = query.grid().tiling();
        let visits = if is_greedy {
            let stride = tiling.stride as u32;
            let gap = |tile: u32| {
                (tile / stride).abs_diff(target.row as u32 / 8)
                    + (tile % stride).abs_diff(target.col as u32 / 8)
            };
            self.nearest.extend(self.flood.queue.as_slice().iter().map(|&tile| Reverse((gap(tile), tile))));
            self.flood.queue.clear();
            if let Some(Reverse((_, tile))) = self.nearest.pop() {
                self.flood.queue.push(tile);
            }
            1
        } else {
            self.requeue();
            TURN.max(4 * self.flood.queue.len())
        };
        let (others, mut overlap, mut cells) = (other.flood.seen.closed(), 0, 0);
        self.flood.run(
            tiling,
            query.grid().open(),
            Moves::Four,
            visits,
            #[inline(always)]
            |patch| {
                overlap |= patch.cells & others[patch.tile];
                cells += patch.cells.count_ones() as usize;
            },
        );
        (self.visits, self.cells) = (self.visits + visits, self.cells + cells);
        let (tile, bit) = tiling.locate(target);
        overlap != 0 || self.flood.seen.closed()[tile] & bit != 0
    }
}
