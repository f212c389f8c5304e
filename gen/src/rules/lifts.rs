//! Scatters lifts over both layers, whatever they face.

use crate::editor::Editor;
use crate::random::some_up_to;
use rand::RngExt;
use rescue::{Cell, Square};

pub fn scatter(editor: &mut Editor) {
    let most = editor.case.grid.cell_count() / 4;
    for _ in 0..some_up_to(editor.rng, most) {
        let cell = editor.random_cell();
        editor.put(cell, Square::Lift);
        // Among few lifts, chance alone would hardly ever pair two.
        if editor.rng.random_ratio(1, 8) {
            editor.put(opposite(cell), Square::Lift);
        }
    }
}

/// The same cell of the other layer.
pub fn opposite(cell: Cell) -> Cell {
    Cell { layer: 1 - cell.layer, ..cell }
}
