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
use super::super::grid::Cell;
use super::super::simd::{Bits, Simd};
use super::scanner::{is_blank, is_line_end};
use super::symbols::{Symbol, Symbols};

/// Where a template's cells end and its line end begins. Odd, so that it suits spaced rows too.
const CELLS_END: usize = 33;
const MAX_ENDING: usize = 8;
type Template = [u8; 96];

/// How often the start's and the goal's symbols have been seen, and where.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub counts: [u32; 2],
    pub cells: [Cell; 2],
}

/// Some rows of one band, or a piece of a single row.
#[derive(Clone, Copy)]
pub struct Block {
    /// Its column is a multiple of 32.
    pub first: Cell,
    pub rows: usize,
    pub cols: usize,
    /// If not, there is one row, `cols` is a multiple of 32, and more cells follow.
    pub whole_rows: bool,
}

/// The bits of a tile that lie above row `row` of the map.
#[inline(always)]
pub fn rows_above(row: usize) -> u64 {
    ((1 << (row % 8)) - 1) * 0x0101_0101_0101_0101
}

pub struct Packer {
    separator: Option<u8>,
    ending: Vec<u8>,
    open: Template,
    wall: Template,
    is_cell: Template,
    in_row: Template,
    marks: [[u8; 32]; 2],
    /// The symbols of open cells and walls beyond the first of each.
    extras: Vec<([u8; 32], bool)>,
}

impl Packer {
    pub fn new(format: &Format, symbols: &Symbols) -> Packer {
        let (open, wall) = (format.open[0], format.wall[0]);
        let extras = (0..=255).filter(|byte| ![open, wall].contains(byte)).filter_map(|byte| {
            match symbols.get(byte)? {
                Symbol::Open => Some(([byte; 32], true)),
                Symbol::Wall => Some(([byte; 32], false)),
                _ => None,
            }
        });
        let mut packer = Packer {
            separator: None,
            ending: Vec::with_capacity(MAX_ENDING),
            open: [open; 96],
            wall: [wall; 96],
            is_cell: [0xff; 96],
            in_row: [0; 96],
            // Where there is no mark, look for walls, which are never among the rest.
            marks: symbols.marks.map(|mark| [mark.unwrap_or(wall); 32]),
            extras: extras.collect(),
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
    pub fn learn(&mut self, text: &[u8], cols: Option<usize>, symbols: &Symbols) {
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
    #[inline(always)]
    pub fn step(&self) -> usize {
        1 + usize::from(self.separator.is_some())
    }

    #[inline(always)]
    fn width(&self, cols: usize) -> usize {
        (cols - 1) * self.step() + 1
    }

    /// Bytes per row.
    #[inline(always)]
    pub fn pitch(&self, cols: usize) -> usize {
        self.width(cols) + self.ending.len()
    }

    /// Packs `block` into `tiles`, keeping the rows above it, or returns false. `text` has 32 bytes
    /// to spare, and `tiles` 8 words, which it may overwrite.
    #[inline(always)]
    pub fn pack<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        block: Block,
        tiles: &mut [u64],
        marks: &mut Marks,
    ) -> bool {
        let step = self.step();
        let (width, pitch) = if block.whole_rows {
            (self.width(block.cols), self.pitch(block.cols))
        } else {
            (usize::MAX / 2, block.cols * step)
        };
        let chunks = (pitch + 31) / 32;
        let mut lines = [text; 8];
        for (row, line) in lines.iter_mut().enumerate() {
            *line = &text[row.min(block.rows - 1) * pitch..][..chunks * 32];
        }
        let wanted = ((1u64 << block.rows) - 1) * 0x0101_0101_0101_0101;
        let mut found = *marks;
        for chunk in 0..chunks {
            let mut rows = [simd.zero(); 8];
            for (row, line) in rows.iter_mut().zip(&lines) {
                *row = simd.load(&line[chunk * 32..chunk * 32 + 32]);
            }
            let slide = (chunk * 32 + CELLS_END).saturating_sub(width).min(64);
            let cells = simd.load(&self.is_cell[slide..]).masked(wanted);
            let mut open = simd.matches(&rows, simd.load(&self.open[slide..]));
            let known = open | simd.matches(&rows, simd.load(&self.wall[slide..]));
            let mut rest = simd.load(&self.in_row[slide..]).masked(wanted) & !known;
            // A narrow map has its marks in most chunks, and there the test would mispredict.
            if chunks == 1 || !simd.is_zero(rest) {
                for end in 0..2 {
                    let hits = simd.matches(&rows, simd.load(&self.marks[end])) & rest & cells;
                    let lanes = simd.nonzero_bytes(hits);
                    let lane = lanes.trailing_zeros() as usize % 32;
                    let column = (simd.words(hits)[lane / 8] >> (lane % 8 * 8)) as u8;
                    found.counts[end] += lanes.count_ones() * column.count_ones();
                    let hit = usize::from(lanes != 0);
                    found.cells[end].row += hit * (block.first.row + column.trailing_zeros() as usize);
                    found.cells[end].col += hit * (block.first.col + ((chunk * 32 + lane) >> (step - 1)));
                    (open, rest) = (open | hits, rest & !hits);
                }
                for (symbol, is_open) in &self.extras {
                    let hits = simd.matches(&rows, simd.load(symbol)) & cells;
                    (open, rest) = (if *is_open { open | hits } else { open }, rest & !hits);
                }
                if !simd.is_zero(rest) || found.counts[0].max(found.counts[1]) > 1 {
                    return false;
                }
            }
            let mut packed = (open & cells) << (block.first.row % 8) as u32;
            if step == 2 {
                packed = drop_odd_bytes(simd, packed);
            }
            let tiles = &mut tiles[(chunk * 4) >> (step - 1)..][..4];
            if block.first.row % 8 != 0 {
                packed = packed | simd.load_words(tiles).masked(rows_above(block.first.row));
            }
            tiles.copy_from_slice(&simd.words(packed));
        }
        *marks = found;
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
