//! Defeats one search for each start, goal or fire, and a queue sized for one: a crowd of them stands at
//! one end of the largest map, and has all the rest to cross.

use super::aim::{Aim, Base};
use crate::draft::Draft;
use crate::rules::fire::has_fire;
use rand::RngExt;
use rescue::{Cell, End, Goals, Square, Starts};

pub const STARTS: Aim = Aim {
    topic: "starts",
    name: "crowd",
    suits: |format| format.rules().starts() == Starts::Marked,
    base: Base::Largest,
    edit: |draft| gather(draft, draft.case.start, draft.case.goal, Square::Start),
};

pub const GOALS: Aim = Aim {
    topic: "goals",
    suits: |format| format.rules().goals() == Goals::Marked,
    edit: |draft| gather(draft, draft.case.goal, draft.case.start, draft.case.grid.square(draft.case.goal)),
    ..STARTS
};

/// The walker sets out from the middle, which is far enough ahead.
pub const FIRES: Aim = Aim {
    topic: "fire",
    suits: has_fire,
    edit: |draft| {
        gather(draft, draft.case.start, draft.case.goal, Square::Fire);
        draft.move_end(End::Start, Cell::new(draft.size().rows / 2, draft.size().cols / 2));
    },
    ..STARTS
};

/// The crowd is loose, so that none of it is shut in by the rest. Other ends and fires make way for it.
fn gather(draft: &mut Draft, around: Cell, away_from: Cell, member: Square) {
    let ground = draft.palette.cheapest();
    draft.repaint(|rng, cell, square| match square {
        Square::Wall | Square::Lift => square,
        _ if 2 * cell.manhattan(around) < cell.manhattan(away_from) && rng.random_ratio(1, 3) => member,
        _ => ground,
    });
}
