//! The distance of every cell of a map.

use crate::map::cell::Cell;
use crate::map::grid::Grid;

const WALL: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

/// What a table says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// It is a wall.
    Blocked,
    /// It is open, but no start reaches it within the limit.
    Unreached,
    /// The nearest start is this many steps away.
    Steps(usize),
}

impl Entry {
    #[inline(always)]
    fn of(stored: u32) -> Entry {
        match stored {
            WALL => Entry::Blocked,
            UNREACHED => Entry::Unreached,
            steps => Entry::Steps(steps as usize),
        }
    }
}

/// The distance of every cell from the nearest start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    rows: usize,
    cols: usize,
    reached: usize,
    /// In reading order.
    entries: Vec<u32>,
}

impl Table {
    /// A cell off the map counts as a wall.
    pub fn entry(&self, cell: Cell) -> Entry {
        let is_in_layer = cell.row < self.rows && cell.col < self.cols && cell.layer < self.entries.len();
        let stored = is_in_layer.then(|| self.entries.get(self.index(cell))).flatten();
        stored.map_or(Entry::Blocked, |&stored| Entry::of(stored))
    }

    /// Its rows, layer after layer.
    pub fn rows(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Entry>> {
        self.entries.chunks(self.cols.max(1)).map(|row| row.iter().copied().map(Entry::of))
    }

    /// How many cells have a distance.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// Begins again, with no cell of `grid` reached.
    pub(super) fn reset(&mut self, grid: &Grid) {
        const PIECE: usize = 1 << 10;
        (self.rows, self.cols, self.reached) = (grid.rows(), grid.cols(), 0);
        self.entries.clear();
        self.entries.reserve_exact(grid.cell_count());
        let mut open = [false; PIECE];
        for (layer, row) in (0..grid.layers()).flat_map(|layer| (0..grid.rows()).map(move |row| (layer, row)))
        {
            for col in (0..grid.cols()).step_by(PIECE) {
                let open = &mut open[..PIECE.min(grid.cols() - col)];
                grid.read_row(Cell { layer, row, col }, open);
                self.entries.extend(open.iter().map(|&is_open| if is_open { UNREACHED } else { WALL }));
            }
        }
    }

    #[inline(always)]
    pub(super) fn reach(&mut self, cell: Cell, steps: usize) {
        let index = self.index(cell);
        self.entries[index] = steps as u32;
        self.reached += 1;
    }

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        (cell.layer * self.rows + cell.row) * self.cols + cell.col
    }
}
