//! The route that a search found. Each cell knows the move that entered it, so the
//! route is read backwards from the goal.

use super::bfs::{Bfs, START};
use super::maze;

/// Sets `route` to the indices of the moves that lead to `goal`, and gives its start.
pub fn trace(bfs: &Bfs, moves: &[isize], goal: usize, route: &mut Vec<u8>) -> usize {
    let mut cell = goal;
    route.clear();
    while bfs.state[cell] != START {
        let how = bfs.state[cell];
        route.push(how);
        cell = maze::step(cell, -moves[how as usize]);
    }
    route.reverse();
    cell
}
