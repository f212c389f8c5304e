//! What a family is asked to draw.

use crate::Rng;
use rand::RngExt;
use rescue::Cell;

/// What a family is asked for. A wall border, if promised, goes around this.
#[derive(Clone, Copy)]
pub struct Plan {
    pub rows: usize,
    pub cols: usize,
    pub wall_percent: u32,
    /// Whether the ends go where the shape is hardest, or else anywhere.
    pub has_hard_ends: bool,
    /// The cells of the start and the goal, if the format fixes them.
    pub pinned: [Option<Cell>; 2],
}

impl Plan {
    pub fn far_corner(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    pub fn random_cell(self, rng: &mut Rng) -> Cell {
        Cell::new(rng.random_range(0..self.rows), rng.random_range(0..self.cols))
    }
}
