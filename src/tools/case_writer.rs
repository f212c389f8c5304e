//! Writes cases in a format's one strict layout.

use crate::{Case, Cell, Format, Framing, Word};
use std::collections::VecDeque;
use std::io::{self, Write};

/// How much text is gathered before it is written, and the most cells asked for at once.
const BLOCK: usize = 1 << 16;

/// A case without its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
    /// Where the route begins.
    pub start: Cell,
    /// Where the route ends.
    pub goal: Cell,
    /// The most steps allowed.
    pub limit: i64,
}

impl Outline {
    /// The outline of `case`.
    pub fn of(case: &Case) -> Outline {
        let Case { ref grid, start, goal, limit } = *case;
        Outline { rows: grid.rows(), cols: grid.cols(), start, goal, limit }
    }
}

/// Writes a test file, case by case. Its memory does not grow with the maps.
pub struct CaseWriter<'a, W> {
    format: &'a Format,
    marks: [Option<u8>; 2],
    sink: W,
    text: Vec<u8>,
    open: Vec<bool>,
    is_first: bool,
    /// What to write for the next `_` fields, before falling back on 0.
    pub(crate) ignored: VecDeque<i64>,
}

impl<'a, W: Write> CaseWriter<'a, W> {
    /// Begins a file that will hold `cases` cases.
    pub fn new(format: &'a Format, cases: u64, sink: W) -> Self {
        let text = if format.takes_count() { format!("{cases}\n").into() } else { Vec::new() };
        let marks = format.marks();
        CaseWriter { format, marks, sink, text, open: Vec::new(), is_first: true, ignored: VecDeque::new() }
    }

    /// Writes `case`.
    ///
    /// # Errors
    /// If the sink fails.
    pub fn write(&mut self, case: &Case) -> io::Result<()> {
        self.write_with(Outline::of(case), |first, open| case.grid.read_row(first, open))
    }

    /// Writes a case whose map `fill` gives piece by piece, in reading order: it gets a cell, and
    /// says which cells are open from there to the right.
    ///
    /// # Errors
    /// If the sink fails.
    pub fn write_with(
        &mut self,
        outline: Outline,
        mut fill: impl FnMut(Cell, &mut [bool]),
    ) -> io::Result<()> {
        let format = self.format;
        let needs_gap = !format.states_height();
        if !std::mem::take(&mut self.is_first) && needs_gap && format.footer.is_empty() {
            self.text.push(b'\n');
        }
        self.numbers(&format.header, outline)?;
        self.open.resize(outline.cols.min(BLOCK), false);
        for row in 0..outline.rows {
            for col in (0..outline.cols).step_by(BLOCK) {
                let length = BLOCK.min(outline.cols - col);
                fill(Cell::new(row, col), &mut self.open[..length]);
                self.cells(Cell::new(row, col), length, outline);
                if self.text.len() >= BLOCK {
                    self.flush()?;
                }
            }
        }
        if needs_gap && !format.footer.is_empty() {
            self.text.push(b'\n');
        }
        self.numbers(&format.footer, outline)
    }

    /// Ends the file, and gives the sink back.
    ///
    /// # Errors
    /// If the sink fails.
    pub fn finish(mut self) -> io::Result<W> {
        if self.format.framing == Framing::Zeros {
            for line in &self.format.header {
                writeln!(self.text, "{}", vec!["0"; line.len()].join(" "))?;
            }
        }
        self.flush()?;
        self.sink.flush()?;
        Ok(self.sink)
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.text)?;
        self.text.clear();
        Ok(())
    }

    fn cells(&mut self, first: Cell, length: usize, outline: Outline) {
        let (open, wall) = (self.format.open[0], self.format.wall[0]);
        let symbols = self.open[..length].iter().map(|&is_open| if is_open { open } else { wall });
        let (from, step) = (self.text.len(), 1 + usize::from(self.format.rules.spaced));
        if step == 1 {
            self.text.extend(symbols);
        } else {
            self.text.extend(symbols.flat_map(|symbol| [symbol, b' ']));
        }
        for (mark, end) in self.marks.into_iter().zip([outline.start, outline.goal]) {
            let place = end.col.wrapping_sub(first.col);
            if let Some(mark) = mark.filter(|_| end.row == first.row && place < length) {
                self.text[from + place * step] = mark;
            }
        }
        if first.col + length == outline.cols {
            self.text.truncate(self.text.len() + 1 - step);
            self.text.push(b'\n');
        }
    }

    fn numbers(&mut self, lines: &[Vec<Word>], outline: Outline) -> io::Result<()> {
        let base = self.format.base;
        for line in lines {
            for (index, word) in line.iter().enumerate() {
                let number = match word {
                    Word::Rows | Word::Size => outline.rows as i64,
                    Word::Cols => outline.cols as i64,
                    Word::Limit => outline.limit,
                    Word::StartRow => (outline.start.row + base) as i64,
                    Word::StartCol => (outline.start.col + base) as i64,
                    Word::GoalRow => (outline.goal.row + base) as i64,
                    Word::GoalCol => (outline.goal.col + base) as i64,
                    Word::Ignored => self.ignored.pop_front().unwrap_or(0),
                };
                write!(self.text, "{number}")?;
                self.text.push(if index + 1 == line.len() { b'\n' } else { b' ' });
            }
        }
        Ok(())
    }
}
