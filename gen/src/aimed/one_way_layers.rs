//! Defeats layers that run on into each other, and a search that never goes back a layer.

use super::aim::{Aim, Base};
use crate::draft::Draft;
use crate::families::OPEN;
use crate::rules::lifts::opposite;
use rescue::{Cell, End, Square};

pub const RUN_ON: Aim = Aim {
    topic: "layers",
    name: "run-on",
    suits: |format| format.layout().is_layered(),
    base: Base::Small(Some(OPEN)),
    edit: run_on,
};

pub const WAY_BACK: Aim = Aim { name: "way-back", edit: way_back, ..RUN_ON };

/// There is no route, but in one tall array the goal would lie just below the open first layer.
fn run_on(draft: &mut Draft) {
    let ([first, last], ground) = (draft.corners(), draft.palette.cheapest());
    let below = Cell { col: last.col, ..first };
    draft.move_end(End::Goal, Cell { layer: 1, ..below });
    draft.repaint(|_, cell, _| if cell.layer == 0 && cell != below { ground } else { Square::Wall });
}

/// A wall parts the ends on the first layer, so the route leaves it and comes back.
fn way_back(draft: &mut Draft) {
    let ([first, last], ground) = (draft.corners(), draft.palette.cheapest());
    let middle = first.col.midpoint(last.col);
    draft.move_ends(first, Cell { layer: 0, ..last });
    draft.repaint(|_, cell, _| if cell.layer == 0 && cell.col == middle { Square::Wall } else { ground });
    if draft.case.rules.has_lifts() {
        draft.put(Cell { row: last.row, ..first }, Square::Lift);
        draft.put(opposite(Cell { col: last.col, ..first }), Square::Lift);
    }
}
