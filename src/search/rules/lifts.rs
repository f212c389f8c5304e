//! Two layers joined by lifts. A step onto a lift ends on the same cell of the other layer,
//! and cannot be made if that is a wall or a lift.

use super::Step;

/// `corners` are the first cells of the two layers.
pub fn apply(
    map: &[u8],
    step: Step,
    is_lift: impl Fn(u8) -> bool,
    is_open: impl Fn(u8) -> bool,
    corners: [usize; 2],
) -> Option<Step> {
    let (cell, ride) = (step.cell as usize, corners[1] - corners[0]);
    if !is_lift(map[cell]) {
        return Some(step);
    }
    let other = if cell < corners[1] { cell + ride } else { cell - ride };
    Some(Step { cell: other as u32, ..step }).filter(|_| is_open(map[other]) && !is_lift(map[other]))
}
