//! A snake whose corridor is several cells wide.

use super::bands::Bands;
use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use crate::random::width;

pub const SERPENT: Family = Family {
    name: "serpent",
    defeats: "shortcuts for corridors of one cell; assuming that the frontier grows",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let height = width(rng, 2, 24, plan.rows.min(plan.cols));
    Bands { height, gap: height }.lay(rng, orientation, |_| true)
}
