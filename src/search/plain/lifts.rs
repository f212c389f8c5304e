//! Two layers joined by lifts. A step onto a lift ends on the same cell of the other layer,
//! and cannot be made if that is a wall or a lift.

use super::bfs::Bfs;

/// The nearest goal within `limit` steps, and its distance. `corners` are the first cells of
/// the two layers. A cell entered by lift notes the move's index, plus the number of moves
/// for a ride to the second layer, or twice that for a ride back.
#[inline]
pub fn search(
    bfs: &mut Bfs,
    corners: [usize; 2],
    is_lift: impl Fn(usize) -> bool,
    moves: &[isize],
    is_goal: impl Fn(usize) -> bool,
    limit: i64,
) -> Option<(usize, i64)> {
    let ride = corners[1] - corners[0];
    let mut steps = 0;
    while bfs.head < bfs.queue.len() && steps <= limit {
        let end = bfs.queue.len();
        for index in bfs.head..end {
            let cell = bfs.queue[index] as usize;
            if is_goal(cell) {
                return Some((cell, steps));
            }
            for (how, offset) in moves.iter().enumerate() {
                let next = (cell as isize + offset) as usize;
                let (landing, how) = match (is_lift(next), next < corners[1]) {
                    (false, _) => (next, how),
                    (true, true) => (next + ride, how + moves.len()),
                    (true, false) => (next - ride, how + 2 * moves.len()),
                };
                if !is_lift(landing) {
                    bfs.enter(landing, how as u8);
                }
            }
        }
        bfs.head = end;
        steps += 1;
    }
    None
}
