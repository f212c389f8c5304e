//! Reads a small map of the plain problem as a string of bits, one for each byte of its text. Each byte is
//! compared with a model row of open cells and with one of walls, which both hold the line ends too.
//!
//! ```text
//! text   . * S \n . . P \n
//! open   . . . \n . . . \n      equal to this model alone: an open cell
//! wall   * * * \n * * * \n      equal to neither: an end, or else the map is left to the usual reader
//! ```

use crate::map::cell::Cell;
use crate::map::legend::End;
use crate::map::square::Square;
use crate::problem::ends::Place;
use crate::problem::format::Format;
use crate::simd::Simd;

/// The most bytes in a line.
pub const MAX_PITCH: usize = 127;
/// A model is long enough to give 64 bytes from any place in its first line.
const MODEL: usize = 256;

/// A case whose whole text is at hand.
#[derive(Clone, Copy)]
pub struct SmallCase<'a> {
    /// From its first cell on, and at least 64 bytes past its map.
    pub text: &'a [u8],
    pub rows: usize,
    pub cols: usize,
    /// The bytes of a line: one or two more than its cells.
    pub pitch: usize,
    pub limit: i64,
    /// The ends that no symbol shows.
    pub ends: [Option<Cell>; 2],
    /// The bytes and the lines of the header.
    pub header: (usize, usize),
}

pub struct Models {
    /// By the length of the line end and by pitch, the model of open cells and that of walls.
    models: Vec<[[u8; MODEL]; 2]>,
    open: u8,
    wall: u8,
    /// The symbols of the ends.
    symbols: [Option<u8>; 2],
}

impl Models {
    /// `None` unless the format's maps are rows of one open symbol, one wall and the ends.
    pub fn new(format: &Format) -> Option<Models> {
        let (layout, legend) = (format.layout(), format.legend());
        let byte_of = |square: Square| legend.symbol_of(square)?.as_byte();
        let symbols = [End::Start, End::Goal].map(|end| match format.place(end) {
            Place::Symbol(symbol) => Some(symbol.as_byte()),
            _ => None,
        });
        let suits = format.is_plain()
            && layout.has_map()
            && layout.states_height()
            && layout.states_width()
            && layout.footer().is_empty()
            && !layout.is_spaced()
            && !symbols.contains(&Some(None));
        let (open, wall) = (byte_of(Square::OPEN)?, byte_of(Square::Wall)?);
        suits.then(|| Models { models: Vec::new(), open, wall, symbols: symbols.map(Option::flatten) })
    }

    /// Begins to read the map of `case`.
    #[inline(always)]
    pub fn read<'a>(&'a mut self, case: &SmallCase<'a>) -> BitString<'a> {
        let index = 2 * case.pitch + (case.pitch - case.cols) % 2;
        if self.models.get(index).is_none_or(|models| models[0][0] == 0) {
            self.draw(index, case.cols, case.pitch);
        }
        BitString {
            text: case.text,
            models: &self.models[index],
            symbols: self.symbols,
            length: case.rows * case.pitch,
            pitch: case.pitch,
            at: 0,
            phase: 0,
            advance: (64 % case.pitch as u32) as usize,
            others: 0,
            first: 0,
            last: 0,
        }
    }

    #[cold]
    fn draw(&mut self, index: usize, cols: usize, pitch: usize) {
        self.models.resize(self.models.len().max(index + 1), [[0; MODEL]; 2]);
        for (model, cell) in self.models[index].iter_mut().zip([self.open, self.wall]) {
            let line = std::iter::repeat_n(cell, cols).chain(b"\r\n"[2 + cols - pitch..].iter().copied());
            model.iter_mut().zip(line.cycle()).for_each(|(byte, due)| *byte = due);
        }
    }
}

pub struct BitString<'a> {
    text: &'a [u8],
    models: &'a [[u8; MODEL]; 2],
    symbols: [Option<u8>; 2],
    length: usize,
    pitch: usize,
    /// The bytes read, their remainder by the pitch, and what a word adds to that.
    at: usize,
    phase: usize,
    advance: usize,
    /// How many bytes have matched neither model, and the first and the last of them.
    others: u32,
    first: usize,
    last: usize,
}

impl BitString<'_> {
    /// The open cells among the next 64 bytes.
    #[inline(always)]
    pub fn next_word<S: Simd>(&mut self, simd: S) -> u64 {
        let (text, phase) = (&self.text[self.at..][..64], self.phase % (MAX_PITCH + 1));
        let (low, high) = (simd.load(text), simd.load(&text[32..]));
        let mut differs = [0; 2];
        for (bits, model) in differs.iter_mut().zip(self.models) {
            let low = simd.nonzero_bytes(low ^ simd.load(&model[phase..]));
            *bits =
                u64::from(low) | u64::from(simd.nonzero_bytes(high ^ simd.load(&model[phase + 32..]))) << 32;
        }
        let is_inside = u64::MAX >> (self.at + 64).saturating_sub(self.length);
        let (open, others) = (differs[1] & is_inside, differs[0] & differs[1] & is_inside);
        // Without a branch, since the ends may stand anywhere.
        self.first = if self.others == 0 { self.at + others.trailing_zeros() as usize } else { self.first };
        self.last = if others != 0 { self.at + 63 - others.leading_zeros() as usize } else { self.last };
        self.others += others.count_ones();
        self.at += 64;
        self.phase += self.advance;
        self.phase -= if self.phase >= self.pitch { self.pitch } else { 0 };
        open
    }

    /// The bits of the start and the goal, once the whole map has been read. `None` if it holds anything else.
    #[inline(always)]
    pub fn ends(&self, case: &SmallCase) -> Option<[usize; 2]> {
        if self.others as usize != self.symbols.iter().flatten().count() {
            return None;
        }
        let find = |end: usize| match (self.symbols[end], case.ends[end]) {
            (Some(symbol), _) => {
                let at = if self.text[self.first] == symbol { self.first } else { self.last };
                (self.text[at] == symbol && ((at as u32 % self.pitch as u32) as usize) < case.cols)
                    .then_some(at)
            }
            (None, cell) => cell.map(|cell| cell.row * self.pitch + cell.col),
        };
        Some([find(0)?, find(1)?])
    }
}
