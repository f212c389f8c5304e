//! Takes an end away, where the format allows a case without it.

use crate::draft::Draft;
use crate::palette::{ENDS, has_walls, is_optional};
use rand::seq::IteratorRandom;
use rescue::{End, Format, Promise, Square};

/// The ends that a case may lack, or have on a wall.
pub fn dispensable(format: &Format) -> impl Iterator<Item = End> {
    let bounds = format.bounds();
    let may_block =
        |end: End| bounds.allows_blocked_ends() && format.place(end).is_unmarked_cell() && has_walls(format);
    ENDS.into_iter().filter(move |&end| {
        !bounds.promises(Promise::Reachable) && (is_optional(format, end) || may_block(end))
    })
}

pub fn take_one_away(draft: &mut Draft) {
    let Some(end) = dispensable(draft.format).choose(draft.rng) else { return };
    let cell = if end == End::Start { draft.case.start } else { draft.case.goal };
    if is_optional(draft.format, end) {
        let ground = draft.palette.cheapest();
        draft.replace(draft.case.grid.square(cell), ground);
        draft.case.grid.set_square(cell, ground);
    } else {
        draft.case.grid.set_square(cell, Square::Wall);
    }
}
