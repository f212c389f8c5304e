//! The map as one flat array, so that a cell is an index and a move is an offset.
//! A margin lies all round it, and no move needs to ask whether it leaves the map.

/// The symbol of the margin.
pub const OUTSIDE: u8 = 0;
/// As far as any move leaps.
const MARGIN: usize = 2;

#[derive(Default)]
pub struct Maze {
    pub symbols: Vec<u8>,
    /// A row and the margin after it.
    width: usize,
}

impl Maze {
    /// Makes room for a map, in the memory of the last one.
    pub fn reset(&mut self, rows: usize, cols: usize) {
        self.width = cols + MARGIN;
        self.symbols.clear();
        self.symbols.resize(self.cell(rows + MARGIN, 0), OUTSIDE);
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u8] {
        let first = self.cell(row, 0);
        &mut self.symbols[first..first + self.width - MARGIN]
    }

    pub fn cell(&self, row: usize, col: usize) -> usize {
        (row + MARGIN) * self.width + MARGIN + col
    }

    /// The row and the column of a cell.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        let cell = cell - self.cell(0, 0);
        (cell / self.width, cell % self.width)
    }

    /// What a move by these rows and columns adds to a cell.
    pub fn offset(&self, rows: isize, cols: isize) -> isize {
        rows * self.width as isize + cols
    }
}

/// Where a move from `cell` lands.
pub fn step(cell: usize, offset: isize) -> usize {
    cell.wrapping_add(offset as usize)
}
