//! Square rooms in rows, most of whose walls have a gap somewhere.

use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use rand::RngExt;
use rescue::Cell;

pub const ROOMS: Family = Family {
    name: "rooms",
    defeats: "A* with a poor tie-break or an estimate that is too high",
    is_sealed: false,
    is_maze: true,
    build,
};

const NO_GAP: u8 = u8::MAX;

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let Plan { rows, cols, .. } = orientation.plan;
    // A room and its wall.
    let side = rng.random_range(3..=(rows.max(cols) / 4).clamp(3, 24));
    let (down, across) = (rows.div_ceil(side), cols.div_ceil(side));
    let mut gaps = Vec::with_capacity(down * across);
    for room in 0..down * across {
        let (band, column) = (room / across, room % across);
        // The outer rooms always connect, so that the corners do.
        let is_outer = band == 0 || column == 0 || band + 2 >= down || column + 2 >= across;
        gaps.push([cols - column * side, rows - band * side].map(|room_left| {
            let place = rng.random_range(0..room_left.min(side - 1)) as u8;
            if is_outer || rng.random_ratio(7, 10) { place } else { NO_GAP }
        }));
    }
    let drawing = move |cell: Cell| {
        let (row, col, side) = (cell.row as u32, cell.col as u32, side as u32);
        let gaps = || gaps[(row / side) as usize * across + (col / side) as usize].map(u32::from);
        match (row % side, col % side) {
            (row, col) if row == side - 1 => gaps()[0] == col,
            (row, col) if col == side - 1 => gaps()[1] == row,
            _ => true,
        }
    };
    orientation.lay(rng, drawing, [Cell::new(0, 0), orientation.plan.far_corner()])
}
