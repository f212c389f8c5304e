//! One corridor that winds from a corner to the middle. It is a set of rings, open and wall by
//! turns, each changed in the one cell below its top-left corner.

use super::Family;
use crate::Rng;
use crate::map::{Map, Plan, Turn};
use rescue::Cell;

pub const SPIRAL: Family = Family {
    name: "spiral",
    defeats: "sweeping the map until nothing changes; recursion",
    is_sealed: false,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let turn = Turn::random(rng, plan);
    let Plan { rows, cols, .. } = turn.plan;
    let drawing = move |Cell { row, col }: Cell| {
        let ring = row.min(rows - 1 - row).min(col.min(cols - 1 - col));
        (ring % 2 == 0) != (row == col + 1 && col == ring && cols > 2 * ring + 1)
    };
    let last_ring = (rows.min(cols) - 1) / 4 * 2;
    let middle = match rows.min(cols) - 2 * last_ring {
        3.. => Cell::new(last_ring + 2, last_ring),
        _ => Cell::new(rows - 1 - last_ring, cols - 1 - last_ring),
    };
    turn.lay(rng, drawing, [Cell::new(0, 0), middle])
}
