//! What the wider snakes share: bands of rows, parted by walls with a door at either end by turns.

use crate::Rng;
use crate::map::{Map, Plan, Turn};
use rescue::Cell;

pub struct Bands {
    pub height: usize,
    pub door: usize,
}

/// A cell of a band.
pub struct Spot {
    /// From the top of the band.
    pub row: usize,
    pub col: usize,
    pub is_last_row: bool,
    /// Whether the band's door lies in this column.
    pub is_above_door: bool,
}

impl Bands {
    /// `is_open` must join a band's top corners to each other and to its door.
    pub fn lay(self, rng: &mut Rng, turn: Turn, is_open: impl Fn(Spot) -> bool + 'static) -> Map {
        let (Plan { rows, cols, .. }, Bands { height, door }) = (turn.plan, self);
        let split = move |row: usize| (row as u32 / (height as u32 + 1), row as u32 % (height as u32 + 1));
        let from_bend =
            move |band: u32, col: usize| if band.is_multiple_of(2) { cols - 1 - col } else { col };
        let drawing = move |cell: Cell| {
            let (band, row) = split(cell.row);
            let (row, is_above_door) = (row as usize, from_bend(band, cell.col) < door);
            let is_last_row = row + 1 == height || cell.row + 1 == rows;
            if row == height {
                is_above_door
            } else {
                is_open(Spot { row, col: cell.col, is_last_row, is_above_door })
            }
        };
        turn.lay(rng, drawing, [Cell::new(0, 0), Cell::new(rows - 1, from_bend(split(rows - 1).0, 0))])
    }
}
