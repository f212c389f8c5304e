//! Runs a query with the flat BFS. Each call takes time in proportion to the map's size, and six bytes per
//! cell.

use super::bfs::{Bfs, START};
use super::flat_map::{FlatMap, is_open};
use super::{fill, nearest, regions, route, spread};
use crate::map::cell::{Cell, DEFAULT_ORDER, Move, Order};
use crate::map::query::Query;
use crate::map::rules::{Goals, Starts};

/// The buffers of the plain searches.
#[derive(Default)]
pub struct Plain {
    map: FlatMap,
    bfs: Bfs,
    ways: Vec<u8>,
}

impl Plain {
    /// The length of a best route, if it is within the limit.
    pub fn distance(&mut self, query: &Query) -> Option<usize> {
        self.begin(query, DEFAULT_ORDER);
        let steps = if query.rules().goals() != Goals::All {
            self.search(query)?.1
        } else if query.rules().starts() == Starts::One && query.starts().next().is_none() {
            return None;
        } else {
            fill::distance(&mut self.bfs, &self.map.offsets, query.limit())?
        };
        Some(steps as usize)
    }

    /// Sets `moves` to a best route, and returns its start.
    pub fn route(&mut self, query: &Query, order: Order, moves: &mut Vec<Move>) -> Option<Cell> {
        self.begin(query, order);
        // In reading order, as a submission enters them, so that both give the same route.
        self.bfs.queue.sort_unstable();
        let (arrival, _) = self.search(query)?;
        let start = route::trace(&self.bfs, &self.map.offsets, arrival, &mut self.ways);
        moves.clear();
        moves.extend(self.ways.iter().map(|&way| self.map.moves[usize::from(way)]));
        Some(self.map.cell(start))
    }

    /// Calls `visit` with each cell within the limit of the starts and its distance, nearest first.
    pub fn spread(&mut self, query: &Query, visit: &mut dyn FnMut(Cell, usize)) {
        self.begin(query, DEFAULT_ORDER);
        let map = &self.map;
        spread::search(&mut self.bfs, &map.offsets, query.limit(), |cell, steps| {
            visit(map.cell(cell), steps as usize)
        });
    }

    /// Calls `visit` with the cells of each region.
    pub fn regions(&mut self, query: &Query, mut visit: impl FnMut(&mut dyn ExactSizeIterator<Item = Cell>)) {
        self.map.fill(query, DEFAULT_ORDER);
        let map = &self.map;
        self.bfs.reset(&map.symbols, is_open);
        regions::for_each(&mut self.bfs, &map.offsets, |cells| {
            visit(&mut cells.iter().map(|&cell| map.cell(cell as usize)))
        });
    }

    /// Lays the map out, and queues the starts.
    fn begin(&mut self, query: &Query, order: Order) {
        self.map.fill(query, order);
        self.bfs.reset(&self.map.symbols, is_open);
        query.starts().for_each(|start| self.bfs.enter(self.map.index(start), START));
    }

    /// Continues the search, and returns the goal that it reaches and the length of a best route there.
    fn search(&mut self, query: &Query) -> Option<(usize, i64)> {
        let map = &self.map;
        match query.rules().goals() {
            Goals::One => map.goal.zip(self.bfs.distance(&map.offsets, map.goal?, query.limit())),
            _ => nearest::search(&mut self.bfs, &map.offsets, |cell| map.is_goal(query, cell), query.limit()),
        }
    }
}
