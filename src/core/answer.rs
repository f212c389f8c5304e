//! Writes answers from a format's templates.

use super::format::{Format, Piece};
use super::grid::{Cell, Move};
use std::io::{self, Write};

/// How much is gathered before it is written.
const WRITE_SIZE: usize = 1 << 16;

/// A case that was found. `moves` may be empty if the format prints no route.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub steps: usize,
    pub start: Cell,
    pub moves: &'a [Move],
}

pub struct AnswerWriter<W> {
    sink: W,
    text: Vec<u8>,
    /// A failed write waits here for the next `flush`, and what follows it is dropped.
    failure: Option<io::Error>,
}

impl<W: Write> AnswerWriter<W> {
    pub fn new(sink: W) -> AnswerWriter<W> {
        AnswerWriter { sink, text: Vec::new(), failure: None }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.write();
        self.failure.take().map_or_else(|| self.sink.flush(), Err)
    }

    fn write(&mut self) {
        if self.failure.is_none() {
            self.failure = self.sink.write_all(&self.text).err();
        }
        self.text.clear();
    }

    fn write_if_full(&mut self) {
        if self.text.len() >= WRITE_SIZE {
            self.write();
        }
    }

    pub fn answer(&mut self, format: &Format, case: u64, found: Option<Found>) {
        let template = if found.is_some() { &format.found } else { &format.failed };
        let found = found.unwrap_or(Found { steps: 0, start: Cell::new(0, 0), moves: &[] });
        for piece in template {
            match piece {
                Piece::Text(text) => self.literal(text),
                Piece::Case => self.number(case),
                Piece::Steps => self.number(found.steps as u64),
                Piece::Cells => self.number(found.steps as u64 + 1),
                Piece::Moves => {
                    for part in found.moves.chunks(WRITE_SIZE) {
                        self.text.extend(part.iter().map(|&towards| towards as u8));
                        self.write_if_full();
                    }
                }
                Piece::Path => self.path(format, found),
                Piece::Row | Piece::Col => {}
            }
        }
        self.write_if_full();
    }

    #[inline(never)]
    fn path(&mut self, format: &Format, found: Found) {
        let mut at = found.start;
        for step in 0..=found.moves.len() {
            for piece in &format.point {
                match piece {
                    Piece::Text(text) => self.literal(text),
                    Piece::Row => self.number((at.row + format.base) as u64),
                    _ => self.number((at.col + format.base) as u64),
                }
            }
            if let Some(&towards) = found.moves.get(step) {
                at = at.step(towards);
                self.literal(&format.join);
                self.write_if_full();
            }
        }
    }

    #[inline(always)]
    fn literal(&mut self, text: &str) {
        // Most are a few bytes, which a call to copy them would outweigh.
        match *text.as_bytes() {
            [a] => self.text.push(a),
            [a, b, c] => self.text.extend_from_slice(&[a, b, c]),
            [a, b, c, d] => self.text.extend_from_slice(&[a, b, c, d]),
            _ => self.text.extend_from_slice(text.as_bytes()),
        }
    }

    /// Splits eight digits in one word, halving the fields each time, with no branch on the length.
    #[inline(never)]
    fn number(&mut self, value: u64) {
        if value >= 100_000_000 {
            return self.literal(&value.to_string());
        }
        let fours = (value / 10_000) | (value % 10_000) << 32;
        let hundreds = (fours * 5243) >> 19 & 0x0000_007f_0000_007f;
        let pairs = hundreds | (fours - hundreds * 100) << 16;
        let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
        let digits = tens | (pairs - tens * 10) << 8;
        let leading_zeros = (digits | 1 << 56).trailing_zeros() / 8;
        let text = (digits | 0x3030_3030_3030_3030) >> (8 * leading_zeros);
        self.text.extend_from_slice(&text.to_le_bytes());
        self.text.truncate(self.text.len() - leading_zeros as usize);
    }
}
