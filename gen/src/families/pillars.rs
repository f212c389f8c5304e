//! The long wall of `divide`, on a lattice of square pillars.

use super::divide;
use super::family::Family;
use crate::Rng;
use crate::map::{Map, Plan};
use crate::random::width;

pub const PILLARS: Family = Family {
    name: "pillars",
    defeats: "A*; jumping across open ground",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let [lane, pillar] = [4, 3].map(|most| width(rng, 1, most, plan.rows.min(plan.cols)) as u32);
    let is_lane = move |index: usize| index as u32 % (lane + pillar) < lane;
    divide::lay(rng, plan, move |cell| is_lane(cell.row) || is_lane(cell.col))
}
