//! A snake whose corridor is several cells wide.

use super::bands::Bands;
use super::family::Family;
use crate::Rng;
use crate::chance::width;
use crate::map::{Map, Plan, Turn};

pub const SERPENT: Family = Family {
    name: "serpent",
    defeats: "shortcuts for corridors of one cell; waves that stay short for ever",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let turn = Turn::random(rng, plan);
    let height = width(rng, 2, 24, plan.rows.min(plan.cols));
    Bands { height, door: height }.lay(rng, turn, |_| true)
}
