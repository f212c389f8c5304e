//! Takes an end away, where the format allows a case without it.

use crate::editor::Editor;
use crate::palette::{ENDS, has_walls, is_optional};
use rand::seq::IteratorRandom;
use rescue::{End, Format, Promise, Square};

/// The ends that a case may lack, or have on a wall.
pub fn optional(format: &Format) -> impl Iterator<Item = End> {
    let bounds = format.bounds();
    let may_block =
        |end: End| bounds.allows_blocked_ends() && format.place(end).is_unmarked_cell() && has_walls(format);
    ENDS.into_iter().filter(move |&end| {
        !bounds.promises(Promise::Reachable) && (is_optional(format, end) || may_block(end))
    })
}

pub fn take_one_away(editor: &mut Editor) {
    let Some(end) = optional(editor.format).choose(editor.rng) else { return };
    let cell = if end == End::Start { editor.case.start } else { editor.case.goal };
    if is_optional(editor.format, end) {
        let ground = editor.palette.cheapest();
        editor.replace(editor.case.grid.square(cell), ground);
        editor.case.grid.set_square(cell, ground);
    } else {
        editor.case.grid.set_square(cell, Square::Wall);
    }
}
