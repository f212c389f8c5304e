//! A perfect maze made by opening passages in random order unless they would close a loop: many
//! forks and short dead ends.

use super::family::Family;
use super::lattice::{Lattice, PASSAGES};
use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use rand::RngExt;
use rand::seq::SliceRandom;

pub const KRUSKAL: Family = Family {
    name: "kruskal",
    defeats: "stale parents and other mistakes in tracing the route back",
    is_sealed: false,
    is_maze: true,
    build,
};

/// Each passage is put in one of eight groups at random, which its node stores from this bit up. Shuffling
/// one group at a time is as fair as shuffling all passages, and takes an eighth of the memory.
const LOTS: [u8; 2] = [2, 5];

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let orientation = Orientation::random(rng, plan);
    let mut lattice = Lattice::new(orientation);
    let Lattice { rows, cols, ref mut nodes } = lattice;
    nodes.fill_with(|| rng.random::<u8>() << LOTS[0]);
    let mut parents: Vec<u32> = (0..nodes.len() as u32).collect();
    let mut passages: Vec<u32> = Vec::with_capacity((2 * nodes.len() - rows - cols) / 7);
    for lot in 0..8 {
        for (row, line) in nodes.chunks(cols).enumerate() {
            for (col, node) in line.iter().enumerate() {
                for (axis, exists) in [row + 1 < rows, col + 1 < cols].into_iter().enumerate() {
                    if exists && node >> LOTS[axis] & 7 == lot {
                        passages.push((2 * (row * cols + col) + axis) as u32);
                    }
                }
            }
        }
        passages.shuffle(rng);
        for passage in passages.drain(..) {
            let (node, axis) = (passage as usize / 2, passage as usize % 2);
            let (one, other) = (root(&mut parents, node), root(&mut parents, node + [cols, 1][axis]));
            if one != other {
                parents[one.max(other)] = one.min(other) as u32;
                nodes[node] |= PASSAGES[axis];
            }
        }
    }
    lattice.lay(rng, orientation)
}

fn root(parents: &mut [u32], mut node: usize) -> usize {
    while parents[node] as usize != node {
        parents[node] = parents[parents[node] as usize];
        node = parents[node] as usize;
    }
    node
}
