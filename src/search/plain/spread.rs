//! A search without a goal, which goes on for as long as it can.

use super::bfs::{Bfs, UNSEEN};

/// Shows `visit` each cell within `limit` steps and its distance, nearest first.
/// Gives their number.
pub fn spread(bfs: &mut Bfs, moves: &[isize], limit: i64, mut visit: impl FnMut(usize, usize)) -> usize {
    while bfs.is_within(limit) {
        bfs.front().for_each(|cell| visit(cell, bfs.steps));
        bfs.advance(moves);
    }
    bfs.head
}

/// The steps that it takes to reach every open cell, if `limit` is enough.
pub fn fill(bfs: &mut Bfs, moves: &[isize], limit: i64) -> Option<usize> {
    let mut farthest = 0;
    let reached = spread(bfs, moves, limit, |_, steps| farthest = steps);
    let is_full = reached == bfs.tail && !bfs.state.contains(&UNSEEN);
    Some(farthest).filter(|_| is_full && limit >= 0)
}
