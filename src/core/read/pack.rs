//! Turns up to eight rows of text into a band of tiles, 32 bytes of each row at a time.
//!
//! Each row is compared with a row of open cells and with a row of walls. Both templates hold the
//! separators and the line end too, so one test checks the cells and the layout together:
//!
//! ```text
//! text   . * S . \r\n
//! open   . . . . \r\n
//! wall   * * * * \r\n
//! rest       ^          only these bytes get a closer look
//! ```
//!
//! It never explains a mismatch. It refuses the rows, and the caller reads them byte by byte.

use super::super::format::Format;
use super::super::grid::{Cell, TOP_ROW};
use super::super::simd::{Bits, Simd};
use super::scanner::{is_blank, is_line_end};
use super::symbols::Symbols;

/// Where a template's cells end and its line end begins. Odd, so that it suits spaced rows too.
const CELLS_END: usize = 33;
const MAX_ENDING: usize = 8;
type Template = [u8; 96];

/// Where the start's and the goal's symbols have been seen.
pub type Marks = [Option<Cell>; 2];

/// Some rows of one band, or a piece of a single row.
#[derive(Clone, Copy)]
pub struct Block {
    /// Its column is a multiple of 32.
    pub first: Cell,
    pub rows: usize,

    /// The bytes of one row, from its first cell to its last.
    pub width: usize,
    /// The bytes to take from each row. If fewer than `width`, a multiple of 32.
    pub length: usize,
}

/// The bits of a tile that lie above row `row` of the map.
pub fn rows_above(row: usize) -> u64 {
    ((1 << (row % 8)) - 1) * TOP_ROW
}

pub struct Packer {
    pub symbols: Symbols,
    separator: Option<u8>,
    ending: Vec<u8>,
    open: Template,
    wall: Template,
    is_cell: Template,
    in_row: Template,

    /// The symbols of open cells and walls beyond the first of each.
    extras: Vec<([u8; 32], bool)>,
}

impl Packer {
    pub fn new(format: &Format) -> Packer {
        let symbols = Symbols::new(format);
        let (open, wall) = (format.open[0], format.wall[0]);
        let extras = format.open[1..].iter().chain(&format.wall[1..]);
        let mut packer = Packer {
            separator: None,
            ending: Vec::with_capacity(MAX_ENDING),
            open: [open; 96],
            wall: [wall; 96],
            is_cell: [0xff; 96],
            in_row: [0; 96],
            extras: extras.map(|&byte| ([byte; 32], format.open.contains(&byte))).collect(),
            symbols,
        };
        packer.ending.push(b'\n');
        packer.draw_templates();
        packer
    }

    fn draw_templates(&mut self) {
        let row_end = CELLS_END + self.ending.len();
        for at in 1..self.open.len() {
            let layout = match at.checked_sub(CELLS_END) {
                Some(past) => Some(self.ending.get(past).copied().unwrap_or(0)),
                None => self.separator.filter(|_| at % 2 == 1),
            };
            self.open[at] = layout.unwrap_or(self.open[0]);
            self.wall[at] = layout.unwrap_or(self.wall[0]);
            self.is_cell[at] = if layout.is_none() { 0xff } else { 0 };
        }
        self.in_row[..row_end].fill(0xff);
        self.in_row[row_end..].fill(0);
    }

    /// Expects from now on the layout of the row that `text` begins with, as far as it shows.
    pub fn learn(&mut self, text: &[u8], cols: Option<usize>) {
        let symbols = &self.symbols;
        let is_gap = |byte: u8| is_blank(byte) && symbols.get(byte).is_none();
        let before = self.separator;
        if cols != Some(1) && text.len() > 1 {
            self.separator = Some(text[1]).filter(|&byte| is_gap(byte));
        }
        let mut changed = before != self.separator;
        let tail = cols.and_then(|cols| text.get(self.width(cols)..)).unwrap_or(&[]);
        let gap = tail.iter().take(MAX_ENDING - 2).take_while(|&&byte| is_gap(byte)).count();
        if tail.get(gap).map_or(false, |&byte| is_line_end(byte)) {
            let ending = &tail[..gap + 1 + usize::from(tail[gap..].starts_with(b"\r\n"))];
            changed |= self.ending != ending;
            self.ending.clear();
            self.ending.extend_from_slice(ending);
        }
        if changed {
            self.draw_templates();
        }
    }

    /// Bytes per cell.
    pub fn step(&self) -> usize {
        1 + usize::from(self.separator.is_some())
    }

    pub fn width(&self, cols: usize) -> usize {
        (cols - 1) * self.step() + 1
    }

    /// Bytes per row.
    pub fn pitch(&self, cols: usize) -> usize {
        self.width(cols) + self.ending.len()
    }

    /// Packs `block` into `tiles`, keeping the rows above it, or returns false. `text` must be long
    /// enough for eight rows, or for one if that is all, and 32 bytes more. `tiles` has 8 words to
    /// spare, which may be overwritten.
    #[inline(always)]
    pub fn pack<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        block: Block,
        tiles: &mut [u64],
        marks: &mut Marks,
    ) -> bool {
        let Block { first, rows, width, length } = block;
        let (pitch, is_spaced) = (if rows > 1 { length as u32 } else { 0 }, self.separator.is_some());
        let wanted = ((1u64 << rows) - 1) * TOP_ROW;
        let mut at = 0;
        while at < length {
            let (text, slide) = (&text[at..], (at + CELLS_END).saturating_sub(width) % 64);
            let col = at >> usize::from(is_spaced);
            let cells = simd.load(&self.is_cell[slide..]).masked(wanted);
            let mut open = simd.matches(text, pitch, simd.load(&self.open[slide..]));
            let known = open | simd.matches(text, pitch, simd.load(&self.wall[slide..]));
            let mut rest = simd.load(&self.in_row[slide..]).masked(wanted);
            rest = rest ^ (rest & known);
            if !simd.is_zero(rest) {
                for (symbol, is_open) in &self.extras {
                    let hits = simd.matches(text, pitch, simd.load(symbol)) & rest & cells;
                    (open, rest) = (if *is_open { open | hits } else { open }, rest ^ hits);
                }
                let (columns, mut lanes) = (simd.words(rest), simd.nonzero_bytes(rest));
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize % 32;
                    let mut column = (columns[lane / 8] >> (lane % 8 * 8)) as u8;
                    lanes &= lanes - 1;
                    while column != 0 {
                        let row = column.trailing_zeros() as usize;
                        column &= column - 1;
                        let symbol = self.symbols.get(text[row * pitch as usize + lane]);
                        match symbol.and_then(|symbol| marks.get_mut(symbol as usize)) {
                            Some(mark @ None) if self.is_cell[slide + lane] != 0 => {
                                let col = first.col + col + (lane >> usize::from(is_spaced));
                                *mark = Some(Cell::new(first.row + row, col));
                            }
                            _ => return false,
                        }
                    }
                }
                open = open | rest;
            }
            let mut packed = if is_spaced { drop_odd_bytes(simd, open & cells) } else { open & cells };
            let tiles = &mut tiles[col / 8..][..4];
            if first.row % 8 != 0 {
                packed =
                    packed << (first.row % 8) as i32 | simd.load_words(tiles).masked(rows_above(first.row));
            }
            tiles.copy_from_slice(&simd.words(packed));
            at += 32;
        }
        true
    }
}

/// Moves the 16 even bytes to the front. The odd ones must be zero.
#[inline(always)]
fn drop_odd_bytes<S: Simd>(simd: S, spaced: S::Vector) -> S::Vector {
    let pairs = (spaced | spaced >> 8).masked(0x0000_ffff_0000_ffff);
    let [a, b, c, d] = simd.words((pairs | pairs >> 16).masked(0xffff_ffff));
    simd.load_words(&[a | b << 32, c | d << 32, 0, 0])
}
