//! No walls at all.

use super::family::Family;
use crate::Rng;
use crate::map::{Map, Plan, opposite_corners};

pub const OPEN: Family = Family {
    name: "open",
    defeats: "marking cells when popped instead of when pushed; depth-first search",
    is_sealed: false,
    is_maze: false,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let corners = opposite_corners(rng, plan);
    Map::new(rng, plan, |_| true, corners)
}
