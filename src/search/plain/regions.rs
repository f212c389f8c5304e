//! The regions of open cells. Each cell that is still unseen starts a search, and all that
//! this search adds to the queue is one region.

use super::bfs::{Bfs, START, UNSEEN};

/// Calls `visit` with the cells of each region, in the order of their first cells.
#[inline]
pub fn for_each(bfs: &mut Bfs, moves: &[isize], mut visit: impl FnMut(&[u32])) {
    for cell in 0..bfs.state.len() {
        if bfs.state[cell] == UNSEEN {
            let first = bfs.queue.len();
            bfs.enter(cell, START);
            while bfs.advance(moves) {}
            visit(&bfs.queue[first..]);
        }
    }
}
