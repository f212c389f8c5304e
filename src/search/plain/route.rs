//! Each cell knows the move that entered it, so a route is read backwards from its goal.

use super::bfs::{Bfs, START};

/// Sets `route` to the indices of the moves that lead to `cell`, and returns its start.
pub fn trace(bfs: &Bfs, moves: &[isize], mut cell: usize, route: &mut Vec<u8>) -> usize {
    route.clear();
    while bfs.state[cell] != START {
        route.push(bfs.state[cell]);
        cell = (cell as isize - moves[bfs.state[cell] as usize]) as usize;
    }
    route.reverse();
    cell
}
