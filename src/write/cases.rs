//! Writes cases in a format's one strict layout.

use crate::map::cell::Cell;
use crate::map::legend::{End, Symbol};
use crate::map::query::Case;
use crate::map::rules::Twist;
use crate::map::square::Square;
use crate::problem::format::Format;
use crate::problem::layout::{Framing, LayerGap, Token};
use crate::problem::word::Word;
use crate::write::outline::{END_ON_WALL, NO_SYMBOL, Outline, Refusal, check_case, refuse};
use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Write};

/// How much text is gathered before it is written, and the most cells asked for at once.
const BLOCK: usize = 1 << 16;

/// Writes a test file, case by case. Its memory does not grow with the maps.
pub struct CaseWriter<'a, W> {
    format: &'a Format,
    sink: W,
    text: Vec<u8>,
    open: Vec<bool>,
    squares: Vec<Square>,
    announced: u64,
    written: u64,
    /// What to write for the next `_` fields, before falling back on 0.
    ignored: VecDeque<i64>,
}

impl<'a, W: Write> CaseWriter<'a, W> {
    /// Begins a file that will hold `cases` cases.
    pub fn new(format: &'a Format, cases: u64, sink: W) -> Self {
        let text = if format.layout().takes_count() { format!("{cases}\n").into() } else { Vec::new() };
        CaseWriter {
            format,
            sink,
            text,
            open: Vec::new(),
            squares: Vec::new(),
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
        check_case(self.format, case).map_err(invalid)?;
        let (outline, grid) = (Outline::of(case), &case.grid);
        if grid.marks().next().is_none() {
            return self.write_with(outline, |first, open| grid.read_row(first, open));
        }
        self.write_squares(outline, |first, squares| {
            for (square, col) in squares.iter_mut().zip(first.col..) {
                *square = grid.square(Cell { col, ..first });
            }
        })
    }

    /// Like [`write_with`](Self::write_with), for a map whose cells may hold any square.
    ///
    /// # Errors
    /// As [`write_with`](Self::write_with).
    pub fn write_squares(
        &mut self,
        outline: Outline,
        mut fill: impl FnMut(Cell, &mut [Square]),
    ) -> io::Result<()> {
        self.write_case(outline, |writer, first, length| {
            writer.squares.resize(length, Square::Wall);
            fill(first, &mut writer.squares);
            push_squares(&mut writer.text, writer.format, outline, first, writer.squares.iter().copied())
        })
    }

    /// Writes a case of open cells and walls, which `fill` gives piece by piece in reading order: it gets
    /// a cell, and says which cells are open from there to the right.
    ///
    /// # Errors
    /// As [`write`](Self::write), but what is wrong with a cell shows only once its row has begun.
    pub fn write_with(
        &mut self,
        outline: Outline,
        mut fill: impl FnMut(Cell, &mut [bool]),
    ) -> io::Result<()> {
        let byte_of = |square| self.format.legend().symbol_of(square).and_then(Symbol::as_byte);
        let bytes = byte_of(Square::OPEN).zip(byte_of(Square::Wall));
        self.write_case(outline, |writer, first, length| {
            writer.open.resize(length, false);
            fill(first, &mut writer.open);
            let holds = |end: Cell| (end.layer, end.row) == (first.layer, first.row);
            match bytes.filter(|_| !holds(outline.start) && !holds(outline.goal)) {
                Some((open, wall)) => writer.push_bytes(open, wall),
                None => {
                    let squares =
                        writer.open.iter().map(|&is_open| if is_open { Square::OPEN } else { Square::Wall });
                    push_squares(&mut writer.text, writer.format, outline, first, squares)?;
                }
            }
            Ok(())
        })
    }

    /// Ends the file, and gives the sink back.
    ///
    /// # Errors
    /// If the sink fails, or the file begins with a count and holds fewer cases.
    pub fn finish(mut self) -> io::Result<W> {
        let layout = self.format.layout();
        refuse(layout.takes_count() && self.written < self.announced, "fewer cases than announced")
            .map_err(invalid)?;
        if layout.framing() == Framing::Zeros {
            push_lines(&mut self.text, layout.header(), |_| 0)?;
        }
        self.flush()?;
        self.sink.flush()?;
        Ok(self.sink)
    }

    /// Has the next `_` fields hold these numbers.
    pub(crate) fn repeat_ignored(&mut self, numbers: &[i64]) {
        self.ignored.extend(numbers);
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.text)?;
        self.text.clear();
        Ok(())
    }

    /// `push_cells` adds so many cells from a given one on, each with its separator.
    fn write_case(
        &mut self,
        outline: Outline,
        mut push_cells: impl FnMut(&mut Self, Cell, usize) -> Result<(), Refusal>,
    ) -> io::Result<()> {
        let (layout, [layers, rows, cols]) = (self.format.layout(), outline.size());
        self.check_room().and(outline.check(self.format)).map_err(invalid)?;
        // Without a stated height, a blank line must end each layer that anything follows.
        let (needs_gap, gap) = (!layout.states_height(), layout.layer_gap());
        if self.written > 0 && needs_gap && layout.footer().is_empty() && gap != LayerGap::After {
            self.text.push(b'\n');
        }
        self.written += 1;
        self.push_numbers(layout.header(), outline)?;
        for layer in (0..layers).filter(|_| layout.has_map()) {
            for row in 0..rows {
                for col in (0..cols).step_by(BLOCK) {
                    if self.text.len() >= BLOCK {
                        self.flush()?;
                    }
                    push_cells(self, Cell { layer, row, col }, BLOCK.min(cols - col)).map_err(invalid)?;
                }
                self.text.truncate(self.text.len() - usize::from(layout.is_spaced()));
                self.text.push(b'\n');
            }
            let has_gap = match layer + 1 < layers {
                true => needs_gap || gap != LayerGap::None,
                false => (needs_gap && !layout.footer().is_empty()) || gap == LayerGap::After,
            };
            self.text.extend(has_gap.then_some(b'\n'));
        }
        self.push_numbers(layout.footer(), outline)?;
        if self.text.len() >= BLOCK { self.flush() } else { Ok(()) }
    }

    fn check_room(&self) -> Result<(), Refusal> {
        let layout = self.format.layout();
        refuse(layout.takes_count() && self.written == self.announced, "more cases than announced")?;
        refuse(layout.framing() == Framing::One && self.written == 1, "the format holds one case a file")
    }

    fn push_bytes(&mut self, open: u8, wall: u8) {
        let symbols = self.open.iter().map(|&is_open| if is_open { open } else { wall });
        if self.format.layout().is_spaced() {
            self.text.extend(symbols.flat_map(|symbol| [symbol, b' ']));
        } else {
            self.text.extend(symbols);
        }
    }

    fn push_numbers(&mut self, lines: &[Vec<Token>], outline: Outline) -> io::Result<()> {
        let (base, [layers, rows, cols]) = (self.format.layout().base(), outline.size());
        push_lines(&mut self.text, lines, |word| {
            let count = match (word, outline.rules.twist()) {
                (Word::Limit, _) => return outline.limit,
                (Word::Ignored, _) => return self.ignored.pop_front().unwrap_or(0),
                (Word::Rows | Word::Size, _) => rows,
                (Word::Cols, _) => cols,
                (Word::Layers, _) => layers,
                (Word::Breaks, Twist::Breaks(breaks)) => breaks,
                (Word::Breaks, _) => 0,
                (Word::StartRow, _) => outline.start.row + base,
                (Word::StartCol, _) => outline.start.col + base,
                (Word::GoalRow, _) => outline.goal.row + base,
                (Word::GoalCol, _) => outline.goal.col + base,
            };
            count.try_into().unwrap_or(i64::MAX)
        })
    }
}

impl<W> fmt::Debug for CaseWriter<'_, W> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("CaseWriter").field("written", &self.written).finish_non_exhaustive()
    }
}

fn push_lines(
    text: &mut Vec<u8>,
    lines: &[Vec<Token>],
    mut value: impl FnMut(Word) -> i64,
) -> io::Result<()> {
    for line in lines {
        for (index, token) in line.iter().enumerate() {
            match token {
                Token::Number(word) => write!(text, "{}", value(*word))?,
                Token::Literal(word) => text.extend_from_slice(word.as_bytes()),
            }
            text.push(if index + 1 == line.len() { b'\n' } else { b' ' });
        }
    }
    Ok(())
}

/// Adds the symbols of `squares`, which lie from `first` on, or those of the ends on them.
fn push_squares(
    text: &mut Vec<u8>,
    format: &Format,
    outline: Outline,
    first: Cell,
    squares: impl Iterator<Item = Square>,
) -> Result<(), Refusal> {
    let legend = format.legend();
    let ends = [End::Start, End::Goal].map(|end| Some((outline.end(end), legend.symbol_of_end(end)?)));
    for (square, col) in squares.zip(first.col..) {
        match ends.iter().flatten().find(|end| end.0 == Cell { col, ..first }) {
            Some(&(_, (symbol, under))) if square == under => symbol.push_to(text),
            Some(_) => return Err(if square == Square::Wall { END_ON_WALL } else { NO_SYMBOL }),
            None => legend.symbol_of(square).ok_or(NO_SYMBOL)?.push_to(text),
        }
        text.extend(format.layout().is_spaced().then_some(b' '));
    }
    Ok(())
}

fn invalid(why: Refusal) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, why)
}
