//! A snake of staircases. Its walls are diagonals, each with a gap at one end, alternately the upper and the
//! lower.

use super::family::Family;
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use crate::random::width;
use rescue::Cell;

pub const DIAGONAL: Family = Family {
    name: "diagonal",
    defeats: "running along rows or columns; slipping between walls that touch at a corner",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let Plan { rows, cols, .. } = orientation.plan;
    // It takes two diagonals to make a staircase, and one more is the wall.
    let period = width(rng, 3, 6, rows.min(cols)) as u32;
    let drawing = move |Cell { row, col, .. }: Cell| {
        let diagonal = (row + col) as u32;
        let is_gap = match (diagonal / period).is_multiple_of(2) {
            true => row == 0 || col + 1 == cols,
            false => col == 0 || row + 1 == rows,
        };
        diagonal % period != period - 1 || is_gap
    };
    orientation.lay(rng, drawing, [Cell::new(0, 0), orientation.plan.far_corner()])
}
