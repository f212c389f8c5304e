//! Catches a program that stands on a lift, or rides one into a wall or another lift.

use super::edge_case::{Base, EdgeCase};
use crate::editor::Editor;
use crate::families::OPEN;
use crate::rules::lifts::opposite;
use rand::RngExt;
use rescue::{Cell, Square};

pub const DEAD_END: EdgeCase = EdgeCase {
    topic: "lifts",
    name: "facing-wall-or-lift",
    suits: |format| format.rules().has_lifts(),
    base: Base::Small(Some(OPEN)),
    edit: dead_end,
};

/// A wall divides both layers, and its only gap is a lift that cannot be ridden. Beyond it is one that can.
fn dead_end(editor: &mut Editor) {
    let ([first, last], ground) = (editor.corners(), editor.palette.cheapest());
    let gap = Cell::new(editor.random_cell().row, first.col.midpoint(last.col));
    editor.move_ends(first, last);
    editor.repaint(|_, cell, _| if cell.col == gap.col { Square::Wall } else { ground });
    editor.put(gap, Square::Lift);
    if editor.rng.random() {
        editor.put(opposite(gap), Square::Lift);
    }
    editor.put(Cell { col: last.col, ..first }, Square::Lift);
}
