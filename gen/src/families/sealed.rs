//! No route: a diamond of walls, thin enough to slip through diagonally, surrounds the goal.

use super::family::Family;
use super::noise::NOISE;
use super::open::OPEN;
use crate::Rng;
use crate::map::{Map, Plan};
use rand::RngExt;
use rescue::Cell;

pub const SEALED: Family = Family {
    name: "sealed",
    defeats: "taking \"unreachable\" for a distance; backtracking; eight neighbours",
    is_sealed: true,
    build: |rng, plan| {
        let mut map = with_distant_ends((NOISE.build)(rng, Plan { wall_percent: 20, ..plan }), plan);
        map.barrier = Some(rng.random_range(1..map.ends[0].manhattan(map.ends[1])));
        map
    },
};

pub const SEALED_ROOM: Family = Family {
    name: "sealed-room",
    defeats: "backtracking; marking cells when popped",
    build: |rng: &mut Rng, plan| {
        let mut map = with_distant_ends((OPEN.build)(rng, plan), plan);
        map.barrier = Some(1);
        map
    },
    ..SEALED
};

/// Leaves room for a wall between the ends.
fn with_distant_ends(mut map: Map, plan: Plan) -> Map {
    if map.ends[0].manhattan(map.ends[1]) < 2 {
        map.ends = [Cell::new(0, 0), plan.far_corner()];
    }
    map
}
