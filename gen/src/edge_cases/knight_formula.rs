//! Catches a program that is right only in the middle of a large board, because it uses a formula for the
//! distance or pads the map by one cell. Also catches one that tests for the goal only after a move.

use super::edge_case::{Base, EdgeCase};
use crate::families::OPEN;
use crate::size::are_ends_apart;
use rescue::{End, Move, Moves, Place};

/// A knight needs two moves to go one cell diagonally, but four if it starts in a corner.
pub const CORNERS: EdgeCase = EdgeCase {
    topic: "moves",
    name: "out-of-corner",
    suits: |format| format.rules().moves() != Moves::Four,
    base: Base::Small(Some(OPEN)),
    edit: |editor| {
        let corner = editor.corners()[0];
        editor.move_ends(corner, corner.step(Move::DownRight));
    },
};

pub const NO_MOVE: EdgeCase = EdgeCase {
    name: "none-needed",
    suits: |format| {
        (CORNERS.suits)(format) && format.place(End::Goal) == Place::Coordinates && !are_ends_apart(format)
    },
    edit: |editor| editor.case.goal = editor.case.start,
    ..CORNERS
};
