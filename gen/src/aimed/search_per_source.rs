//! Defeats one search for each start, goal or fire, and a queue that is small or slow. On the largest map, a
//! crowd of them stands at one end and has all the rest to cross, or else it fills every other cell.

use super::aim::{Aim, Base};
use crate::draft::Draft;
use crate::rules::fire::has_fire;
use rand::RngExt;
use rescue::{Cell, End, Goals, Meaning, Square, Starts};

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

pub const DENSE_STARTS: Aim =
    Aim { name: "chequered", edit: |draft| chequer(draft, Square::Start.into()), ..STARTS };

pub const DENSE_GOALS: Aim = Aim {
    name: "chequered",
    edit: |draft| chequer(draft, draft.case.grid.meaning(draft.case.goal)),
    ..GOALS
};

pub const DENSE_FIRES: Aim =
    Aim { name: "chequered", edit: |draft| chequer(draft, Square::Fire.into()), ..FIRES };

/// On every other cell. With half the map in the queue at once, a list that is popped from its front is slow.
fn chequer(draft: &mut Draft, member: Meaning) {
    let ground = draft.palette.cheapest().into();
    for cell in draft.case.grid.cells() {
        draft.put(cell, if cell.manhattan(Cell::default()) % 2 == 0 { member } else { ground });
    }
}

/// The crowd is loose, so that none of it is shut in by the rest. Other ends and fires make way for it.
fn gather(draft: &mut Draft, around: Cell, away_from: Cell, member: Square) {
    let ground = draft.palette.cheapest();
    draft.repaint(|rng, cell, square| match square {
        Square::Wall | Square::Lift => square,
        _ if 2 * cell.manhattan(around) < cell.manhattan(away_from) && rng.random_ratio(1, 3) => member,
        _ => ground,
    });
}
