//! Dijkstra's search over states, with a bucket queue. The caller pops the cheapest steps, keeps
//! those that visit a new state, and queues each step that can follow one of them.

use super::Step;
use std::collections::VecDeque;

pub trait State {
    /// Numbers the states of one cell from 0, for example by the keys that are held.
    fn variant(&self) -> usize;
    /// Of two states that differ only in this, the one that has used more is never better.
    fn breaks(&self) -> u16 {
        0
    }
}

#[derive(Default)]
pub struct Dijkstra {
    /// The total cost of the states that were popped last.
    pub now: i64,
    /// The steps that wait, by how much later than `now` they arrive.
    buckets: VecDeque<Vec<Step>>,
    /// By variant and cell: 0 if not reached, or else 65,535 minus the fewest breaks used.
    marks: Vec<u16>,
    cells: usize,
}

impl Dijkstra {
    pub fn reset(&mut self, cells: usize, variants: usize) {
        self.buckets.iter_mut().for_each(Vec::clear);
        // Fresh zeros take no time and no memory until they are used, which most never are.
        self.marks = vec![0; cells * variants];
        self.now = 0;
        self.cells = cells;
    }

    pub fn is_new(&self, step: Step) -> bool {
        self.marks[step.variant() * self.cells + step.cell as usize] < !step.breaks()
    }

    /// Marks the state as reached, and returns whether it was new.
    pub fn visit(&mut self, step: Step) -> bool {
        let mark = &mut self.marks[step.variant() * self.cells + step.cell as usize];
        let old = *mark;
        *mark = old.max(!step.breaks());
        old < *mark
    }

    /// The queue for the steps that cost `delay`.
    #[inline(always)]
    pub fn bucket(&mut self, delay: u16) -> &mut Vec<Step> {
        if self.buckets.len() <= usize::from(delay) {
            self.buckets.resize(usize::from(delay) + 1, Vec::new());
        }
        &mut self.buckets[usize::from(delay)]
    }

    /// Sets `frontier` to the cheapest steps, unless none is left within `limit`.
    pub fn pop(&mut self, limit: i64, frontier: &mut Vec<Step>) -> bool {
        frontier.clear();
        if let Some(delay) = self.buckets.iter().position(|bucket| !bucket.is_empty()) {
            self.now += delay as i64;
            self.buckets.rotate_left(delay);
            std::mem::swap(frontier, &mut self.buckets[0]);
        }
        !frontier.is_empty() && self.now <= limit
    }
}
