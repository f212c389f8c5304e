//! Model rows for the packer to compare text with.
//!
//! Each shows the last `LANES` + 1 cells of a row and its ending. Before those, any group of `LANES` cells
//! looks like the first. So 32 bytes from the right place in a template serve for any part of any row.

use crate::read::pattern::{MAX_PART, Pattern};
use crate::simd::pick::NO_LANE;

/// The bytes in a vector, and the cells that are stored at once.
pub const LANES: usize = 32;
/// Longer than any template. A power of two, so that a mask replaces the bounds check.
const LENGTH: usize = (2 * LANES * (MAX_PART + 1)).next_power_of_two();

/// 32 bytes of each of the four templates.
pub struct View<'a> {
    /// If all its cells were open.
    pub open: &'a [u8],
    /// If they were all walls.
    pub wall: &'a [u8],
    /// All ones for a cell.
    pub is_cell: &'a [u8],
    /// All ones up to the end of the line.
    pub is_in_row: &'a [u8],
}

pub struct Templates {
    /// In the order of a view's fields.
    rows: Box<[[u8; LENGTH + LANES]; 4]>,
    /// Where the cells end.
    cells_end: usize,
    /// For each vector of a group's text, the lane of it in which each of the group's cells stands.
    picks: Vec<u8>,
}

impl Templates {
    pub fn new() -> Templates {
        Templates { rows: Box::new([[0; LENGTH + LANES]; 4]), cells_end: 0, picks: Vec::new() }
    }

    pub fn draw(&mut self, pattern: &Pattern, open: u8, wall: u8) {
        // The cell, and what stands for the bytes between cells if not themselves.
        let models = [(open, None), (wall, None), (0xff, Some(0)), (0xff, Some(0xff))];
        self.cells_end = pattern.width(LANES + 1);
        for (row, (cell, between)) in self.rows.iter_mut().zip(models) {
            let cells = (0..=LANES).flat_map(|col| {
                let after = if col < LANES { &pattern.separator } else { &pattern.ending };
                std::iter::once(cell).chain(after.iter().map(move |&byte| between.unwrap_or(byte)))
            });
            let used = &mut row[..self.cells_end + 2 * (MAX_PART + LANES)];
            used.iter_mut().zip(cells.chain(std::iter::repeat(0))).for_each(|(slot, byte)| *slot = byte);
        }
        self.picks.clear();
        self.picks.resize(LANES * pattern.step(), NO_LANE);
        for (col, at) in (0..LANES).map(|col| (col, col * pattern.step())) {
            self.picks[at - at % LANES + col] = (at % LANES) as u8;
        }
    }

    /// Which lanes hold cells in the vector `skipped` bytes into a group.
    #[inline(always)]
    pub fn picks(&self, skipped: usize) -> &[u8] {
        &self.picks[skipped..]
    }

    /// The place that matches the group of cells `at` bytes into a row, whose cells take `width` bytes.
    #[inline(always)]
    pub fn place(&self, at: usize, width: usize) -> usize {
        (at + self.cells_end).saturating_sub(width)
    }

    #[inline(always)]
    pub fn view(&self, place: usize) -> View<'_> {
        let row = |index: usize| &self.rows[index][place % LENGTH..][..LANES];
        View { open: row(0), wall: row(1), is_cell: row(2), is_in_row: row(3) }
    }
}
