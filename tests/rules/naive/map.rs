//! One case as its symbols and numbers. A cell is its index in reading order.
//!
//! `#` is a wall, `S` a start, `P` a goal, `L` a lift and `!` a fire. A digit is ground that costs that much.

use super::problem::{End, Layout, Problem, Question};

pub const KEYS: &str = "abcdefghij";
pub const DOORS: &str = "ABCDEFGHIJ";
pub const PORTALS: &str = "xy";
/// A limit that no route on these maps comes near.
pub const FAR: i64 = 1_000_000_000;

/// A layer, a row and a column, or what a move adds to them.
pub type Vector = [i64; 3];

#[derive(Clone, Debug)]
pub struct Map {
    pub problem: Problem,
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<u8>,
    pub limit: i64,
    /// It counts if the problem has breaks.
    pub breaks: usize,
    /// They count where that end is given by numbers.
    pub start: usize,
    pub goal: usize,
}

impl Map {
    pub fn layers(&self) -> usize {
        self.cells.len() / (self.rows * self.cols)
    }

    pub fn place(&self, cell: usize) -> Vector {
        let (line, col) = (cell / self.cols, cell % self.cols);
        [(line / self.rows) as i64, (line % self.rows) as i64, col as i64]
    }

    pub fn cell(&self, [layer, row, col]: Vector) -> Option<usize> {
        let is_inside = |index: i64, size: usize| 0 <= index && index < size as i64;
        let cell = (layer * self.rows as i64 + row) * self.cols as i64 + col;
        (is_inside(row, self.rows) && is_inside(col, self.cols) && is_inside(cell, self.cells.len()))
            .then_some(cell as usize)
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.cells[cell] != b'#'
    }

    /// Which of `symbols` the cell holds.
    pub fn kind(&self, cell: usize, symbols: &str) -> Option<usize> {
        symbols.bytes().position(|symbol| symbol == self.cells[cell])
    }

    pub fn is_within_limit(&self, cost: i64) -> bool {
        if self.problem.is_strict { cost < self.limit } else { cost <= self.limit }
    }

    pub fn is_start(&self, cell: usize) -> bool {
        self.is_open(cell)
            && match self.problem.start {
                End::Symbol | End::Many => self.cells[cell] == b'S',
                End::Numbers => cell == self.start,
                _ => cell == 0,
            }
    }

    pub fn is_goal(&self, cell: usize) -> bool {
        self.is_open(cell)
            && match self.problem.goal {
                End::Symbol | End::Many => self.cells[cell] == b'P',
                End::Numbers => cell == self.goal,
                End::Corner => cell == self.cells.len() - 1,
                End::Fixed => cell == 0,
                End::Border => self.is_on_edge(cell),
                End::Exit => self.is_on_edge(cell) && !self.is_start(cell),
                End::All => true,
            }
    }

    fn is_on_edge(&self, cell: usize) -> bool {
        let (row, col) = (cell / self.cols, cell % self.cols);
        row == 0 || col == 0 || row == self.rows - 1 || col == self.cols - 1
    }

    /// Whether each end that is one cell, and is stated or used, is open.
    pub fn has_open_ends(&self) -> bool {
        let Problem { start, goal, question, .. } = self.problem;
        let is_open = |end: End, stated: usize, corner: usize, is_used: bool| match end {
            End::Numbers => self.is_open(stated),
            End::Corner if is_used => self.is_open(corner),
            End::Fixed if is_used => self.is_open(0),
            _ => true,
        };
        is_open(start, self.start, 0, question != Question::Regions)
            && is_open(goal, self.goal, self.cells.len() - 1, self.problem.seeks_goal())
    }

    /// As an input file has it.
    pub fn text(&self) -> String {
        let Problem { layout, start, goal, has_breaks, .. } = self.problem;
        let numbers: [(bool, &[i64]); 5] = [
            (layout == Layout::Layers, &[self.layers() as i64]),
            (true, &[self.rows as i64, self.cols as i64, self.limit]),
            (has_breaks, &[self.breaks as i64]),
            (start == End::Numbers, &self.place(self.start)[1..]),
            (goal == End::Numbers, &self.place(self.goal)[1..]),
        ];
        let numbers = numbers.iter().filter(|part| part.0).flat_map(|part| part.1);
        let mut text = numbers.map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
        for row in self.cells.chunks(self.cols).filter(|_| layout != Layout::NoMap) {
            text += str::from_utf8(row).unwrap();
            text.push('\n');
        }
        text
    }
}
