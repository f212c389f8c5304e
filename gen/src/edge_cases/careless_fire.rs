//! Defeats counting on just one fire, on every cell burning and on a first step; a tie taken for a win; and fire
//! that goes through walls.

use super::edge_case::{Base, EdgeCase};
use crate::editor::Editor;
use crate::families::OPEN;
use crate::rules::fire::{Race, has_fire, place_racing};
use rescue::{Cell, End, Goals, Square};

pub const NONE: EdgeCase =
    EdgeCase { topic: "fire", name: "none", suits: has_fire, base: Base::Small(None), edit: put_out };

pub const TIE: EdgeCase = EdgeCase { name: "tie", edit: |editor| race(editor, Race::Tied), ..NONE };

pub const JUST_AHEAD: EdgeCase =
    EdgeCase { name: "just-ahead", edit: |editor| race(editor, Race::JustWon), ..NONE };

pub const WALLED_IN: EdgeCase =
    EdgeCase { name: "walled-in", base: Base::Small(Some(OPEN)), edit: walled_in, ..NONE };

pub const DECOYS: EdgeCase = EdgeCase { name: "among-decoys", edit: among_decoys, ..WALLED_IN };

pub const ALREADY_OUT: EdgeCase = EdgeCase {
    name: "start-on-border",
    suits: |format| has_fire(format) && format.rules().goals() == Goals::Border,
    edit: already_out,
    ..NONE
};

fn put_out(editor: &mut Editor) {
    editor.replace(Square::Fire, Square::OPEN);
}

fn race(editor: &mut Editor, race: Race) {
    put_out(editor);
    place_racing(editor, race);
}

/// The fire is in the middle, nearer to the goal than the walker is, and cannot get out.
fn walled_in(editor: &mut Editor) {
    put_out(editor);
    let fire = Cell::new(editor.size().rows / 2, editor.size().cols / 2);
    cage(editor, fire);
}

/// The fire that bars the way is neither the first nor the last to be read.
fn among_decoys(editor: &mut Editor) {
    put_out(editor);
    editor.corners().into_iter().for_each(|corner| cage(editor, corner));
    if let Some(route) = editor.route() {
        editor.put(route[route.len() / 2], Square::Fire);
    }
}

fn cage(editor: &mut Editor, fire: Cell) {
    editor.put(fire, Square::Fire);
    editor.put_around(fire, Square::Wall);
}

/// The walker begins on the edge, with fire on every side.
fn already_out(editor: &mut Editor) {
    let on_edge = Cell { row: 0, ..editor.random_cell() };
    editor.move_end(End::Start, on_edge);
    editor.put_around(editor.case.start, Square::Fire);
}
