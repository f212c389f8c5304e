//! A walker and a fire: two searches in step. The fire moves first, so a cell that
//! both could reach at one time is closed to the walker.

use super::bfs::{BLOCKED, Bfs, UNSEEN};

/// Closes the cells that have just caught fire. One that the walker has already
/// passed keeps its state, since a route may lead through it.
pub fn burn(walker: &mut Bfs, fire: &Bfs) {
    for cell in fire.front() {
        if walker.state[cell] == UNSEEN {
            walker.state[cell] = BLOCKED;
        }
    }
}

/// Like `Bfs::search`. The first fires must `burn` before the walker's start is entered.
pub fn search(
    walker: &mut Bfs,
    fire: &mut Bfs,
    moves: &[isize],
    limit: i64,
    is_goal: impl Fn(usize) -> bool,
) -> Option<usize> {
    while walker.is_within(limit) {
        if let Some(goal) = walker.front().find(|&cell| is_goal(cell)) {
            return Some(goal);
        }
        fire.advance(moves);
        burn(walker, fire);
        walker.advance(moves);
    }
    None
}
