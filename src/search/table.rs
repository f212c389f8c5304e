//! The distance of every cell of a map.

use crate::map::cell::Cell;
use crate::map::grid::Grid;
use crate::map::tiling::ones;

/// An entry is kept as a small number, so that its text can be looked up.
const WALL: u32 = 0;
const UNREACHED: u32 = 1;
const NO_STEPS: u32 = 2;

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
    pub(crate) fn of(stored: u32) -> Entry {
        match stored {
            WALL => Entry::Blocked,
            UNREACHED => Entry::Unreached,
            code => Entry::Steps((code - NO_STEPS) as usize),
        }
    }
}

/// The distance of every cell from the nearest start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    rows: usize,
    cols: usize,
    reached: usize,
    farthest: usize,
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
        self.coded_rows().map(|row| row.iter().copied().map(Entry::of))
    }

    /// Its rows, as the numbers that [`Entry::of`] takes.
    pub(crate) fn coded_rows(&self) -> std::slice::Chunks<'_, u32> {
        self.entries.chunks(self.cols.max(1))
    }

    /// Every entry is stored as a number below this one.
    pub(crate) fn code_limit(&self) -> u32 {
        (self.farthest as u32).saturating_add(NO_STEPS + 1)
    }

    /// Whether a distance was too large to keep, which can happen only with costs or turns. The entries of
    /// such a table are wrong.
    pub fn has_overflowed(&self) -> bool {
        self.farthest > (u32::MAX - NO_STEPS - 1) as usize
    }

    /// How many cells have a distance.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// Begins again, with no cell of `grid` reached.
    pub(super) fn reset(&mut self, grid: &Grid) {
        const PIECE: usize = 1 << 10;
        (self.rows, self.cols, self.reached, self.farthest) = (grid.rows(), grid.cols(), 0, 0);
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

    /// Gives a distance to `cells`, the bits of a tile whose first cell is `corner`. Distances never fall.
    #[inline(always)]
    pub(super) fn reach(&mut self, corner: Cell, cells: u64, steps: usize) {
        let (first, cols) = (self.index(corner), self.cols);
        for bit in ones(cells) {
            self.entries[first + bit % 8 * cols + bit / 8] = (steps as u32).wrapping_add(NO_STEPS);
        }
        (self.reached, self.farthest) = (self.reached + cells.count_ones() as usize, steps);
    }

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        (cell.layer * self.rows + cell.row) * self.cols + cell.col
    }
}
