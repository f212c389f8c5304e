//! Runs a query with Dijkstra's search over states.

use super::search::Search;
use super::{NO_MOVE, Step};
use crate::map::cell::{Cell, DEFAULT_ORDER, Move, Order};
use crate::map::query::Query;
use crate::map::route::Route;
use crate::map::rules::{Goals, Starts};
use crate::search::plain::flat_map::{LIFT, is_open};

/// The buffers of the search.
#[derive(Default)]
pub struct StateSearch {
    search: Search,
    starts: Vec<usize>,
    is_visited: Vec<bool>,
    /// For each step that has been popped, its parent and its move, which takes less room than its cell.
    parents: Vec<u32>,
    ways: Vec<u8>,
    /// The number and the cell of each popped step that is a start or a jump.
    arrivals: Vec<(u32, u32)>,
    /// The numbers of a route's steps, last first.
    numbers: Vec<u32>,
    moves: Vec<Move>,
    landings: Vec<Cell>,
}

impl StateSearch {
    /// The cost of a best route, if it is within the limit.
    pub fn distance(&mut self, query: &Query) -> Option<usize> {
        if query.rules().goals() == Goals::All {
            return self.fill(query);
        }
        self.begin(query, None);
        self.search_for_goal(query)
    }

    /// Whether a walker who has come to `from` at the cost `spent` can reach a goal within the limit.
    pub fn can_finish(&mut self, query: &Query, from: Step, spent: i64) -> bool {
        self.search.prepare(query, Some(DEFAULT_ORDER), spent);
        self.search.push_start(Step { cost: 0, ..from });
        self.search_for_goal(query).is_some()
    }

    pub fn route(&mut self, query: &Query, order: Order) -> Option<Route<'_>> {
        self.begin(query, Some(order));
        self.parents.clear();
        self.ways.clear();
        self.arrivals.clear();
        let cost = self.search.run(query.limit(), &mut |map, frontier, _| {
            frontier.iter_mut().any(|step| {
                self.parents.push(step.parent);
                self.ways.push(step.way);
                step.parent = self.parents.len() as u32;
                if step.way == NO_MOVE {
                    self.arrivals.push((step.parent, step.cell));
                }
                map.is_goal(query, step.cell as usize)
            })
        })?;
        let start = self.retrace(query);
        Some(Route::new(start, &self.moves).landing_on(&self.landings).counting(cost))
    }

    /// Calls `visit` with each open cell within the limit and its least cost over all states, cheapest first.
    pub fn spread(&mut self, query: &Query, visit: &mut dyn FnMut(Cell, usize)) {
        self.begin(query, None);
        self.is_visited.clear();
        self.is_visited.extend(self.search.chain.map.symbols.iter().map(|&symbol| !is_open(symbol)));
        self.search.run(query.limit(), &mut |map, frontier, now| {
            for cell in frontier.iter().map(|step| step.cell as usize) {
                if !std::mem::replace(&mut self.is_visited[cell], true) {
                    visit(map.cell(cell), now as usize);
                }
            }
            false
        });
    }

    /// Calls `visit` with each cell that burns within the limit and the time from which it does, earliest
    /// first.
    pub fn burning(&mut self, query: &Query, visit: &mut dyn FnMut(Cell, usize)) {
        self.search.chain.prepare(query, DEFAULT_ORDER);
        let (map, fire) = (&self.search.chain.map, &self.search.chain.fire);
        let times = fire.queue.iter().map(|&cell| (cell as usize, fire.times[cell as usize]));
        for (cell, time) in times.take_while(|&(_, time)| i64::from(time) <= query.limit()) {
            visit(map.cell(cell), time as usize);
        }
    }

    /// The cost of the most expensive open cell, if all are reached.
    fn fill(&mut self, query: &Query) -> Option<usize> {
        let mut costliest = 0;
        self.spread(query, &mut |_, cost| costliest = cost);
        let starts_on_wall = query.rules().starts() == Starts::One && self.starts.is_empty();
        (!self.is_visited.contains(&false) && !starts_on_wall && query.limit() >= 0).then_some(costliest)
    }

    fn search_for_goal(&mut self, query: &Query) -> Option<usize> {
        self.search.run(query.limit(), &mut |map, frontier, _| {
            frontier.iter().any(|step| map.is_goal(query, step.cell as usize))
        })
    }

    /// Queues the starts in reading order, as a submission does, so that both give the same route. Only a
    /// route needs an `order`.
    fn begin(&mut self, query: &Query, order: Option<Order>) {
        self.search.prepare(query, order, 0);
        self.starts.clear();
        self.starts.extend(query.starts().map(|start| self.search.chain.map.index(start)));
        self.starts.sort_unstable();
        for &cell in &self.starts {
            for facing in self.search.chain.facings.clone() {
                if let Ok(start) = self.search.chain.start(cell, facing) {
                    self.search.push_start(start);
                }
            }
        }
    }

    /// Sets `moves` and `landings` to the route that ends with the last step popped, and returns its start.
    fn retrace(&mut self, query: &Query) -> Cell {
        let (map, arrivals) = (&self.search.chain.map, &self.arrivals);
        let arrival = |number: u32| arrivals[arrivals.partition_point(|arrival| arrival.0 < number)].1;
        let parent = |&number: &u32| Some(self.parents[number as usize - 1]).filter(|&parent| parent != 0);
        self.numbers.clear();
        self.numbers.extend(std::iter::successors(Some(self.parents.len() as u32), parent));
        let start = map.cell(arrival(self.numbers.pop().expect("a route has a start")) as usize);
        self.moves.clear();
        self.landings.clear();
        let mut at = start;
        for &number in self.numbers.iter().rev() {
            let Some(&towards) = map.moves.get(usize::from(self.ways[number as usize - 1])) else {
                at = map.cell(arrival(number) as usize);
                self.moves.push(Move::Jump);
                self.landings.push(at);
                continue;
            };
            at = at.step(towards);
            self.moves.push(towards);
            if query.rules().has_lifts() && map.symbols[map.index(at)] == LIFT {
                let ride = if at.layer == 0 { Move::NextLayer } else { Move::PreviousLayer };
                at = at.step(ride);
                self.moves.push(ride);
            }
        }
        start
    }
}
