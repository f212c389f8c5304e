//! Draws a grid as the plain searches see it: one flat array of symbols, with a margin round
//! each layer and a whole layer of margin before the first and after the last.

use crate::map::cell::{Cell, Move, Moves, Order};
use crate::map::query::Query;
use crate::map::square::Mark;

/// As far as any move leaps.
const MARGIN: usize = 2;

/// The symbol of the margin. Any other is a cost in the low bits, and flags above.
pub const OUTSIDE: u8 = 0;
pub const COST: u8 = 0x0f;
const WALL: u8 = COST;
const OPEN: u8 = 0x10;
pub const GOAL: u8 = 0x20;
pub const LIFT: u8 = 0x40;
pub const FIRE: u8 = 0x80;

pub fn is_open(symbol: u8) -> bool {
    symbol & OPEN != 0
}

#[derive(Default)]
pub struct Drawing {
    pub map: Vec<u8>,
    /// A row with its margin.
    pub width: usize,
    /// A layer with its margin, or 0 on a flat map.
    pub layer_size: usize,
    /// The walker's moves by rank, and what each adds to an index.
    pub moves: Vec<Move>,
    pub offsets: Vec<isize>,
    row: Vec<bool>,
}

impl Drawing {
    pub fn draw(&mut self, query: &Query, order: Order) {
        let grid = query.grid();
        self.width = grid.cols() + MARGIN;
        self.layer_size = if grid.layers() > 1 { (grid.rows() + MARGIN) * self.width } else { 0 };
        let end = self.index(Cell { layer: grid.layers(), row: grid.rows() + MARGIN, col: 0 });
        self.map.clear();
        self.map.resize(end, OUTSIDE);
        self.row.resize(grid.cols(), false);
        for layer in 0..grid.layers() {
            for first in (0..grid.rows()).map(|row| Cell { layer, row, col: 0 }) {
                grid.read_row(first, &mut self.row);
                let index = self.index(first);
                for (symbol, &is_open) in self.map[index..].iter_mut().zip(&self.row) {
                    *symbol = if is_open { OPEN | 1 } else { WALL };
                }
            }
        }
        self.draw_marks(query);
        self.list_moves(query, order);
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

    /// The index of the first cell.
    fn origin(&self) -> usize {
        self.layer_size + MARGIN * self.width + MARGIN
    }

    fn draw_marks(&mut self, query: &Query) {
        let grid = query.grid();
        for (mark, plane) in grid.marks() {
            let (kept, added) = match mark {
                Mark::Start | Mark::Synonym(_) => continue,
                Mark::Goal => (!0, GOAL),
                Mark::Fire => (!0, FIRE),
                Mark::Lift => (!0, LIFT),
                Mark::Cost(cost) => (!COST, cost),
            };
            for (tile, &cells) in plane.iter().enumerate().filter(|(_, cells)| **cells != 0) {
                for cell in grid.tiling().cells(tile, cells) {
                    let index = self.index(cell);
                    self.map[index] = self.map[index] & kept | added;
                }
            }
        }
    }

    fn list_moves(&mut self, query: &Query, order: Order) {
        self.moves.clear();
        self.moves.extend(query.moves());
        if query.rules().moves() == Moves::Four {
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
