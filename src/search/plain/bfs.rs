//! Breadth-first search. Each cell joins the queue once, so the queue is one flat
//! array. Its front, from `head` to `tail`, holds the cells `steps` steps away.

use super::maze::{self, Maze};

/// A cell's state is one of these, or else the index of the move that entered it.
pub const START: u8 = 253;
pub const BLOCKED: u8 = 254;
pub const UNSEEN: u8 = 255;

#[derive(Default)]
pub struct Bfs {
    pub state: Vec<u8>,
    pub queue: Vec<u32>,
    pub head: usize,
    pub tail: usize,
    pub steps: usize,
}

impl Bfs {
    /// Begins a search of the symbols that `is_open` accepts, in the last one's memory.
    pub fn reset(&mut self, maze: &Maze, is_open: impl Fn(u8) -> bool) {
        let is_inside = |symbol| symbol != maze::OUTSIDE;
        let state = |&symbol| if is_inside(symbol) && is_open(symbol) { UNSEEN } else { BLOCKED };
        self.state.clear();
        self.state.extend(maze.symbols.iter().map(state));
        if self.queue.len() < self.state.len() {
            self.queue = vec![0; self.state.len()];
        }
        self.head = 0;
        self.tail = 0;
        self.steps = 0;
    }

    /// Queues `cell` if it is open and unseen, and notes how it was entered.
    pub fn enter(&mut self, cell: usize, how: u8) {
        if self.state[cell] == UNSEEN {
            self.state[cell] = how;
            self.queue[self.tail] = cell as u32;
            self.tail += 1;
        }
    }

    pub fn front(&self) -> impl Iterator<Item = usize> + '_ {
        self.queue[self.head..self.tail].iter().map(|&cell| cell as usize)
    }

    /// Whether the front holds a cell, and is at most `limit` steps away.
    pub fn is_within(&self, limit: i64) -> bool {
        self.head < self.tail && self.steps as i64 <= limit
    }

    /// Moves the front one step on.
    #[inline(always)]
    pub fn advance(&mut self, moves: &[isize]) {
        let end = self.tail;
        for index in self.head..end {
            let cell = self.queue[index] as usize;
            for (how, &offset) in moves.iter().enumerate() {
                self.enter(maze::step(cell, offset), how as u8);
            }
        }
        self.head = end;
        self.steps += 1;
    }

    /// The nearest goal within `limit` steps. Its distance is left in `steps`.
    pub fn search(&mut self, moves: &[isize], limit: i64, is_goal: impl Fn(usize) -> bool) -> Option<usize> {
        while self.is_within(limit) {
            if let Some(goal) = self.front().find(|&cell| is_goal(cell)) {
                return Some(goal);
            }
            self.advance(moves);
        }
        None
    }
}
