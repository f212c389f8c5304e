//! A walker and a fire: two searches in step. The fire moves first, so a cell that both
//! could reach at one time is closed to the walker.

use super::bfs::{BLOCKED, Bfs, UNSEEN};
use super::front;

/// Closes the cells that have just caught fire. One that the walker has already passed
/// keeps its state, since a route may lead through it.
pub fn burn(walker: &mut Bfs, flames: &Bfs) {
    for cell in front::cells(flames) {
        if walker.state[cell] == UNSEEN {
            walker.state[cell] = BLOCKED;
        }
    }
}

/// The nearest goal that is safe to reach within `limit` steps, and its distance. The first
/// flames must `burn` before the walker's start is entered.
#[inline]
pub fn search(
    walker: &mut Bfs,
    flames: &mut Bfs,
    moves: &[isize],
    is_goal: impl Fn(usize) -> bool,
    limit: i64,
) -> Option<(usize, i64)> {
    for steps in 0..=limit {
        if let Some(goal) = front::cells(walker).find(|&cell| is_goal(cell)) {
            return Some((goal, steps));
        }
        flames.advance(moves);
        burn(walker, flames);
        if !walker.advance(moves) {
            break;
        }
    }
    None
}
