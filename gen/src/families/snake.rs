//! One corridor that runs back and forth over the whole map: about the longest route there can be.

use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use rescue::Cell;

pub const SNAKE: Family = Family {
    name: "snake",
    defeats: "8- and 16-bit distances; recursion; inserting each step at the front of the route",
    is_sealed: false,
    is_maze: true,
    build: |rng, plan| build(rng, plan, 1),
};

pub const SNAKE_TO_ROOM: Family = Family {
    name: "snake-to-room",
    defeats: "keeping a copy of the route with each queued cell",
    build: |rng, plan| build(rng, plan, 2),
    ..SNAKE
};

/// The corridor takes the first of `parts` equal parts, and the rest is one room.
fn build(rng: &mut Rng, plan: Plan, parts: usize) -> Map {
    let orientation = Orientation::random(rng, plan);
    let Plan { rows, cols, .. } = orientation.plan;
    let room_from = rows / parts;
    let bend = move |row: usize| if row % 4 < 2 { cols - 1 } else { 0 };
    let drawing =
        move |cell: Cell| cell.row.is_multiple_of(2) | (cell.row >= room_from) | (cell.col == bend(cell.row));
    orientation.lay(rng, drawing, [Cell::new(0, 0), Cell::new(rows - 1, bend(rows - 1))])
}
