//! A snake whose corridor wiggles: baffles hang from the top and the bottom of each band by turns.

use super::bands::Bands;
use super::family::Family;
use crate::Rng;
use crate::chance::width;
use crate::map::{Map, Plan, Turn};

pub const ZIGZAG: Family = Family {
    name: "zigzag",
    defeats: "running along straight corridors",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let turn = Turn::random(rng, plan);
    let Plan { rows, cols, .. } = turn.plan;
    let (height, pitch) = (width(rng, 2, 6, rows), width(rng, 2, 3, cols) as u32);
    Bands { height, door: 1 }.lay(rng, turn, move |spot| {
        let is_baffle = spot.col as u32 % pitch == pitch - 1 && spot.col + 1 < cols;
        let is_gap =
            if (spot.col as u32 / pitch).is_multiple_of(2) { spot.is_last_row } else { spot.row == 0 };
        !is_baffle || is_gap
    })
}
