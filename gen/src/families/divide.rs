//! Open ground with one long wall down its middle. The ends face each other near the top, and the way
//! round is at the bottom.

use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use crate::random::width;
use rescue::Cell;

pub const DIVIDE: Family = Family {
    name: "divide",
    defeats: "A*, and assuming that a nearby goal means a short route",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    lay(rng, plan, |_| true)
}

/// Lays the wall over `ground`, which must have its first row open. Both sides of the wall are kept clear.
pub fn lay(rng: &mut Rng, plan: Plan, ground: impl Fn(Cell) -> bool + 'static) -> Map {
    let orientation = Orientation::random(rng, plan);
    let Plan { rows, cols, .. } = orientation.plan;
    let (middle, gap, reach) = (cols / 2, width(rng, 1, 16, rows), width(rng, 1, 8, cols));
    let length = if cols < 3 { 0 } else { rows - gap };
    let drawing = move |cell: Cell| match cell.col.abs_diff(middle) {
        0 => cell.row >= length,
        1 => true,
        _ => ground(cell),
    };
    let ends = [middle.saturating_sub(reach), (middle + reach).min(cols - 1)];
    orientation.lay(rng, drawing, ends.map(|col| Cell::new(0, col)))
}
