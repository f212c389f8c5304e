//! The walls that a family draws.

use rescue::Cell;

/// Walls that can be looked up anywhere.
pub trait Terrain {
    fn is_open(&self, cell: Cell) -> bool;

    /// The cells of one row from `first` on.
    fn fill(&self, first: Cell, open: &mut [bool]) {
        for (offset, open) in open.iter_mut().enumerate() {
            *open = self.is_open(Cell::new(first.row, first.col + offset));
        }
    }
}

impl<F: Fn(Cell) -> bool> Terrain for F {
    fn is_open(&self, cell: Cell) -> bool {
        self(cell)
    }
}
