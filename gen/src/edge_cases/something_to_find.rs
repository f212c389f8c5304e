//! Catches a program that assumes that every map has a start, a goal or a region.

use super::edge_case::{Base, EdgeCase};
use crate::palette::has_walls;
use crate::rules::ends::{optional, take_one_away};
use rescue::Square;

pub const ONLY_WALLS: EdgeCase = EdgeCase {
    topic: "walls",
    name: "everywhere",
    suits: |format| has_walls(format) && !format.is_plain(),
    base: Base::Small(None),
    edit: |editor| editor.repaint(|_, _, _| Square::Wall),
};

pub const NO_END: EdgeCase = EdgeCase {
    topic: "ends",
    name: "missing",
    suits: |format| optional(format).next().is_some(),
    base: Base::Small(None),
    edit: take_one_away,
};
