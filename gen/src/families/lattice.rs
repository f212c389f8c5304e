//! What the mazes share: nodes on the even rows and columns, and passages between them.

use crate::Rng;
use crate::map::{Map, Orientation};
use rescue::Cell;

/// The bits of a node that open the passage below it, and to its right. The others are free for
/// the builder's use.
pub const PASSAGES: [u8; 2] = [1, 2];

pub struct Lattice {
    pub rows: usize,
    pub cols: usize,
    pub nodes: Vec<u8>,
}

impl Lattice {
    pub fn new(orientation: Orientation) -> Lattice {
        Lattice::with_nodes(orientation.plan.rows.div_ceil(2), orientation.plan.cols.div_ceil(2))
    }

    pub fn with_nodes(rows: usize, cols: usize) -> Lattice {
        Lattice { rows, cols, nodes: vec![0; rows * cols] }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        let needs = [[0, PASSAGES[1]], [PASSAGES[0], u8::MAX]][cell.row % 2][cell.col % 2];
        self.nodes[cell.row / 2 * self.cols + cell.col / 2] & (PASSAGES[0] | PASSAGES[1]) & needs == needs
    }

    pub fn lay(self, rng: &mut Rng, orientation: Orientation) -> Map {
        let last = Cell::new(2 * self.rows - 2, 2 * self.cols - 2);
        orientation.lay(rng, move |cell| self.is_open(cell), [Cell::new(0, 0), last])
    }
}
