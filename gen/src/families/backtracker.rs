//! A perfect maze dug depth first: long winding passages and few forks.

use super::family::Family;
use super::lattice::{Lattice, PASSAGES};
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use rand::RngExt;

pub const BACKTRACKER: Family = Family {
    name: "backtracker",
    defeats: "recursion; assuming that routes are short",
    is_sealed: false,
    is_maze: true,
    build,
};

const DUG: u8 = 4;
/// A node stores the move that entered it in this bit and the next, so no stack is needed.
const ENTRY: u8 = 3;

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let mut lattice = Lattice::new(orientation);
    dig(rng, &mut lattice);
    lattice.lay(rng, orientation)
}

/// Joins all the nodes of a fresh lattice.
pub fn dig(rng: &mut Rng, lattice: &mut Lattice) {
    let Lattice { cols, ref mut nodes, .. } = *lattice;
    // Down, right, up, left. Even indices are vertical, and odd ones horizontal.
    let offsets = [cols, 1, cols.wrapping_neg(), usize::MAX];
    let root = rng.random_range(0..nodes.len());
    let mut at = root;
    nodes[root] = DUG;
    loop {
        let col = at % cols;
        let (mut options, mut count) = ([0; 4], 0);
        for (way, stays_in_row) in [true, col + 1 < cols, true, col > 0].into_iter().enumerate() {
            options[count % 4] = way;
            count += usize::from(stays_in_row && nodes.get(at.wrapping_add(offsets[way])) == Some(&0));
        }
        if count > 0 {
            let way = options[rng.random_range(0..count)];
            let next = at.wrapping_add(offsets[way]);
            nodes[next] = DUG | (way as u8) << ENTRY;
            nodes[at.min(next)] |= PASSAGES[way % 2];
            at = next;
        } else if at != root {
            at = at.wrapping_sub(offsets[usize::from(nodes[at] >> ENTRY)]);
        } else {
            return;
        }
    }
}
