//! A snake whose corridor wiggles: baffles alternate between the top and the bottom of each band.

use super::bands::Bands;
use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use crate::random::width;

pub const ZIGZAG: Family = Family {
    name: "zigzag",
    defeats: "running along straight corridors",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let Plan { rows, cols, .. } = orientation.plan;
    let (height, pitch) = (width(rng, 2, 6, rows), width(rng, 2, 3, cols) as u32);
    Bands { height, gap: 1 }.lay(rng, orientation, move |cell| {
        let is_baffle = cell.col as u32 % pitch == pitch - 1 && cell.col + 1 < cols;
        let is_gap =
            if (cell.col as u32 / pitch).is_multiple_of(2) { cell.is_last_row } else { cell.row == 0 };
        !is_baffle || is_gap
    })
}
