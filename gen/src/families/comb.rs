//! A snake with short teeth all along it. In half of the maps a second rail joins their tips, which
//! makes them the rungs of a ladder.

use super::bands::Bands;
use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use crate::random::width;
use rand::RngExt;

pub const COMB: Family = Family {
    name: "comb",
    defeats: "skipping along a corridor until it forks",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let Plan { rows, cols, .. } = orientation.plan;
    let (tooth, pitch, is_ladder) = (width(rng, 1, 4, rows), width(rng, 2, 4, cols) as u32, rng.random());
    Bands { height: 1 + tooth + usize::from(is_ladder), gap: 1 }.lay(rng, orientation, move |cell| {
        let is_rail = cell.row == 0 || (is_ladder && cell.is_last_row);
        is_rail || cell.is_above_gap || (cell.col as u32).is_multiple_of(pitch)
    })
}
