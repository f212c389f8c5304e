//! A search for any of several goals. The first frontier that holds one holds the nearest.

use super::bfs::Bfs;
use super::frontier;

/// The nearest goal within `limit` steps, and its distance.
#[inline]
pub fn search(
    bfs: &mut Bfs,
    moves: &[isize],
    is_goal: impl Fn(usize) -> bool,
    limit: i64,
) -> Option<(usize, i64)> {
    for steps in 0..=limit {
        if let Some(goal) = frontier::cells(bfs).find(|&cell| is_goal(cell)) {
            return Some((goal, steps));
        }
        if !bfs.advance(moves) {
            break;
        }
    }
    None
}
