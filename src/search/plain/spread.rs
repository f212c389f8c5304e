//! A search without a goal, which goes on for as long as it can.

use super::bfs::Bfs;
use super::frontier;

/// Calls `visit` with each cell within `limit` steps and its distance, nearest first. Returns their
/// number.
#[inline]
pub fn search(bfs: &mut Bfs, moves: &[isize], limit: i64, mut visit: impl FnMut(usize, i64)) -> usize {
    for steps in 0..=limit {
        frontier::cells(bfs).for_each(|cell| visit(cell, steps));
        if !bfs.advance(moves) {
            break;
        }
    }
    bfs.head
}
