//! Each cell is a wall by chance. Above about 41% walls, the open cells fall apart into small regions.

use super::family::Family;
use crate::Rng;
use crate::map::{Map, Plan, Terrain, opposite_corners};
use rand::{Rng as _, SeedableRng};
use rescue::Cell;
use std::cell::RefCell;

pub const NOISE: Family = Family {
    name: "noise",
    defeats: "greedy search, a missing move, eight neighbours, rows that wrap round",
    is_sealed: false,
    is_maze: false,
    build,
};

/// The cells, in reading order, that share a generator. That lets any cell be looked up alone.
const BLOCK: usize = 64;

pub struct Noise {
    seed: u64,
    cols: usize,
    /// Out of 65,536.
    threshold: u32,
    last_block: RefCell<(usize, [bool; BLOCK])>,
}

impl Noise {
    pub fn new(rng: &mut Rng, cols: usize, wall_percent: u32) -> Noise {
        let last_block = RefCell::new((usize::MAX, [false; BLOCK]));
        Noise { seed: rng.next_u64(), cols, threshold: (wall_percent << 16) / 100, last_block }
    }

    fn draw(&self, block: usize, open: &mut [bool; BLOCK]) {
        let mut rng = Rng::seed_from_u64(self.seed ^ block as u64);
        for four in open.as_chunks_mut::<4>().0 {
            let bits = rng.next_u64();
            *four = [0, 16, 32, 48].map(|shift| u32::from((bits >> shift) as u16) >= self.threshold);
        }
    }
}

impl Terrain for Noise {
    fn is_open(&self, cell: Cell) -> bool {
        let mut open = [false];
        self.fill(cell, &mut open);
        open[0]
    }

    fn fill(&self, first: Cell, mut open: &mut [bool]) {
        let (mut index, (block, cells)) =
            (first.row * self.cols + first.col, &mut *self.last_block.borrow_mut());
        while !open.is_empty() {
            if std::mem::replace(block, index / BLOCK) != index / BLOCK {
                self.draw(*block, cells);
            }
            let (part, rest) = open.split_at_mut(open.len().min(BLOCK - index % BLOCK));
            part.copy_from_slice(&cells[index % BLOCK..][..part.len()]);
            (index, open) = (index + part.len(), rest);
        }
    }
}

fn build(rng: &mut Rng, plan: Plan) -> Map {
    let (noise, corners) = (Noise::new(rng, plan.cols, plan.wall_percent), opposite_corners(rng, plan));
    let mut map = Map::new(rng, plan, noise, corners);
    // Noise has no thick walls, so only the end's own cell is opened.
    map.clearings = [Some(0); 2];

    if plan.wall_percent < 50 { map.with_clearings(plan, 4) } else { map }
}
