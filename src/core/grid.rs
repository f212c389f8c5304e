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

use std::cmp::Ordering;

/// The most rows, and the most columns, that a map may have.
pub const MAX_SIDE: usize = 100_000_000;
/// The most cells that a map may have. With padding, a cell's bit number still fits a `u32`.
pub const MAX_CELLS: usize = 2_000_000_000;
/// A limit that no route exceeds.
pub const NO_LIMIT: i64 = i64::MAX;

/// A place on the map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    #[inline]
    pub fn step(self, towards: Move) -> Cell {
        let by = |more: Move, less: Move| {
            usize::from(towards == more).wrapping_sub(usize::from(towards == less))
        };
        Cell {
            row: self.row.wrapping_add(by(Move::Down, Move::Up)),
            col: self.col.wrapping_add(by(Move::Right, Move::Left)),
        }
    }

    /// A move that gets closer to `other`, vertical if any is.
    pub fn move_towards(self, other: Cell) -> Move {
        match (other.row.cmp(&self.row), other.col > self.col) {
            (Ordering::Greater, _) => Move::Down,
            (Ordering::Less, _) => Move::Up,
            (Ordering::Equal, true) => Move::Right,
            (Ordering::Equal, false) => Move::Left,
        }
    }

    /// The steps to `other` on a map without walls.
    #[inline]
    pub fn manhattan(self, other: Cell) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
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
    #[inline]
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

    /// A map whose open cells are those for which `is_open` holds. It is asked row by row.
    ///
    /// # Panics
    /// Unless the size [`fits`](Grid::fits).
    pub fn from_fn(rows: usize, cols: usize, mut is_open: impl FnMut(Cell) -> bool) -> Grid {
        assert!(Grid::fits(rows, cols), "the map is too large");
        let mut grid = Grid { rows, cols, tiles: Vec::new() };
        grid.tiles.resize(grid.tile_count(), 0);
        for row in 0..rows {
            for col in 0..cols {
                let (tile, bit) = grid.locate(Cell { row, col });
                grid.tiles[tile] |= bit * u64::from(is_open(Cell { row, col }));
            }
        }
        grid
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `cell` is on the map.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// False for a wall, and for a cell off the map.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && {
            let (tile, bit) = self.locate(cell);
            self.tiles[tile] & bit != 0
        }
    }

    /// Opens `cell`, or makes it a wall.
    ///
    /// # Panics
    /// If `cell` is off the map.
    #[inline]
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        assert!(self.contains(cell), "the cell is off the map");
        let (tile, bit) = self.locate(cell);
        self.tiles[tile] = self.tiles[tile] & !bit | (bit * u64::from(open));
    }

    pub(crate) fn copy_from(&mut self, other: &Grid) {
        (self.rows, self.cols) = (other.rows, other.cols);
        self.tiles.clear();
        self.tiles.extend(other.tiles.iter().take(other.tile_count()));
    }

    /// Tiles per band.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.cols / 8 + 1
    }

    /// The tiles in use, the closing tile of wall included.
    #[inline]
    pub(crate) fn tile_count(&self) -> usize {
        (self.rows + 7) / 8 * self.stride() + 1
    }

    /// The tile that holds `cell`, and its bit there.
    #[inline]
    pub(crate) fn locate(&self, cell: Cell) -> (usize, u64) {
        let tile = cell.row / 8 * self.stride() + cell.col / 8;
        (tile, 1 << (cell.col % 8 * 8 + cell.row % 8))
    }

    /// The cell with this bit number: 64 times its tile, plus its place there.
    #[inline]
    pub(crate) fn cell_at(&self, number: u32) -> Cell {
        let (column, band) = (number / 8, self.stride() as u32 * 8);
        Cell::new((column / band * 8 + number % 8) as usize, (column % band) as usize)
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

impl Case {
    /// A case without a limit.
    pub fn new(grid: Grid, start: Cell, goal: Cell) -> Case {
        Case { grid, start, goal, limit: NO_LIMIT }
    }

    pub(crate) fn copy_from(&mut self, other: &Case) {
        self.grid.copy_from(&other.grid);
        (self.start, self.goal, self.limit) = (other.start, other.goal, other.limit);
    }
}
