//! A grid as the simple searches see it: one flat array of symbols, with a margin around each layer and a
//! whole layer of margin before the first and after the last.

use super::border;
use crate::map::cell::{Cell, Move, Moves, Order};
use crate::map::query::Query;
use crate::map::rules::Goals;
use crate::map::square::{MAX_COST, Mark};

pub const OUTSIDE: u8 = 0;
pub const WALL: u8 = 1;
pub const LIFT: u8 = 2;
pub const FIRE: u8 = 3;
/// Each of these begins a range of symbols, to which a cost or a kind is added.
pub const GROUND: u8 = 0x10;
pub const GOAL: u8 = 0x20;
pub const KEY: u8 = 0x30;
pub const DOOR: u8 = 0x40;
pub const PORTAL: u8 = 0x80;
const ADDED: u8 = 0x0f;

pub fn is_open(symbol: u8) -> bool {
    symbol > WALL
}

/// Whether `symbol` is in the range that `first` begins. Not for portals, whose range is longer.
pub fn is_among(first: u8, symbol: u8) -> bool {
    symbol & !ADDED == first
}

/// What entering a cell with this symbol costs.
pub fn cost(symbol: u8) -> u8 {
    if is_among(GROUND, symbol) || is_among(GOAL, symbol) { (symbol & ADDED).min(MAX_COST) } else { 1 }
}

#[derive(Default)]
pub struct FlatMap {
    pub symbols: Vec<u8>,
    /// The walker's moves in order of preference, and what each adds to an index.
    pub moves: Vec<Move>,
    pub offsets: Vec<isize>,
    /// The query's goal, if it has just one and that is open.
    pub goal: Option<usize>,
    /// The cells of margin: as many as the longest move.
    margin: usize,
    /// A row with its margin.
    width: usize,
    /// A layer with its margin, or 0 on a flat map.
    layer_size: usize,
    row: Vec<bool>,
}

impl FlatMap {
    pub fn fill(&mut self, query: &Query, order: Order) {
        let grid = query.grid();
        self.margin = if query.rules().moves() == Moves::Knight { 2 } else { 1 };
        self.width = grid.cols() + self.margin;
        self.layer_size = if grid.layers() > 1 { (grid.rows() + self.margin) * self.width } else { 0 };
        let end = self.index(Cell { layer: grid.layers(), row: grid.rows() + self.margin, col: 0 });
        self.symbols.clear();
        self.symbols.resize(end, OUTSIDE);
        self.row.resize(grid.cols(), false);
        for layer in 0..grid.layers() {
            for first in (0..grid.rows()).map(|row| Cell { layer, row, col: 0 }) {
                grid.read_row(first, &mut self.row);
                let index = self.index(first);
                for (symbol, &is_open) in self.symbols[index..].iter_mut().zip(&self.row) {
                    *symbol = if is_open { GROUND + 1 } else { WALL };
                }
            }
        }
        self.add_marks(query);
        self.list_moves(query, order);
        let has_goal = query.rules().goals() == Goals::One && grid.is_open(query.goal());
        self.goal = has_goal.then(|| self.index(query.goal()));
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.origin() + cell.layer * self.layer_size + cell.row * self.width + cell.col
    }

    pub fn cell(&self, index: usize) -> Cell {
        let index = index - self.origin();
        let layer = index.checked_div(self.layer_size).unwrap_or(0);
        let in_layer = index - layer * self.layer_size;
        Cell { layer, row: in_layer / self.width, col: in_layer % self.width }
    }

    /// Whether a route of `query` may end at `index`.
    #[inline(always)]
    pub fn is_goal(&self, query: &Query, index: usize) -> bool {
        match query.rules().goals() {
            Goals::One | Goals::All => Some(index) == self.goal,
            Goals::Marked => is_among(GOAL, self.symbols[index]),
            Goals::Border | Goals::Exit => {
                border::is_on_edge(&self.symbols, self.width, OUTSIDE, index)
                    && query.is_goal(self.cell(index))
            }
        }
    }

    /// The index of the first cell.
    fn origin(&self) -> usize {
        self.layer_size + self.margin * self.width + self.margin
    }

    fn add_marks(&mut self, query: &Query) {
        let (grid, keys) = (query.grid(), query.rules().keys());
        for (mark, plane) in grid.marks() {
            // A goal may have a cost too, so each of those marks keeps the other's bits.
            let (kept, added) = match mark {
                Mark::Goal => (ADDED, GOAL),
                Mark::Cost(cost) => (!ADDED, cost),
                Mark::Fire => (0, FIRE),
                Mark::Lift => (0, LIFT),
                Mark::Key(kind) if kind < keys => (0, KEY + kind),
                Mark::Door(kind) if kind < keys => (0, DOOR + kind),
                Mark::Portal(kind) => (0, PORTAL + kind),
                Mark::Start | Mark::Key(_) | Mark::Door(_) | Mark::Synonym(_) => continue,
            };
            for (tile, &cells) in plane.iter().enumerate().filter(|(_, cells)| **cells != 0) {
                for cell in grid.tiling().cells(tile, cells) {
                    let index = self.index(cell);
                    self.symbols[index] = self.symbols[index] & kept | added;
                }
            }
        }
    }

    fn list_moves(&mut self, query: &Query, order: Order) {
        self.moves.clear();
        self.moves.extend(query.moves());
        // Turns are counted between moves in the default order, in which each move is a quarter turn from the
        // last.
        if query.rules().moves() == Moves::Four && !query.rules().has_turns() {
            self.moves[..order.len()].copy_from_slice(&order);
        }
        let offset = |towards: &Move| {
            let (layers, rows, cols) = towards.leap();
            layers * self.layer_size as isize + rows * self.width as isize + cols
        };
        self.offsets.clear();
        self.offsets.extend(self.moves.iter().map(offset));
    }
}
