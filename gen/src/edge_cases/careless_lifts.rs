//! Defeats standing on a lift, riding one into a wall or a lift, and testing for the goal before the ride.

use super::edge_case::{Base, EdgeCase};
use crate::editor::Editor;
use crate::families::OPEN;
use crate::rules::lifts::opposite;
use crate::rules::seal::wall_in_goal;
use rand::RngExt;
use rescue::{Cell, Square};

pub const DEAD_END: EdgeCase = EdgeCase {
    topic: "lifts",
    name: "facing-wall-or-lift",
    suits: |format| format.rules().has_lifts(),
    base: Base::Small(Some(OPEN)),
    edit: dead_end,
};

pub const ONTO_GOAL: EdgeCase = EdgeCase { name: "onto-goal", edit: onto_goal, ..DEAD_END };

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

/// The only way to the goal is the lift that ends on it.
fn onto_goal(editor: &mut Editor) {
    let ground = editor.palette.cheapest();
    editor.repaint(|_, _, _| ground);
    wall_in_goal(editor, 1);
    editor.put(opposite(editor.case.goal), Square::Lift);
}
