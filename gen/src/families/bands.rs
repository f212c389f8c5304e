//! What the wider snakes share: bands of rows, separated by walls with a gap at alternate ends.

use crate::Rng;
use crate::map::{Map, Orientation, Plan};
use rescue::Cell;

pub struct Bands {
    pub height: usize,
    pub gap: usize,
}

/// A cell of a band.
pub struct BandCell {
    /// From the top of the band.
    pub row: usize,
    pub col: usize,
    pub is_last_row: bool,
    /// Whether the band's gap lies in this column.
    pub is_above_gap: bool,
}

impl Bands {
    /// `is_open` must join a band's top corners to each other and to its gap.
    pub fn lay(
        self,
        rng: &mut Rng,
        orientation: Orientation,
        is_open: impl Fn(BandCell) -> bool + 'static,
    ) -> Map {
        let (Plan { rows, cols, .. }, Bands { height, gap }) = (orientation.plan, self);
        let split = move |row: usize| (row as u32 / (height as u32 + 1), row as u32 % (height as u32 + 1));
        let from_bend =
            move |band: u32, col: usize| if band.is_multiple_of(2) { cols - 1 - col } else { col };
        let drawing = move |cell: Cell| {
            let (band, row) = split(cell.row);
            let (row, is_above_gap) = (row as usize, from_bend(band, cell.col) < gap);
            let is_last_row = row + 1 == height || cell.row + 1 == rows;
            if row == height {
                is_above_gap
            } else {
                is_open(BandCell { row, col: cell.col, is_last_row, is_above_gap })
            }
        };
        orientation.lay(rng, drawing, [Cell::new(0, 0), Cell::new(rows - 1, from_bend(split(rows - 1).0, 0))])
    }
}
