//! A walker who may step onto a few walls. A later visit to a cell is worth making
//! only with more breaks left than every earlier one had, so a cell is queued at most
//! once for each count.

use super::maze::{self, Maze, OUTSIDE};

#[derive(Clone, Copy)]
struct Visit {
    cell: u32,
    breaks_left: u32,
    /// The visit before this one, and the index of the move from there.
    from: Option<(u32, u8)>,
}

#[derive(Default)]
pub struct Breaks {
    queue: Vec<Visit>,
    /// By cell, the fewest breaks that a new visit must have left.
    wanted: Vec<u32>,
    pub steps: usize,
}

impl Breaks {
    pub fn reset(&mut self, maze: &Maze) {
        self.queue.clear();
        self.wanted.clear();
        self.wanted.resize(maze.symbols.len(), 0);
        self.steps = 0;
    }

    pub fn start_at(&mut self, cell: usize, breaks: u32) {
        self.enter(cell, breaks, None);
    }

    fn enter(&mut self, cell: usize, breaks_left: u32, from: Option<(u32, u8)>) {
        if breaks_left >= self.wanted[cell] {
            self.wanted[cell] = breaks_left + 1;
            self.queue.push(Visit { cell: cell as u32, breaks_left, from });
        }
    }

    /// The first visit to a goal within `limit` steps. Its distance is left in `steps`.
    pub fn search(
        &mut self,
        maze: &Maze,
        is_open: impl Fn(u8) -> bool,
        moves: &[isize],
        limit: i64,
        is_goal: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut head = 0;
        while head < self.queue.len() && self.steps as i64 <= limit {
            let end = self.queue.len();
            for index in head..end {
                let Visit { cell, breaks_left, .. } = self.queue[index];
                if is_goal(cell as usize) && is_open(maze.symbols[cell as usize]) {
                    return Some(index);
                }
                for (how, &offset) in moves.iter().enumerate() {
                    let next = maze::step(cell as usize, offset);
                    let spent = if is_open(maze.symbols[next]) { 0 } else { 1 };
                    if maze.symbols[next] != OUTSIDE && spent <= breaks_left {
                        self.enter(next, breaks_left - spent, Some((index as u32, how as u8)));
                    }
                }
            }
            head = end;
            self.steps += 1;
        }
        None
    }

    /// Sets `route` to the indices of the moves that lead to `visit`, and gives its start.
    pub fn trace(&self, mut visit: usize, route: &mut Vec<u8>) -> usize {
        route.clear();
        while let Some((before, how)) = self.queue[visit].from {
            route.push(how);
            visit = before as usize;
        }
        route.reverse();
        self.queue[visit].cell as usize
    }
}
