//! The map: a plane of its open cells, and one more for each kind of mark that it has.

use crate::map::cell::Cell;
use crate::map::legend::Meaning;
use crate::map::square::{Mark, Square};
use crate::map::tiling::{Tiling, rows_above};

/// The most rows, the most columns and the most layers that a map may have.
pub const MAX_SIDE: usize = 100_000_000;
/// The most cells that a map may have. With padding, a cell's number still fits a `u32`.
pub const MAX_CELLS: usize = 2_000_000_000;

/// A rectangle of cells, or several such layers of one size.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    layers: usize,
    rows: usize,
    cols: usize,
    tiling: Tiling,
    /// Like each plane, this may be longer than the map needs, since it is reused.
    open: Vec<u64>,
    marked: Vec<(Mark, Vec<u64>)>,
}

impl Grid {
    /// Whether a flat map of this size is within [`MAX_SIDE`] and [`MAX_CELLS`].
    pub fn fits(rows: usize, cols: usize) -> bool {
        rows.max(cols) <= MAX_SIDE && rows as u64 * cols as u64 <= MAX_CELLS as u64
    }

    /// A flat map whose open cells are those for which `is_open` holds. It is asked row by row.
    ///
    /// # Panics
    /// Unless the size [`fits`](Grid::fits).
    pub fn from_fn(rows: usize, cols: usize, is_open: impl FnMut(Cell) -> bool) -> Grid {
        Grid::layered(1, rows, cols, is_open)
    }

    /// Like [`from_fn`](Grid::from_fn), with several layers.
    ///
    /// # Panics
    /// Unless the layers, laid one below the other, would [`fit`](Grid::fits).
    pub fn layered(layers: usize, rows: usize, cols: usize, mut is_open: impl FnMut(Cell) -> bool) -> Grid {
        assert!(Grid::fits(layers.saturating_mul(rows), cols), "the map is too large");
        let mut grid = Grid::default();
        grid.set_size(layers, rows, cols);
        grid.open = vec![0; grid.tiling.last + 1];
        grid.cells().for_each(|cell| {
            let (tile, bit) = grid.tiling.locate(cell);
            grid.open[tile] |= bit * u64::from(is_open(cell));
        });
        grid
    }

    /// 1 for a flat map.
    pub fn layers(&self) -> usize {
        self.layers
    }

    /// The height of a layer.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cells of all layers, walls included.
    pub fn cell_count(&self) -> usize {
        self.layers * self.rows * self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + 'static {
        let (last, mut next) = (self.last_cell(), Cell::default());
        (0..self.cell_count()).map(move |_| {
            let cell = next;
            next = match cell {
                Cell { col, .. } if col < last.col => Cell { col: col + 1, ..cell },
                Cell { row, .. } if row < last.row => Cell { row: row + 1, col: 0, ..cell },
                Cell { layer, .. } => Cell { layer: layer + 1, row: 0, col: 0 },
            };
            cell
        })
    }

    /// The bottom-right cell of the last layer. An empty map has none, and gives one that is off it.
    pub fn last_cell(&self) -> Cell {
        let last = |count: usize| count.wrapping_sub(1);
        Cell { layer: last(self.layers), row: last(self.rows), col: last(self.cols) }
    }

    /// Whether `cell` is on the map.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols && cell.layer < self.layers
    }

    /// Whether `cell` lies in the first or the last row or column.
    #[inline]
    pub fn is_on_edge(&self, cell: Cell) -> bool {
        let last = self.last_cell();
        self.contains(cell)
            && (cell.row == 0 || cell.col == 0 || cell.row == last.row || cell.col == last.col)
    }

    /// The cells of the first and the last row and column of each layer, some of them twice.
    pub fn edge(&self) -> impl Iterator<Item = Cell> + 'static {
        let (layers, last) = (self.layers, self.last_cell());
        let across = (0..self.cols).flat_map(move |col| [Cell::new(0, col), Cell::new(last.row, col)]);
        let down = (0..self.rows).flat_map(move |row| [Cell::new(row, 0), Cell::new(row, last.col)]);
        across.chain(down).flat_map(move |cell| (0..layers).map(move |layer| Cell { layer, ..cell }))
    }

    /// False for a wall, and for a cell off the map.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && {
            let (tile, bit) = self.tiling.locate(cell);
            self.open[tile] & bit != 0
        }
    }

    /// What `cell` holds. Off the map, that is a wall.
    #[inline]
    pub fn square(&self, cell: Cell) -> Square {
        self.meaning(cell).square()
    }

    /// What `cell` holds, and which of the symbols for that square it is written with.
    #[inline]
    pub fn meaning(&self, cell: Cell) -> Meaning {
        if !self.contains(cell) {
            return Square::Wall.into();
        }
        let (tile, bit) = self.tiling.locate(cell);
        let bare = if self.open[tile] & bit != 0 { Square::OPEN } else { Square::Wall };
        let marks = self.marked.iter().filter(|(_, plane)| plane[tile] & bit != 0);
        marks.fold(bare.into(), |meaning, &(mark, _)| meaning.with(mark))
    }

    /// Makes `cell` ordinary ground, or a wall.
    ///
    /// # Panics
    /// If `cell` is off the map.
    #[inline]
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        self.set_square(cell, if open { Square::OPEN } else { Square::Wall });
    }

    /// Puts a square on `cell`, or the meaning of one of its symbols.
    ///
    /// # Panics
    /// If `cell` is off the map, or the square's cost or kind is out of its range.
    #[inline]
    pub fn set_square(&mut self, cell: Cell, square: impl Into<Meaning>) {
        let meaning = square.into();
        assert!(self.contains(cell), "the cell is off the map");
        assert!(meaning.square().is_valid(), "the square is out of range");
        for mark in meaning.marks() {
            if self.marked(mark).is_none() {
                self.marked.push((mark, vec![0; self.tiling.last + 1]));
            }
        }
        let (tile, bit) = self.tiling.locate(cell);
        self.put(tile, bit, !bit, meaning);
    }

    /// How many cells have exactly this meaning.
    pub(crate) fn count(&self, meaning: Meaning) -> usize {
        if meaning.marks().any(|mark| self.marked(mark).is_none()) {
            return 0;
        }
        let select = |cells: u64, is_wanted: bool| if is_wanted { cells } else { !cells };
        let mut count = 0;
        for (tile, &open) in self.open().iter().enumerate() {
            let mut cells = select(open, meaning.square() != Square::Wall);
            for (mark, plane) in &self.marked {
                cells &= select(plane[tile], meaning.has(*mark));
            }
            count += cells.count_ones() as usize;
        }
        // The padding around the map looks like walls.
        let padding = 64 * self.open().len() - self.cell_count();
        count - if meaning == Square::Wall.into() { padding } else { 0 }
    }

    /// Sets `open` to the cells of one row from `first` on.
    ///
    /// # Panics
    /// Unless they are all on the map.
    pub fn read_row(&self, first: Cell, open: &mut [bool]) {
        assert!(self.contains(first) && open.len() <= self.cols - first.col, "the cells are off the map");
        let columns = |tile: u64| (tile >> (first.row % 8)).to_le_bytes().map(|column| column & 1 != 0);
        let (tiles, skip) = (&self.open[self.tiling.locate(first).0..], first.col % 8);
        let (head, body) = open.split_at_mut(open.len().min(8 - skip));
        head.copy_from_slice(&columns(tiles[0])[skip..][..head.len()]);
        let last = tiles[1 + body.len() / 8];
        let mut eights = body.chunks_exact_mut(8);
        eights.by_ref().zip(&tiles[1..]).for_each(|(eight, &tile)| eight.copy_from_slice(&columns(tile)));
        let tail = eights.into_remainder();
        tail.copy_from_slice(&columns(last)[..tail.len()]);
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        self.last_cell() == other.last_cell()
            && self.cells().all(|cell| self.meaning(cell) == other.meaning(cell))
    }
}

impl Eq for Grid {}

/// The planes, as searches read them.
impl Grid {
    pub(crate) fn tiling(&self) -> Tiling {
        self.tiling
    }

    pub(crate) fn open(&self) -> &[u64] {
        &self.open[..=self.tiling.last]
    }

    /// `None` if no cell can have this mark.
    #[inline]
    pub(crate) fn marked(&self, mark: Mark) -> Option<&[u64]> {
        self.marks().find(|entry| entry.0 == mark).map(|entry| entry.1)
    }

    #[inline]
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Mark, &[u64])> {
        let last = self.tiling.last;
        self.marked.iter().map(move |(mark, plane)| (*mark, &plane[..=last]))
    }
}

/// The planes, as a reader fills them: in reading order, over whatever the last map left.
impl Grid {
    /// Gives it a plane for each of `marks`, in that order, and for no other.
    #[inline(always)]
    pub(crate) fn keep_marks(&mut self, marks: &[Mark]) {
        if self.marked.len() != marks.len()
            || self.marked.iter().zip(marks).any(|(kept, mark)| kept.0 != *mark)
        {
            self.replace_marks(marks);
        }
    }

    #[cold]
    fn replace_marks(&mut self, marks: &[Mark]) {
        self.marked = marks.iter().map(|&mark| (mark, Vec::new())).collect();
    }

    pub(crate) fn set_size(&mut self, layers: usize, rows: usize, cols: usize) {
        (self.layers, self.rows, self.cols) = (layers, rows, cols);
        self.tiling = Tiling::new(layers, rows, cols);
    }

    /// Makes it a map of this size without walls.
    pub(crate) fn open_all(&mut self, layers: usize, rows: usize, cols: usize) {
        self.set_size(layers, rows, cols);
        self.marked.clear();
        self.open.clear();
        for layer in 1..=layers {
            for top in (0..rows).step_by(8) {
                let full = if rows - top < 8 { rows_above(rows) } else { !0 };
                let band_end = self.open.len() + self.tiling.stride;
                self.open.resize(self.open.len() + cols / 8, full);
                self.open.push(full & ((1 << (cols % 8 * 8)) - 1));
                self.open.resize(band_end, 0);
            }
            self.open.resize(layer * self.tiling.layer, 0);
        }
        self.open.push(0);
    }

    #[inline(always)]
    pub(crate) fn open_mut(&mut self) -> &mut Vec<u64> {
        &mut self.open
    }

    #[inline(always)]
    pub(crate) fn marked_mut(&mut self) -> impl Iterator<Item = &mut Vec<u64>> {
        self.marked.iter_mut().map(|entry| &mut entry.1)
    }

    #[inline(always)]
    pub(crate) fn for_each_plane(&mut self, mut change: impl FnMut(&mut Vec<u64>)) {
        change(&mut self.open);
        self.marked_mut().for_each(change);
    }

    /// Puts `square` on the next cell, which lies in `tile`. A cell in a tile's first column also clears the
    /// rest of its row, and the rows below.
    pub(crate) fn append(&mut self, tile: usize, cell: Cell, square: impl Into<Meaning>) {
        let kept = if cell.col.is_multiple_of(8) { rows_above(cell.row) } else { !0 };
        self.put(tile, 1 << (cell.col % 8 * 8 + cell.row % 8), kept, square.into());
    }

    #[inline]
    fn put(&mut self, tile: usize, bit: u64, kept: u64, meaning: Meaning) {
        self.open[tile] = self.open[tile] & kept | (bit * u64::from(meaning.square() != Square::Wall));
        for (mark, plane) in &mut self.marked {
            plane[tile] = plane[tile] & kept | (bit * u64::from(meaning.has(*mark)));
        }
    }
}
