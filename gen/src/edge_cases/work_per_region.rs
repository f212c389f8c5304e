//! Catches a program that clears its visited array for each region, or has too little room for the list of
//! regions. The map has as many regions as fit.

use super::edge_case::{Base, EdgeCase};
use crate::editor::Editor;
use crate::palette::has_walls;
use rescue::{Question, Square};

pub const SPECKS: EdgeCase = EdgeCase {
    topic: "regions",
    name: "very-many",
    suits: |format| format.question() == Question::Regions && has_walls(format),
    base: Base::Largest,
    edit,
};

fn edit(editor: &mut Editor) {
    for cell in editor.case.grid.cells() {
        if editor.case.grid.is_open(cell) {
            editor.put_around(cell, Square::Wall);
        }
    }
}
