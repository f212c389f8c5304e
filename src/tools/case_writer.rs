//! Writes cases in a format's one strict layout.

use crate::{Case, Cell, Format, Framing, Word};
use std::collections::VecDeque;
use std::io::{self, Write};

/// How much text is gathered before it is written, and the most cells asked for at once.
const BLOCK: usize = 1 << 16;

const END_ON_WALL: &str = "an end is on a wall, which its symbol would open";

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
    announced: u64,
    written: u64,
    /// What to write for the next `_` fields, before falling back on 0.
    pub(crate) ignored: VecDeque<i64>,
}

impl<'a, W: Write> CaseWriter<'a, W> {
    /// Begins a file that will hold `cases` cases.
    pub fn new(format: &'a Format, cases: u64, sink: W) -> Self {
        let text = if format.takes_count() { format!("{cases}\n").into() } else { Vec::new() };
        let marks = format.marks();
        CaseWriter {
            format,
            marks,
            sink,
            text,
            open: Vec::new(),
            announced: cases,
            written: 0,
            ignored: VecDeque::new(),
        }
    }

    /// Writes `case`.
    ///
    /// # Errors
    /// If the sink fails. With [`io::ErrorKind::InvalidInput`], and without writing anything, if the
    /// format cannot state this very case or the file has no room for another.
    pub fn write(&mut self, case: &Case) -> io::Result<()> {
        for (mark, end) in self.marks.into_iter().zip([case.start, case.goal]) {
            refuse(mark.is_some() && case.grid.contains(end) && !case.grid.is_open(end), END_ON_WALL)?;
        }
        self.write_with(Outline::of(case), |first, open| case.grid.read_row(first, open))
    }

    /// Writes a case whose map `fill` gives piece by piece, in reading order: it gets a cell, and
    /// says which cells are open from there to the right.
    ///
    /// # Errors
    /// As [`write`](Self::write), but an end on a wall shows only once its row has begun.
    pub fn write_with(
        &mut self,
        outline: Outline,
        mut fill: impl FnMut(Cell, &mut [bool]),
    ) -> io::Result<()> {
        let format = self.format;
        self.check(outline)?;
        self.written += 1;
        let needs_gap = !format.states_height();
        if self.written > 1 && needs_gap && format.footer.is_empty() {
            self.text.push(b'\n');
        }
        self.numbers(&format.header, outline)?;
        self.open.resize(outline.cols.min(BLOCK), false);
        for row in 0..outline.rows {
            for col in (0..outline.cols).step_by(BLOCK) {
                let length = BLOCK.min(outline.cols - col);
                fill(Cell::new(row, col), &mut self.open[..length]);
                self.cells(Cell::new(row, col), length, outline)?;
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
    /// If the sink fails, or the file begins with a count and holds fewer cases.
    pub fn finish(mut self) -> io::Result<W> {
        refuse(self.format.takes_count() && self.written < self.announced, "fewer cases than announced")?;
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

    fn check(&self, Outline { rows, cols, start, goal, limit }: Outline) -> io::Result<()> {
        let (format, [start_in_corner, goal_in_corner]) = (self.format, self.format.corner_ends());
        refuse(format.takes_count() && self.written == self.announced, "more cases than announced")?;
        refuse(format.framing == Framing::One && self.written == 1, "the format holds one case a file")?;
        refuse([start, goal].iter().any(|end| end.row >= rows || end.col >= cols), "an end is off the map")?;
        refuse(format.has(Word::Size) && rows != cols, "the format's maps are square")?;
        refuse(!format.has(Word::Limit) && limit != format.limit, "the format cannot state this limit")?;
        refuse(start_in_corner && start != Cell::new(0, 0), "the format's start is the first cell")?;
        refuse(
            goal_in_corner && goal != Cell::new(rows - 1, cols - 1),
            "the format's goal is the last cell",
        )?;
        refuse(
            start == goal && self.marks.iter().all(Option::is_some),
            "one cell cannot hold both ends' symbols",
        )
    }

    fn cells(&mut self, first: Cell, length: usize, outline: Outline) -> io::Result<()> {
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
                refuse(!self.open[place], END_ON_WALL)?;
                self.text[from + place * step] = mark;
            }
        }
        if first.col + length == outline.cols {
            self.text.truncate(self.text.len() + 1 - step);
            self.text.push(b'\n');
        }
        Ok(())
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

fn refuse(is_wrong: bool, why: &str) -> io::Result<()> {
    if is_wrong { Err(io::Error::new(io::ErrorKind::InvalidInput, why)) } else { Ok(()) }
}
