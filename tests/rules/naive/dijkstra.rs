//! Dijkstra's algorithm with a binary heap, over every state. It drops none, and tries every jump.

use super::map::Map;
use super::problem::End;
use super::step::{DIRECTIONS, NEVER, Refusal, Step, Walker};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub start: usize,
    pub steps: Vec<Step>,
}

/// A map, with all that can be known of it.
pub struct Solved {
    pub map: Map,
    pub fire_times: Vec<i64>,
    /// The least cost of each cell over all its states, whatever the limit.
    costs: Vec<i64>,
    /// The cost of a best route, if it is within the limit.
    pub distance: Option<i64>,
}

impl Solved {
    pub fn new(map: Map) -> Solved {
        let mut solved = Solved { fire_times: map.fire_times(), map, costs: Vec::new(), distance: None };
        solved.costs = solved.dijkstra(solved.starts());
        solved.distance = solved.find_distance();
        solved
    }

    pub fn starts(&self) -> Vec<Walker> {
        (0..self.map.cells.len()).filter_map(|cell| self.begin(cell)).collect()
    }

    pub fn begin(&self, cell: usize) -> Option<Walker> {
        self.map.begin(&self.fire_times, cell)
    }

    pub fn apply(&self, walker: Walker, step: Step) -> Result<Walker, Refusal> {
        self.map.apply(&self.fire_times, walker, step)
    }

    /// The entry of an open cell in the table, if it is reached within the limit.
    pub fn cost(&self, cell: usize) -> Option<i64> {
        Some(self.costs[cell]).filter(|&cost| self.map.is_open(cell) && self.map.is_within_limit(cost))
    }

    pub fn reached(&self) -> usize {
        (0..self.map.cells.len()).filter_map(|cell| self.cost(cell)).count()
    }

    /// The least total cost at which `walker` can go on to a goal, or `NEVER`.
    pub fn best_finish(&self, walker: Walker) -> i64 {
        let costs = self.dijkstra(vec![walker]);
        (0..costs.len()).filter(|&cell| self.map.is_goal(cell)).map(|cell| costs[cell]).min().unwrap_or(NEVER)
    }

    /// The walker at the start of `route` and after each step, as far as the rules allow.
    pub fn walkers(&self, route: &Route) -> Vec<Walker> {
        let mut steps = route.steps.iter();
        let next = |&walker: &Walker| {
            let &step = steps.next()?;
            self.map.steps(walker.cell).find(|&known| known == step)?;
            self.apply(walker, step).ok()
        };
        std::iter::successors(self.begin(route.start), next).collect()
    }

    /// What `route` costs, if it is legal, ends on a goal and is within the limit.
    pub fn length(&self, route: &Route) -> Option<i64> {
        let last = *self.walkers(route).get(route.steps.len())?;
        (self.map.is_goal(last.cell) && self.map.is_within_limit(last.cost)).then_some(last.cost)
    }

    /// The first best route in the problem's order, by a depth-first search. Each step must cost one.
    pub fn first_route(&self) -> Option<Route> {
        let (distance, earliest) = (self.distance?, self.by_state(self.starts()));
        let (mut walkers, mut steps) = (self.starts(), Vec::new());
        let mut is_tried = vec![false; earliest.len()];
        loop {
            let walker = *walkers.last()?;
            if walker.cost == distance && self.map.is_goal(walker.cell) {
                return Some(Route { start: walkers[0].cell, steps });
            }
            is_tried[self.state(walker)] = true;
            let is_new_and_earliest =
                |next: &Walker| !is_tried[self.state(*next)] && next.cost == earliest[self.state(*next)];
            let try_step = |step| Some((step, self.apply(walker, step).ok().filter(is_new_and_earliest)?));
            if let Some((step, next)) = self.map.steps(walker.cell).find_map(try_step) {
                steps.push(step);
                walkers.push(next);
            } else {
                steps.pop();
                walkers.pop();
            }
        }
    }

    /// The cells of each region, in ascending order.
    pub fn region_sizes(&self) -> Vec<usize> {
        let mut unseen: Vec<bool> = (0..self.map.cells.len()).map(|cell| self.map.is_open(cell)).collect();
        let mut sizes = Vec::new();
        for first in 0..unseen.len() {
            let (mut stack, mut size) = (vec![first], 0);
            while let Some(cell) = stack.pop() {
                if std::mem::take(&mut unseen[cell]) {
                    size += 1;
                    stack.extend(self.map.moves(cell).map(|step| step.onto));
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        sizes.sort();
        sizes
    }

    fn find_distance(&self) -> Option<i64> {
        let map = &self.map;
        let mut costs = (0..map.cells.len()).filter(|&cell| map.is_goal(cell)).map(|cell| self.cost(cell));
        if map.problem.goal != End::All {
            return costs.flatten().min();
        }
        let lacks_its_start = map.problem.start != End::Many && self.starts().is_empty();
        let costliest = costs.try_fold(0, |costliest, cost| Some(cost?.max(costliest)))?;
        (!lacks_its_start && map.is_within_limit(costliest)).then_some(costliest)
    }

    /// Facing no way yet is one more.
    fn facings(&self) -> usize {
        if self.map.problem.turns.is_some() { DIRECTIONS.len() + 1 } else { 1 }
    }

    fn state(&self, walker: Walker) -> usize {
        let possessions = walker.broken << self.map.problem.keys | walker.keys;
        let variant = possessions * self.facings() + walker.facing.map_or(0, |facing| facing + 1);
        variant * self.map.cells.len() + walker.cell
    }

    /// By cell, the least cost from any of `first`.
    fn dijkstra(&self, first: Vec<Walker>) -> Vec<i64> {
        let (costs, cells) = (self.by_state(first), self.map.cells.len());
        (0..cells).map(|cell| *costs[cell..].iter().step_by(cells).min().unwrap()).collect()
    }

    fn by_state(&self, first: Vec<Walker>) -> Vec<i64> {
        let variants = ((self.map.allowed_breaks() + 1) << self.map.problem.keys) * self.facings();
        let mut costs = vec![NEVER; variants * self.map.cells.len()];
        first.iter().for_each(|&walker| costs[self.state(walker)] = walker.cost);
        let mut heap: BinaryHeap<_> = first.into_iter().map(Reverse).collect();
        while let Some(Reverse(walker)) = heap.pop() {
            for next in self.map.steps(walker.cell).filter_map(|step| self.apply(walker, step).ok()) {
                if next.cost < costs[self.state(next)] {
                    costs[self.state(next)] = next.cost;
                    heap.push(Reverse(next));
                }
            }
        }
        costs
    }
}
