//! Defeats clearing the marks for each region, and too short a list of them: as many regions as fit.

use super::aim::{Aim, Base};
use crate::draft::Draft;
use crate::palette::has_walls;
use rescue::{Question, Square};

pub const SPECKS: Aim = Aim {
    topic: "regions",
    name: "very-many",
    suits: |format| format.question() == Question::Regions && has_walls(format),
    base: Base::Largest,
    edit,
};

fn edit(draft: &mut Draft) {
    for cell in draft.case.grid.cells() {
        if draft.case.grid.is_open(cell) {
            draft.put_around(cell, Square::Wall);
        }
    }
}
