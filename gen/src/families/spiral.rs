//! One corridor that winds from a corner to the middle. It is a set of rings, alternately open and wall, each
//! changed in the one cell below its top-left corner.

use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan, Terrain};
use rescue::Cell;

pub const SPIRAL: Family = Family {
    name: "spiral",
    defeats: "sweeping the map until nothing changes; recursion",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let Plan { rows, cols, .. } = orientation.plan;
    let drawing = move |Cell { row, col, .. }: Cell| {
        let ring = row.min(rows - 1 - row).min(col.min(cols - 1 - col));
        (ring % 2 == 0) != (row == col + 1 && col == ring && cols > 2 * ring + 1)
    };
    let last_ring = (rows.min(cols) - 1) / 4 * 2;
    let middle = match rows.min(cols) - 2 * last_ring {
        3.. => Cell::new(last_ring + 2, last_ring),
        _ => Cell::new(rows - 1 - last_ring, cols - 1 - last_ring),
    };
    let spiral = Spiral { plan, exact: orientation.orient(drawing) };
    Map::new(rng, plan, spiral, [Cell::new(0, 0), middle].map(|end| orientation.to_map(end)))
}

struct Spiral<T> {
    plan: Plan,
    exact: T,
}

impl<T: Terrain> Terrain for Spiral<T> {
    fn is_open(&self, cell: Cell) -> bool {
        self.exact.is_open(cell)
    }

    /// The rings look the same from every side, and the changed cells lie next to the diagonals.
    fn fill(&self, first: Cell, open: &mut [bool]) {
        let (depth, last) = (first.row.min(self.plan.rows - 1 - first.row), self.plan.cols - 1);
        for (open, col) in open.iter_mut().zip(first.col as i32..) {
            *open = (depth as i32).min(col).min(last as i32 - col) & 1 == 0;
        }
        for inset in [depth.wrapping_sub(1), depth + 1] {
            for col in [inset, last.wrapping_sub(inset)] {
                if let Some(open) = open.get_mut(col.wrapping_sub(first.col)) {
                    *open = self.is_open(Cell { col, ..first });
                }
            }
        }
    }
}
