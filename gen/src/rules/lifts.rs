//! Scatters lifts over both layers, whatever they face.

use crate::chance::some_up_to;
use crate::draft::Draft;
use rand::RngExt;
use rescue::{Cell, Square};

pub fn scatter(draft: &mut Draft) {
    let most = draft.case.grid.cell_count() / 4;
    for _ in 0..some_up_to(draft.rng, most) {
        let cell = draft.random_cell();
        draft.put(cell, Square::Lift);
        // Among few lifts, chance alone would hardly ever pair two.
        if draft.rng.random_ratio(1, 8) {
            draft.put(opposite(cell), Square::Lift);
        }
    }
}

/// The same cell of the other layer.
pub fn opposite(cell: Cell) -> Cell {
    Cell { layer: 1 - cell.layer, ..cell }
}
