//! Catches a program that lets the walker enter a cell at the same time as the fire.

use super::edge_case::{Base, EdgeCase};
use crate::rules::fire::{Race, place_racing};
use rescue::Square;

pub const TIE: EdgeCase = EdgeCase {
    topic: "fire",
    name: "tie",
    suits: |format| format.rules().has_fire(),
    base: Base::Small(None),
    edit: |editor| {
        editor.replace(Square::Fire, editor.palette.cheapest());
        place_racing(editor, Race::Tied);
    },
};
