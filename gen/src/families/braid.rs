//! A maze with loops: one dug depth first, in which some more passages are opened.

use super::backtracker::dig;
use super::family::Family;
use super::lattice::{Lattice, PASSAGES};
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use rand::RngExt;

pub const BRAID: Family = Family {
    name: "braid",
    defeats: "assuming that a maze has no loops; following one wall",
    is_sealed: false,
    is_maze: true,
    build,
};

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let mut lattice = Lattice::new(orientation);
    dig(rng, &mut lattice);
    let (rows, cols, percent) = (lattice.rows, lattice.cols, rng.random_range(5..=25));
    for (row, line) in lattice.nodes.chunks_mut(cols).enumerate() {
        for (col, node) in line.iter_mut().enumerate() {
            for (passage, exists) in PASSAGES.into_iter().zip([row + 1 < rows, col + 1 < cols]) {
                *node |= passage * u8::from(exists && rng.random_ratio(percent, 100));
            }
        }
    }
    lattice.lay(rng, orientation)
}
