//! Writes cases in a format's one strict layout.

use crate::map::cell::Cell;
use crate::map::query::Case;
use crate::map::square::Square;
use crate::problem::format::Format;
use crate::problem::layout::{Framing, LayerGap, Token};
use crate::problem::word::Word;
use crate::write::outline::{Outline, Refusal, check_case, refuse};
use crate::write::spelling::{code, push_symbols, spell_ends, spell_marks, spell_walls};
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
    codes: Vec<u8>,
    announced: u64,
    written: u64,
}

impl<'a, W: Write> CaseWriter<'a, W> {
    /// Begins a file that will hold `cases` cases.
    pub fn new(format: &'a Format, cases: u64, sink: W) -> Self {
        let text = if format.layout().takes_count() { format!("{cases}\n").into() } else { Vec::new() };
        CaseWriter { format, sink, text, open: Vec::new(), codes: Vec::new(), announced: cases, written: 0 }
    }

    /// Writes `case`.
    ///
    /// # Errors
    /// If the sink fails. With [`io::ErrorKind::InvalidInput`], and without writing anything, if the
    /// format cannot state this very case or the file has no room for another.
    pub fn write(&mut self, case: &Case) -> io::Result<()> {
        check_case(self.format, case).map_err(invalid)?;
        let legend = self.format.legend();
        self.write_case(Outline::of(case), &case.numbers, |first, open, codes| {
            case.grid.read_row(first, open);
            spell_walls(legend, open, codes);
            spell_marks(legend, &case.grid, first, codes);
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
        let (legend, mut squares) = (self.format.legend(), Vec::new());
        self.write_case(outline, &[], |first, _, codes| {
            squares.resize(codes.len(), Square::Wall);
            fill(first, &mut squares);
            codes.iter_mut().zip(&squares).for_each(|(held, &square)| *held = code(legend, square));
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
        let legend = self.format.legend();
        self.write_case(outline, &[], |first, open, codes| {
            fill(first, open);
            spell_walls(legend, open, codes);
        })
    }

    /// Ends the file, and returns the sink.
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

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.text)?;
        self.text.clear();
        Ok(())
    }

    /// `spell` sets the codes of the cells from a given one on. It gets a scratch slice of the same length.
    /// An ignored number that `numbers` lacks is the least of its range, or 0.
    fn write_case(
        &mut self,
        outline: Outline,
        numbers: &[i64],
        mut spell: impl FnMut(Cell, &mut [bool], &mut [u8]),
    ) -> io::Result<()> {
        let ranges = self.format.bounds().numbers().iter().skip(numbers.len());
        let least = ranges.map(|range| range.as_ref().map_or(0, |range| *range.start()));
        let mut numbers = numbers.iter().copied().chain(least);
        let (layout, [layers, rows, cols]) = (self.format.layout(), outline.size());
        self.check_room().and(outline.check(self.format)).map_err(invalid)?;
        // Without a stated height, a blank line must end each layer that anything follows.
        let (needs_gap, gap) = (!layout.states_height(), layout.layer_gap());
        if self.written > 0 && needs_gap && layout.footer().is_empty() && gap != LayerGap::After {
            self.text.push(b'\n');
        }
        self.written += 1;
        self.push_numbers(layout.header(), outline, &mut numbers)?;
        for layer in (0..layers).filter(|_| layout.has_map()) {
            for row in 0..rows {
                for col in (0..cols).step_by(BLOCK) {
                    if self.text.len() >= BLOCK {
                        self.flush()?;
                    }
                    let (first, length) = (Cell { layer, row, col }, BLOCK.min(cols - col));
                    self.open.resize(length, false);
                    self.codes.resize(length, 0);
                    spell(first, &mut self.open, &mut self.codes);
                    spell_ends(self.format.legend(), outline, first, &mut self.codes).map_err(invalid)?;
                    push_symbols(&mut self.text, &self.codes, layout.is_spaced());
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
        self.push_numbers(layout.footer(), outline, &mut numbers)?;
        if self.text.len() >= BLOCK { self.flush() } else { Ok(()) }
    }

    fn check_room(&self) -> Result<(), Refusal> {
        let layout = self.format.layout();
        refuse(layout.takes_count() && self.written == self.announced, "more cases than announced")?;
        refuse(layout.framing() == Framing::One && self.written == 1, "the format holds one case a file")
    }

    fn push_numbers(
        &mut self,
        lines: &[Vec<Token>],
        outline: Outline,
        ignored: &mut impl Iterator<Item = i64>,
    ) -> io::Result<()> {
        let (layout, [layers, rows, cols]) = (self.format.layout(), outline.size());
        push_lines(&mut self.text, lines, |word| {
            let count = match word {
                Word::Limit => return layout.stated_limit(outline.limit),
                Word::Ignored => return ignored.next().unwrap_or(0),
                Word::Rows | Word::Size => rows,
                Word::Cols => cols,
                Word::Layers => layers,
                Word::Breaks => outline.rules.breaks().unwrap_or(0),
                Word::StartRow => outline.start.row + layout.base(),
                Word::StartCol => outline.start.col + layout.base(),
                Word::GoalRow => outline.goal.row + layout.base(),
                Word::GoalCol => outline.goal.col + layout.base(),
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

fn invalid(why: Refusal) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, why)
}
