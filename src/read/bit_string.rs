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
pub const MAX_PITCH: usize = 128;
/// A model gives two words.
const MODEL: usize = 128;

/// A case whose whole text is in the buffer.
#[derive(Clone, Copy)]
pub struct SmallCase<'a> {
    /// From its first cell on, and at least 128 bytes past its map.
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
            others: [(0, 0); 4],
            count: 0,
        }
    }

    #[cold]
    fn draw(&mut self, index: usize, cols: usize, pitch: usize) {
        self.models.resize(self.models.len().max(index + 1), [[0; MODEL]; 2]);
        for (model, cell) in self.models[index].iter_mut().zip([self.open, self.wall]) {
            let line = std::iter::repeat_n(cell, cols).chain(b"\r\n"[2 + cols - pitch..].iter().copied());
            model.iter_mut().zip(line.cycle()).for_each(|(byte, expected)| *byte = expected);
        }
    }
}

pub struct BitString<'a> {
    text: &'a [u8],
    models: &'a [[u8; MODEL]; 2],
    symbols: [Option<u8>; 2],
    /// The words in which bytes have matched neither model, each after its place, and how many there are.
    others: [(usize, u64); 4],
    count: usize,
}

impl BitString<'_> {
    /// The open cells among the 64 bytes from `at` that are `inside`. A line began `phase` bytes before them.
    #[inline(always)]
    pub fn word<S: Simd>(&mut self, simd: S, at: usize, phase: usize, inside: u64) -> u64 {
        let (text, phase) = (&self.text[at..at + 64], phase.min(64));
        let (low, high) = (simd.load(text), simd.load(&text[32..]));
        let mut differs = [0; 2];
        for (bits, model) in differs.iter_mut().zip(self.models) {
            let low = simd.differences(low, simd.load(&model[phase..]));
            *bits = u64::from(low) | u64::from(simd.differences(high, simd.load(&model[phase + 32..]))) << 32;
        }
        let (open, others) = (differs[1] & inside, differs[0] & differs[1] & inside);
        // Without a branch, since the ends may stand anywhere.
        self.others[self.count % 4] = (at, others);
        self.count += usize::from(others != 0);
        open
    }

    /// The bits of the start and the goal, once the whole map has been read. `None` if it holds anything else.
    #[inline(always)]
    pub fn ends(&self, case: &SmallCase) -> Option<[usize; 2]> {
        let [(first_at, first), (second_at, second), ..] = self.others;
        let expected = self.symbols.iter().flatten().count();
        if self.count > 2 || (first.count_ones() + second.count_ones()) as usize != expected {
            return None;
        }
        let (last_at, last) = if second != 0 { (second_at, second) } else { (first_at, first) };
        let (first, last) =
            (first_at + first.trailing_zeros() as usize, last_at + (last | 1).ilog2() as usize);
        let mut ends = [0; 2];
        for (end, at) in ends.iter_mut().enumerate() {
            *at = match self.symbols[end] {
                Some(symbol) => {
                    let at = std::hint::select_unpredictable(self.text[first] == symbol, first, last);
                    let col = (at as u32 % case.pitch as u32) as usize;
                    (self.text[at] == symbol && col < case.cols).then_some(at)?
                }
                None => case.ends[end].map(|cell| cell.row * case.pitch + cell.col)?,
            };
        }
        Some(ends)
    }
}
