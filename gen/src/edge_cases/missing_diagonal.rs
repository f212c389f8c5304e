//! Catches a program that forgets one diagonal move. On most maps another route hides that, so this map is
//! more than half walls, and its open cells touch only at their corners.

use super::edge_case::{Base, EdgeCase};
use crate::families::OPEN;
use crate::palette::has_walls;
use rand::RngExt;
use rescue::{Moves, Square};

pub const SPARSE: EdgeCase = EdgeCase {
    topic: "diagonals",
    name: "sparse",
    suits: |format| format.rules().moves() == Moves::Eight && has_walls(format),
    base: Base::Small(Some(OPEN)),
    edit: |editor| {
        editor.repaint(|rng, _, square| match square {
            Square::Open(_) if rng.random_ratio(3, 5) => Square::Wall,
            _ => square,
        })
    },
};
