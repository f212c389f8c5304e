//! A grid while it is being read: where the next row goes, and the ends seen so far.

use crate::map::cell::Cell;
use crate::map::grid::{Grid, MAX_CELLS, MAX_SIDE};
use crate::map::legend::End;
use crate::map::tiling::{Tiling, rows_above};
use crate::read::fault::Fault;

/// The tiles past a row's own that the packer may overwrite.
const OVERSHOOT: usize = 8;

/// The sides of a map, as far as they are known.
#[derive(Clone, Copy)]
pub struct Dimensions {
    pub layers: usize,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

/// Where the symbols of the one start and the one goal stand.
#[derive(Clone, Copy, Default)]
pub struct Ends {
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
}

impl Ends {
    #[inline(always)]
    pub fn of(&mut self, end: End) -> &mut Option<Cell> {
        match end {
            End::Start => &mut self.start,
            End::Goal => &mut self.goal,
        }
    }

    /// Forgets those from `first` on, which will be read again.
    pub fn forget_from(&mut self, first: Cell) {
        self.start = self.start.filter(|&cell| cell < first);
        self.goal = self.goal.filter(|&cell| cell < first);
    }
}

pub struct GridBuilder<'a> {
    pub grid: &'a mut Grid,
    pub ends: Ends,
    pub size: Dimensions,
    /// The first cell of the next row.
    pub next: Cell,
    /// For the sides that are known.
    tiling: Tiling,
}

impl<'a> GridBuilder<'a> {
    pub fn new(grid: &'a mut Grid, size: Dimensions) -> GridBuilder<'a> {
        let tiling = Tiling::new(size.layers, size.rows.unwrap_or(0), size.cols.unwrap_or(0));
        GridBuilder { grid, ends: Ends::default(), size, next: Cell::default(), tiling }
    }

    /// The rows so far, through all layers.
    pub fn rows_read(&self) -> usize {
        self.next.layer * self.size.rows.unwrap_or(0) + self.next.row
    }

    /// The rows that this layer still lacks, or has room for if its height is open.
    #[inline(always)]
    pub fn rows_left(&self, cols: usize) -> usize {
        self.size.rows.unwrap_or_else(|| (MAX_CELLS / cols).min(MAX_SIDE)) - self.next.row
    }

    /// The tile that holds column `col` of the next row.
    #[inline(always)]
    pub fn tile(&self, col: usize) -> usize {
        self.tiling.locate(Cell { col, ..self.next }).0
    }

    /// Makes room for the tiles up to `last`. The memory grows with the data that has been read, and never beyond
    /// the stated size.
    #[inline(always)]
    pub fn make_room(&mut self, last: usize) {
        let (wanted, stated) = (last + 1 + OVERSHOOT, self.tiling.last + 2 * OVERSHOOT);
        self.grid.for_each_plane(|plane| {
            if plane.len() < wanted {
                grow(plane, wanted, stated);
            }
        });
    }

    /// The tiles in a band, once the width is known.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.tiling.stride
    }

    /// Makes room for the next row's band, and empties its last tile from that row down, since no cell
    /// may reach there.
    #[inline(always)]
    pub fn prepare_band(&mut self) {
        let (last, kept) = (self.tile(0) + self.tiling.stride - 1, rows_above(self.next.row));
        self.make_room(last);
        self.grid.for_each_plane(|plane| plane[last] &= kept);
    }

    /// Takes the width from a row that has just been put down.
    pub fn end_row(&mut self, cols: usize) -> Result<(), Fault> {
        self.resize(Dimensions { cols: Some(cols), ..self.size })?;
        if cols.div_ceil(8) < self.tiling.stride {
            self.prepare_band();
        }
        self.next.row += 1;
        Ok(())
    }

    /// Takes the height from a layer that is complete, and empties the tiles after it.
    pub fn end_layer(&mut self) -> Result<(), Fault> {
        if self.size.rows.is_none() {
            self.resize(Dimensions { rows: Some(self.next.row), ..self.size })?;
        }
        let Tiling { stride, layer, .. } = self.tiling;
        let (written, following) =
            (self.next.layer * layer + self.next.row.div_ceil(8) * stride, (self.next.layer + 1) * layer);
        self.make_room(following);
        self.grid.for_each_plane(|plane| {
            // The gap is a few tiles at most, or none, so a call to `fill` would be slower.
            for tile in (written..following).step_by(2) {
                plane[tile..tile + 2].copy_from_slice(&[0; 2]);
            }
            plane[following] = 0;
        });
        self.next = Cell { layer: self.next.layer + 1, row: 0, col: 0 };
        Ok(())
    }

    pub fn finish(self) -> Ends {
        self.grid.set_size(self.size.layers, self.size.rows.unwrap_or(0), self.size.cols.unwrap_or(0));
        self.ends
    }

    /// Takes on other sides. The rows so far stay in place only if the width is the same.
    pub fn resize(&mut self, size: Dimensions) -> Result<(), Fault> {
        let (rows, cols) = (size.rows.unwrap_or(self.next.row + 1), size.cols.unwrap_or(0));
        if !Grid::fits(size.layers.saturating_mul(rows), cols) {
            return Err(Fault::TooLarge(MAX_CELLS));
        }
        (self.size, self.tiling) = (size, Tiling::new(size.layers, size.rows.unwrap_or(0), cols));
        Ok(())
    }
}

#[inline(never)]
fn grow(plane: &mut Vec<u64>, wanted: usize, stated: usize) {
    /// At most this many times the data read so far is reserved, whatever size the header states.
    const TRUST: usize = 32;
    if plane.capacity() < wanted {
        let room = if stated >= wanted { stated.min(wanted * TRUST) } else { wanted * 2 };
        plane.reserve_exact(room - plane.len());
    }
    plane.resize(wanted, 0);
}
