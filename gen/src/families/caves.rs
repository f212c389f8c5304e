//! Noise smoothed into caverns: three times over, each cell becomes what most of the 3x3 cells around it are.

use super::family::Family;
use super::noise::Noise;
use crate::Rng;
use crate::map::{Map, Plan, Terrain, opposite_corners};
use rescue::Cell;

pub const CAVES: Family = Family {
    name: "caves",
    defeats: "heading straight for the goal; trusting the Manhattan distance",
    is_sealed: false,
    is_maze: false,
    build,
};

const ROUNDS: u8 = 3;

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let Plan { rows, cols, .. } = plan;
    let noise = Noise::new(rng, rows * cols, 44);
    // Bit `k` of a cell says whether it is open after round `k`.
    let mut cells: Vec<u8> = Vec::with_capacity(rows * cols);
    let mut piece = [false; 256];
    for first in (0..rows * cols).step_by(piece.len()) {
        noise.fill(Cell::new(0, first), &mut piece);
        cells.extend(piece.iter().take(rows * cols - first).map(|&is_open| u8::from(is_open)));
    }
    for round in 0..ROUNDS {
        for row in 0..rows {
            let starts = [row.saturating_sub(1), row, (row + 1).min(rows - 1)].map(|row| row * cols);
            let column = |cells: &[u8], col: usize| {
                starts.iter().map(|start| cells[start + col] >> round & 1).sum::<u8>()
            };
            let (mut left, mut middle) = (column(&cells, 0), column(&cells, 0));
            for col in 0..cols {
                let right = column(&cells, (col + 1).min(cols - 1));
                cells[row * cols + col] |= u8::from(left + middle + right > 4) << (round + 1);
                (left, middle) = (middle, right);
            }
        }
    }
    let corners = opposite_corners(rng, plan);
    let terrain = move |cell: Cell| cells[cell.row * cols + cell.col] >> ROUNDS != 0;
    Map::new(rng, plan, terrain, corners).with_clearings(plan, 12)
}
