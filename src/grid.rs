//! The parts of [`Grid`] and [`Case`] that a submission has no use for.

use crate::{Case, Cell, Grid, NO_LIMIT};

impl Grid {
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

    /// The cell with this bit number: 64 times its tile, plus its place there.
    #[inline]
    pub(crate) fn cell_at(&self, number: u32) -> Cell {
        let (column, band) = (number / 8, self.stride() as u32 * 8);
        Cell::new((column / band * 8 + number % 8) as usize, (column % band) as usize)
    }

    /// Sets `open` to the cells of one row from `first` on, which must all be on the map.
    pub fn read_row(&self, first: Cell, open: &mut [bool]) {
        let (mut tile, skip) = (self.locate(first).0, first.col % 8);
        let mut columns = || {
            tile += 1;
            (self.tiles[tile - 1] >> (first.row % 8)).to_le_bytes().map(|column| column & 1 != 0)
        };
        let (head, body) = open.split_at_mut(open.len().min(8 - skip));
        head.copy_from_slice(&columns()[skip..][..head.len()]);
        let (eights, tail) = body.as_chunks_mut::<8>();
        eights.iter_mut().for_each(|eight| *eight = columns());
        if !tail.is_empty() {
            tail.copy_from_slice(&columns()[..tail.len()]);
        }
    }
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
