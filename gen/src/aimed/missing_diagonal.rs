//! Defeats a diagonal that is left out. On most maps some other way leads round it, so this one is more than
//! half walls, and its cells hang together by their corners.

use super::aim::{Aim, Base};
use crate::families::OPEN;
use crate::palette::has_walls;
use rand::RngExt;
use rescue::{Moves, Square};

pub const SPARSE: Aim = Aim {
    topic: "diagonals",
    name: "sparse",
    suits: |format| format.rules().moves() == Moves::Eight && has_walls(format),
    base: Base::Small(Some(OPEN)),
    edit: |draft| {
        draft.repaint(|rng, _, square| match square {
            Square::Open(_) if rng.random_ratio(3, 5) => Square::Wall,
            _ => square,
        })
    },
};
