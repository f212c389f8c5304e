//! How a set of cells is kept: one bit a cell, in tiles of 8x8.
//!
//! A `u64` holds a tile, a byte per column and a bit per row. Eight rows of text thus become a band
//! of tiles without any shuffling, and one word reaches equally far in both directions. The tiles of
//! a whole map make a *plane*.
//!
//! ```text
//!  0  8 16 .. 56     band 0: tile 0,      tile 1, ..
//!  1  9 17 .. 57     band 1: tile stride, ..
//!  :           :     then one empty tile, which stands in for all that lies above and below
//!  7 15 23 .. 63
//! ```
//!
//! Each band ends in empty columns, and each of several layers in empty rows, so that no move needs
//! a test to keep it from wrapping around.

use crate::map::cell::Cell;

/// The bits of a tile's first row.
pub const TOP_ROW: u64 = 0x0101_0101_0101_0101;

/// The empty columns after a band, and rows after a layer: as many as a knight leaps.
const GAP: usize = 2;

/// Where the tiles of a map lie in its planes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tiling {
    /// Tiles per band.
    pub stride: usize,
    /// Tiles per layer.
    pub layer: usize,
    /// The last tile, which is always empty.
    pub last: usize,
}

impl Tiling {
    pub fn new(layers: usize, rows: usize, cols: usize) -> Tiling {
        let stride = (cols + GAP).div_ceil(8);
        let bands = (rows + if layers > 1 { GAP } else { 0 }).div_ceil(8);
        Tiling { stride, layer: bands * stride, last: layers * bands * stride }
    }

    /// The tile that holds `cell`, and its bit there.
    pub fn locate(self, cell: Cell) -> (usize, u64) {
        let tile = cell.layer * self.layer + cell.row / 8 * self.stride + cell.col / 8;
        (tile, 1 << (cell.col % 8 * 8 + cell.row % 8))
    }

    /// The first cell of `tile`.
    pub fn corner(self, tile: usize) -> Cell {
        let layer = if tile < self.layer { 0 } else { tile / self.layer };
        let (within, stride) = ((tile - layer * self.layer) as u32, self.stride as u32);
        Cell { layer, row: (within / stride) as usize * 8, col: (within % stride) as usize * 8 }
    }

    /// Each of `cells`, which lie in `tile`.
    pub fn cells(self, tile: usize, cells: u64) -> impl Iterator<Item = Cell> {
        let corner = self.corner(tile);
        ones(cells).map(move |bit| Cell { row: corner.row + bit % 8, col: corner.col + bit / 8, ..corner })
    }
}

/// The bits of a tile that lie above row `row` of the map.
pub fn rows_above(row: usize) -> u64 {
    ((1 << (row % 8)) - 1) * TOP_ROW
}

/// The places of the bits that are set, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
