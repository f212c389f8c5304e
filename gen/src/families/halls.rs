//! A perfect maze dug depth first, with corridors several cells wide.

use super::backtracker::dig;
use super::family::Family;
use super::lattice::Lattice;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use crate::random::width;
use rescue::Cell;

pub const HALLS: Family = Family {
    name: "halls",
    defeats: "shortcuts for corridors of one cell; filling in dead ends",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let Plan { rows, cols, .. } = orientation.plan;
    // A corridor and its wall.
    let period = width(rng, 3, 17, rows.min(cols));
    let mut lattice = Lattice::with_nodes(rows.div_ceil(period), cols.div_ceil(period));
    dig(rng, &mut lattice);
    let last = Cell::new((lattice.rows - 1) * period, (lattice.cols - 1) * period);
    let narrow = move |index: usize| {
        let (index, period) = (index as u32, period as u32);
        (index / period * 2 + u32::from(index % period == period - 1)) as usize
    };
    let drawing = move |cell: Cell| lattice.is_open(Cell::new(narrow(cell.row), narrow(cell.col)));
    orientation.lay(rng, drawing, [Cell::new(0, 0), last])
}
