//! Defeats counting on just one fire, on every cell burning and on a first step; a tie taken for a win; and fire
//! that goes through walls.

use super::aim::{Aim, Base};
use crate::draft::Draft;
use crate::families::OPEN;
use crate::rules::fire::{Race, has_fire, kindle};
use rescue::{Cell, End, Goals, Square};

pub const NONE: Aim =
    Aim { topic: "fire", name: "none", suits: has_fire, base: Base::Small(None), edit: put_out };

pub const TIE: Aim = Aim { name: "tie", edit: |draft| race(draft, Race::Tied), ..NONE };

pub const JUST_AHEAD: Aim = Aim { name: "just-ahead", edit: |draft| race(draft, Race::JustWon), ..NONE };

pub const WALLED_IN: Aim = Aim { name: "walled-in", base: Base::Small(Some(OPEN)), edit: walled_in, ..NONE };

pub const DECOYS: Aim = Aim { name: "among-decoys", edit: among_decoys, ..WALLED_IN };

pub const ALREADY_OUT: Aim = Aim {
    name: "start-on-border",
    suits: |format| has_fire(format) && format.rules().goals() == Goals::Border,
    edit: already_out,
    ..NONE
};

fn put_out(draft: &mut Draft) {
    draft.replace(Square::Fire, Square::OPEN);
}

fn race(draft: &mut Draft, race: Race) {
    put_out(draft);
    kindle(draft, race);
}

/// The fire is in the middle, nearer to the goal than the walker is, and cannot get out.
fn walled_in(draft: &mut Draft) {
    put_out(draft);
    let fire = Cell::new(draft.size().rows / 2, draft.size().cols / 2);
    cage(draft, fire);
}

/// The fire that bars the way is neither the first nor the last to be read.
fn among_decoys(draft: &mut Draft) {
    put_out(draft);
    draft.corners().into_iter().for_each(|corner| cage(draft, corner));
    if let Some(route) = draft.route() {
        draft.put(route[route.len() / 2], Square::Fire);
    }
}

fn cage(draft: &mut Draft, fire: Cell) {
    draft.put(fire, Square::Fire);
    draft.put_around(fire, Square::Wall);
}

/// The walker begins on the edge, with fire on every side.
fn already_out(draft: &mut Draft) {
    let on_edge = Cell { row: 0, ..draft.random_cell() };
    draft.move_end(End::Start, on_edge);
    draft.put_around(draft.case.start, Square::Fire);
}
