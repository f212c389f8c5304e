//! Dijkstra's algorithm over explicit states: a cell, and the walls broken on the way to it.

use super::map::Map;
use super::problem::{Gait, Spot, World};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const NEVER: i64 = i64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Walker {
    pub time: i64,
    pub cell: usize,
    pub broken: usize,
}

/// A map, with all that can be known of it.
pub struct Solved {
    pub map: Map,
    /// By cell, when it catches fire.
    burns: Vec<i64>,
    /// By state, the earliest arrival.
    times: Vec<i64>,
}

impl Map {
    /// The cells that one move leads to, walls included. Four moves come as down, right, up, left.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let flat: &[[i64; 2]] = match self.problem.gait {
            Gait::Four => &[[1, 0], [0, 1], [-1, 0], [0, -1]],
            Gait::Eight => &[[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]],
            Gait::Knight => &[[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]],
        };
        let climbs: &[i64] = if self.problem.world == World::Layers { &[-1, 1] } else { &[] };
        let [layer, row, col] = self.place(cell);
        let flat = flat.iter().map(move |[down, right]| [layer, row + down, col + right]);
        flat.chain(climbs.iter().map(move |up| [layer + up, row, col])).filter_map(|place| self.cell(place))
    }

    /// The same cell of the other of two layers.
    pub fn twin(&self, cell: usize) -> usize {
        (cell + self.rows * self.cols) % self.cells.len()
    }

    /// The cells of each region, in ascending order.
    pub fn region_sizes(&self) -> Vec<usize> {
        let mut unseen: Vec<bool> = (0..self.cells.len()).map(|cell| self.is_open(cell)).collect();
        let mut sizes = Vec::new();
        for first in 0..unseen.len() {
            let (mut stack, mut size) = (vec![first], 0);
            while let Some(cell) = stack.pop() {
                if std::mem::take(&mut unseen[cell]) {
                    size += 1;
                    stack.extend(self.neighbours(cell));
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        sizes.sort();
        sizes
    }

    fn allowed_breaks(&self) -> usize {
        if self.problem.world == World::Breaks { self.breaks } else { 0 }
    }

    fn state(&self, walker: Walker) -> usize {
        walker.broken * self.cells.len() + walker.cell
    }

    fn dijkstra(&self, first: Vec<Walker>, step: impl Fn(Walker, usize) -> Option<Walker>) -> Vec<i64> {
        let mut times = vec![NEVER; self.cells.len() * (self.allowed_breaks() + 1)];
        let mut heap: BinaryHeap<_> = first.into_iter().map(Reverse).collect();
        while let Some(Reverse(walker)) = heap.pop() {
            if times[self.state(walker)] == NEVER {
                times[self.state(walker)] = walker.time;
                let steps = self.neighbours(walker.cell).filter_map(|cell| step(walker, cell));
                heap.extend(steps.filter(|&next| times[self.state(next)] == NEVER).map(Reverse));
            }
        }
        times
    }
}

impl Solved {
    pub fn new(map: Map) -> Solved {
        let fires = (0..map.cells.len()).filter(|&cell| map.cells[cell] == b'F');
        let burn = |fire: Walker, cell: usize| {
            (!b"#P".contains(&map.cells[cell])).then_some(Walker { time: fire.time + 1, cell, broken: 0 })
        };
        let burns = map.dijkstra(fires.map(|cell| Walker { time: 0, cell, broken: 0 }).collect(), burn);
        let mut solved = Solved { map, burns, times: Vec::new() };
        solved.times = solved.map.dijkstra(solved.starts(), |walker, cell| solved.step(walker, cell));
        solved
    }

    pub fn starts(&self) -> Vec<Walker> {
        (0..self.map.cells.len()).filter_map(|cell| self.begin(cell)).collect()
    }

    pub fn begin(&self, cell: usize) -> Option<Walker> {
        (self.map.is_start(cell) && self.burns[cell] > 0).then_some(Walker { time: 0, cell, broken: 0 })
    }

    /// Where a step onto a neighbour leaves the walker, if it can be made.
    pub fn step(&self, walker: Walker, onto: usize) -> Option<Walker> {
        let map = &self.map;
        let cell = if map.cells[onto] == b'L' { map.twin(onto) } else { onto };
        let cost = match map.cells[cell] {
            digit @ b'0'..=b'9' => i64::from(digit - b'0'),
            b'P' if map.problem.world == World::Costs => 0,
            _ => 1,
        };
        let next = Walker {
            time: walker.time + cost,
            cell,
            broken: walker.broken + usize::from(!map.is_open(cell)),
        };
        (map.cells[cell] != b'L' && next.broken <= map.allowed_breaks() && next.time < self.burns[cell])
            .then_some(next)
    }

    /// The earliest arrival at `cell`, if that is within the limit.
    pub fn time(&self, cell: usize) -> Option<i64> {
        let times = self.times.iter().skip(cell).step_by(self.map.cells.len());
        times.copied().min().filter(|&time| time <= self.map.limit && self.map.is_open(cell))
    }

    pub fn distance(&self) -> Option<i64> {
        let map = &self.map;
        let mut times = (0..map.cells.len()).filter(|&cell| map.is_goal(cell)).map(|cell| self.time(cell));
        if map.problem.goal != Spot::All {
            return times.flatten().min();
        }
        let starts_on_wall = map.problem.start != Spot::Many && self.starts().is_empty();
        times.try_fold(0, |last, time| Some(time?.max(last))).filter(|_| !starts_on_wall && map.limit >= 0)
    }

    /// The length of the route through `cells`, if it is legal and within the limit. A lift counts as one
    /// of its cells, and so does the one that it leads to.
    pub fn length(&self, cells: &[usize]) -> Option<i64> {
        let (mut walker, mut rest) = (self.begin(*cells.first()?)?, cells[1..].iter());
        while let Some(&onto) = rest.next() {
            self.map.neighbours(walker.cell).find(|&cell| cell == onto)?;
            walker = self.step(walker, onto)?;
            if walker.cell != onto && rest.next() != Some(&walker.cell) {
                return None;
            }
        }
        (self.map.is_goal(walker.cell) && walker.time <= self.map.limit).then_some(walker.time)
    }

    /// The first best route in the order of `neighbours`, by a depth-first search of the earliest arrivals.
    pub fn first_route(&self) -> Option<Vec<usize>> {
        let (distance, mut route) = (self.distance()?, self.starts());
        let mut is_tried = vec![false; self.times.len()];
        loop {
            let walker = *route.last()?;
            if walker.time == distance && self.map.is_goal(walker.cell) {
                return Some(route.iter().map(|walker| walker.cell).collect());
            }
            is_tried[self.map.state(walker)] = true;
            let mut steps = self.map.neighbours(walker.cell).filter_map(|cell| self.step(walker, cell));
            let is_new_and_earliest = |&next: &Walker| {
                !is_tried[self.map.state(next)] && next.time == self.times[self.map.state(next)]
            };
            match steps.find(is_new_and_earliest) {
                Some(next) => route.push(next),
                None => drop(route.pop()),
            }
        }
    }
}
