//! Defeats taking a tie with the fire for a win.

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
