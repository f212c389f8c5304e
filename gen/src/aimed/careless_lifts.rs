//! Defeats standing on a lift, riding one into a wall or a lift, and testing for the goal before the ride.

use super::aim::{Aim, Base};
use crate::draft::Draft;
use crate::families::OPEN;
use crate::rules::lifts::opposite;
use crate::rules::seal::wall_in_goal;
use rand::RngExt;
use rescue::{Cell, Square};

pub const DEAD_END: Aim = Aim {
    topic: "lifts",
    name: "facing-wall-or-lift",
    suits: |format| format.rules().has_lifts(),
    base: Base::Small(Some(OPEN)),
    edit: dead_end,
};

pub const ONTO_GOAL: Aim = Aim { name: "onto-goal", edit: onto_goal, ..DEAD_END };

/// A wall parts both layers, and its only gap is a lift that cannot be ridden. Beyond it is one that can.
fn dead_end(draft: &mut Draft) {
    let ([first, last], ground) = (draft.corners(), draft.palette.cheapest());
    let gap = Cell::new(draft.random_cell().row, first.col.midpoint(last.col));
    draft.move_ends(first, last);
    draft.repaint(|_, cell, _| if cell.col == gap.col { Square::Wall } else { ground });
    draft.put(gap, Square::Lift);
    if draft.rng.random() {
        draft.put(opposite(gap), Square::Lift);
    }
    draft.put(Cell { col: last.col, ..first }, Square::Lift);
}

/// The only way to the goal is the lift that ends on it.
fn onto_goal(draft: &mut Draft) {
    let ground = draft.palette.cheapest();
    draft.repaint(|_, _, _| ground);
    wall_in_goal(draft, 1);
    draft.put(opposite(draft.case.goal), Square::Lift);
}
