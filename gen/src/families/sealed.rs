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
    defeats: "using \"unreachable\" as a distance; backtracking; eight neighbours",
    is_sealed: true,
    is_maze: false,
    build: |rng, plan| {
        let mut map = with_distant_ends((NOISE.build)(rng, Plan { wall_percent: 20, ..plan }), plan);
        map.barrier = has_room(&map).then(|| rng.random_range(1..map.ends[0].manhattan(map.ends[1])));
        map
    },
};

pub const SEALED_ROOM: Family = Family {
    name: "sealed-room",
    defeats: "backtracking; marking cells when popped",
    build: |rng: &mut Rng, plan| {
        let mut map = with_distant_ends((OPEN.build)(rng, plan), plan);
        map.barrier = has_room(&map).then_some(1);
        map
    },
    ..SEALED
};

/// Whether a wall fits between the ends.
fn has_room(map: &Map) -> bool {
    map.ends[0].manhattan(map.ends[1]) > 1
}

/// Moves the ends apart so that a wall fits between them, unless the format fixes them side by side.
fn with_distant_ends(mut map: Map, plan: Plan) -> Map {
    if !has_room(&map) {
        let corners = [Cell::new(0, 0), plan.far_corner()];
        let away_from =
            |pin: Cell| corners[usize::from(pin.manhattan(corners[0]) < pin.manhattan(corners[1]))];
        map.ends = [0, 1]
            .map(|end| plan.pinned[end].or(plan.pinned[1 - end].map(away_from)).unwrap_or(corners[end]));
    }
    map
}
