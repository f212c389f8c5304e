//! Catches a program that runs one search for each start, goal, fire or portal, or whose queue is too small
//! or too slow. On the largest map, many of those symbols either gather at one end or fill every other cell.

use super::edge_case::{Base, EdgeCase};
use crate::editor::Editor;
use crate::palette::Palette;
use rand::RngExt;
use rescue::{Cell, End, Goals, Meaning, Square, Starts};

pub const STARTS: EdgeCase = EdgeCase {
    topic: "starts",
    name: "crowd",
    suits: |format| format.rules().starts() == Starts::Marked,
    base: Base::Largest,
    edit: |editor| gather(editor, editor.case.start, editor.case.goal, &[Square::Start.into()]),
};

pub const GOALS: EdgeCase = EdgeCase {
    topic: "goals",
    suits: |format| format.rules().goals() == Goals::Marked,
    edit: |editor| {
        gather(editor, editor.case.goal, editor.case.start, &[editor.case.grid.meaning(editor.case.goal)])
    },
    ..STARTS
};

/// The walker starts in the middle, far enough ahead of the fire.
pub const FIRES: EdgeCase = EdgeCase {
    topic: "fire",
    suits: |format| format.rules().has_fire(),
    edit: |editor| {
        gather(editor, editor.case.start, editor.case.goal, &[Square::Fire.into()]);
        editor.move_end(End::Start, Cell::new(editor.size().rows / 2, editor.size().cols / 2));
    },
    ..STARTS
};

/// With keys, a search then crosses the rest of the map once for every set of keys.
pub const SYMBOLS: EdgeCase = EdgeCase {
    topic: "symbols",
    suits: |format| !Palette::of(format).extras.is_empty(),
    edit: |editor| gather(editor, editor.case.start, editor.case.goal, &editor.palette.extras),
    ..STARTS
};

pub const ONE_SYMBOL: EdgeCase = EdgeCase {
    name: "crowd-of-one-kind",
    edit: |editor| {
        let extras = &editor.palette.extras;
        gather(editor, editor.case.start, editor.case.goal, &extras[extras.len() - 1..]);
    },
    ..SYMBOLS
};

pub const DENSE_STARTS: EdgeCase =
    EdgeCase { name: "chequered", edit: |editor| chequer(editor, Square::Start.into()), ..STARTS };

pub const DENSE_GOALS: EdgeCase = EdgeCase {
    name: "chequered",
    edit: |editor| chequer(editor, editor.case.grid.meaning(editor.case.goal)),
    ..GOALS
};

pub const DENSE_FIRES: EdgeCase =
    EdgeCase { name: "chequered", edit: |editor| chequer(editor, Square::Fire.into()), ..FIRES };

/// Puts `member` on every other cell. With half the map in the queue at once, a list that is popped from its
/// front is slow.
fn chequer(editor: &mut Editor, member: Meaning) {
    let ground = editor.palette.cheapest().into();
    for cell in editor.case.grid.cells() {
        editor.put(cell, if cell.manhattan(Cell::default()) % 2 == 0 { member } else { ground });
    }
}

/// Scatters `members` near `around`, with gaps so that none is shut in. Other ends and fires are removed.
fn gather(editor: &mut Editor, around: Cell, away_from: Cell, members: &[Meaning]) {
    let ground = editor.palette.cheapest().into();
    for cell in editor.case.grid.cells() {
        if !matches!(editor.case.grid.square(cell), Square::Wall | Square::Lift) {
            let is_member =
                2 * cell.manhattan(around) < cell.manhattan(away_from) && editor.rng.random_ratio(1, 3);
            let meaning = if is_member { members[editor.rng.random_range(0..members.len())] } else { ground };
            editor.put(cell, meaning);
        }
    }
}
