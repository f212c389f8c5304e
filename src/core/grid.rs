//! The map, one bit a cell, and the words for moving about on it.
//!
//! A `u64` holds a tile of 8x8 cells: a byte per column, a bit per row, 1 for open. Eight rows of
//! text thus become a band of tiles without any shuffling, and one word reaches equally far in
//! both directions.
//!
//! ```text
//!  0  8 16 .. 56     band 0: tile 0,      tile 1, ..
//!  1  9 17 .. 57     band 1: tile stride, ..
//!  :           :     then one tile of wall, which stands in for all that lies above and below
//!  7 15 23 .. 63
//! ```
//!
//! Every band ends in at least one column of wall, so a step off either side needs no test.

/// The most rows, and the most columns, that a map may have.
pub const MAX_SIDE: usize = 100_000_000;
/// The most cells that a map may have. With padding, a cell's bit number still fits a `u32`.
pub const MAX_CELLS: usize = 2_000_000_000;
/// A limit that no route exceeds.
pub const NO_LIMIT: i64 = i64::MAX;

/// The bits of a tile's first row.
pub const TOP_ROW: u64 = 0x0101_0101_0101_0101;

/// A place on the map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted downwards.
    pub row: usize,
    /// Counted to the right.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub fn new(row: usize, col: usize) -> Cell {
        Cell { row, col }
    }

    /// The neighbour. A step off the top or the left gives a cell that is on no map.
    pub fn step(self, towards: Move) -> Cell {
        let by =
            |more: Move, less: Move| usize::from(towards == more).wrapping_sub(usize::from(towards == less));
        Cell {
            row: self.row.wrapping_add(by(Move::Down, Move::Up)),
            col: self.col.wrapping_add(by(Move::Right, Move::Left)),
        }
    }

    /// The steps to `other` on a map without walls.
    pub fn manhattan(self, other: Cell) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }
}

/// One step. `as u8` gives its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Move {
    /// To the next row.
    Down = b'D',
    /// To the next column.
    Right = b'R',
    /// To the row before.
    Up = b'U',
    /// To the column before.
    Left = b'L',
}

impl Move {
    /// The move that undoes this one.
    pub fn reverse(self) -> Move {
        match self {
            Move::Down => Move::Up,
            Move::Right => Move::Left,
            Move::Up => Move::Down,
            Move::Left => Move::Right,
        }
    }
}

/// The four moves by rank. Of all shortest routes, the first in this order is the one given.
pub type Order = [Move; 4];
/// Down, right, up, left.
pub const DEFAULT_ORDER: Order = [Move::Down, Move::Right, Move::Up, Move::Left];

/// A rectangle of open cells and walls.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// May be longer than the map needs, since it is reused.
    pub(crate) tiles: Vec<u64>,
}

impl Grid {
    /// Whether a map of this size is within [`MAX_SIDE`] and [`MAX_CELLS`].
    pub fn fits(rows: usize, cols: usize) -> bool {
        rows.max(cols) <= MAX_SIDE && rows as u64 * cols as u64 <= MAX_CELLS as u64
    }

    /// Tiles per band.
    pub(crate) fn stride(&self) -> usize {
        self.cols / 8 + 1
    }

    /// The tiles in use, the closing tile of wall included.
    pub(crate) fn tile_count(&self) -> usize {
        (self.rows + 7) / 8 * self.stride() + 1
    }

    /// The tile that holds `cell`, and its bit there.
    pub(crate) fn locate(&self, cell: Cell) -> (usize, u64) {
        let tile = cell.row / 8 * self.stride() + cell.col / 8;
        (tile, 1 << (cell.col % 8 * 8 + cell.row % 8))
    }
}

/// One question: can the goal be reached from the start within the limit?
#[derive(Clone, Debug, Default)]
pub struct Case {
    /// The map.
    pub grid: Grid,
    /// Where the route begins. On a wall or off the map, the case fails.
    pub start: Cell,
    /// Where the route ends. On a wall or off the map, the case fails.
    pub goal: Cell,
    /// The most steps allowed, or [`NO_LIMIT`]. A negative limit fails.
    pub limit: i64,
}
