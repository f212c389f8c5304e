//! Catches a program that never goes back to an earlier layer.

use super::edge_case::{Base, EdgeCase};
use crate::editor::Editor;
use crate::families::OPEN;
use crate::rules::lifts::opposite;
use rescue::{Cell, Square};

pub const WAY_BACK: EdgeCase = EdgeCase {
    topic: "layers",
    name: "way-back",
    suits: |format| format.layout().is_layered(),
    base: Base::Small(Some(OPEN)),
    edit: way_back,
};

/// A wall separates the ends on the first layer, so the route leaves it and comes back.
fn way_back(editor: &mut Editor) {
    let ([first, last], ground) = (editor.corners(), editor.palette.cheapest());
    let middle = first.col.midpoint(last.col);
    editor.move_ends(first, Cell { layer: 0, ..last });
    editor.repaint(|_, cell, _| if cell.layer == 0 && cell.col == middle { Square::Wall } else { ground });
    if editor.case.rules.has_lifts() {
        editor.put(Cell { row: last.row, ..first }, Square::Lift);
        editor.put(opposite(Cell { col: last.col, ..first }), Square::Lift);
    }
}
