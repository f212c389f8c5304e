//! A search that must reach every open cell.

use super::bfs::{Bfs, UNSEEN};

/// The steps to the last open cell, if all are reached within `limit`.
#[inline]
pub fn distance(bfs: &mut Bfs, moves: &[isize], limit: i64) -> Option<i64> {
    let mut steps = 0;
    while steps < limit && bfs.advance(moves) {
        steps += 1;
    }
    let is_full = !bfs.state.contains(&UNSEEN);
    if is_full && steps <= limit { Some(steps) } else { None }
}
