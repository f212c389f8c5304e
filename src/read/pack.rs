//! Turns rows of text into tiles, 32 bytes of eight rows at a time.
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
//! A comparison gives a byte for each column of text, with a bit for each row. That is already a tile's
//! column, and only the separators' columns have to go.
//!
//! It never explains a mismatch. It refuses the rows, and the caller reads them byte by byte.

use crate::map::cell::Cell;
use crate::map::grid::Grid;
use crate::map::legend::{End, Legend, Meaning, Symbol};
use crate::map::square::Square;
use crate::map::tiling::{TOP_ROW, ones, rows_above};
use crate::read::builder::Ends;
use crate::read::pattern::Pattern;
use crate::read::templates::{LANES, Templates};
use crate::simd::Bits;
use crate::simd::pick::Pick;

/// Some whole rows, or a piece of a single row.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    /// From the first cell on. Unless `pitch` is 0, it must be long enough for whole bands of eight rows,
    /// and in any case for a vector more.
    pub text: &'a [u8],
    /// Its column is a multiple of `LANES`. Only a block within one band may begin below a band's top.
    pub first: Cell,
    pub rows: usize,
    /// The bytes from one row to the next. With one row it may be 0.
    pub pitch: u32,
    /// The bytes from one cell to the next, as the pattern has it.
    pub step: usize,
    /// The bytes from the first cell to the row's last.
    pub width: usize,
    /// The bytes to take from each row: at least to its line end, or else whole groups of `LANES` cells.
    pub length: usize,
    /// The first cell's tile, and the tiles in a band. There must be room for a vector past its last.
    pub tile: usize,
    pub stride: usize,
}

/// 32 columns of one band of a block.
#[derive(Clone, Copy)]
struct Window<'a> {
    text: &'a [u8],
    /// The rows and the bytes before it in the block.
    top: usize,
    at: usize,
    /// The rows that it has, in every byte.
    rows: u64,
    /// Its place in the templates.
    place: usize,
}

pub struct Packer {
    legend: Legend,
    pattern: Pattern,
    /// The templates' open cell and wall, unless the legend has no open symbol of one byte.
    usual: Option<(u8, u8)>,
    templates: Templates,
    /// The symbols that the templates lack, but for the ends', and whether each is open.
    others: Vec<([u8; LANES], bool)>,
    /// By byte, the end that it shows.
    ends: [Option<End>; 256],
    /// The symbols that make each of the legend's marks.
    marking: Vec<Vec<[u8; LANES]>>,
}

impl Packer {
    pub fn new(legend: &Legend) -> Packer {
        let bytes =
            || legend.entries().iter().filter_map(|&(symbol, meaning)| Some((symbol.as_byte()?, meaning)));
        let ground = || {
            bytes()
                .filter(|entry| entry.1.end().is_none())
                .map(|(byte, meaning)| (byte, meaning.square() != Square::Wall))
        };
        let first = |is_open: bool| ground().find(|entry| entry.1 == is_open).map(|entry| entry.0);
        let usual = first(true).map(|open| (open, first(false).unwrap_or(open)));
        let others =
            ground().filter(|&(byte, _)| usual.is_some_and(|(open, wall)| byte != open && byte != wall));
        // A letter in the other case would be missed by the comparisons for its marks.
        let end_of = |byte: u8| {
            let is_exact =
                |meaning: &Meaning| meaning.square() == Square::OPEN || bytes().any(|entry| entry.0 == byte);
            legend.meaning(Symbol::plain(byte)).filter(is_exact)?.end()
        };
        let making =
            |&mark| bytes().filter(|entry| entry.1.has(mark)).map(|entry| [entry.0; LANES]).collect();
        let mut packer = Packer {
            legend: legend.clone(),
            pattern: Pattern::packed(),
            usual,
            templates: Templates::new(),
            others: others.map(|(byte, is_open)| ([byte; LANES], is_open)).collect(),
            ends: std::array::from_fn(|byte| end_of(byte as u8)),
            marking: legend.marks().iter().map(making).collect(),
        };
        packer.draw_templates();
        packer
    }

    #[inline(always)]
    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    #[inline(always)]
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// Expects from now on the layout of this row, as far as it shows.
    pub fn learn(&mut self, indent: &[u8], text: &[u8], tail: usize, cols: Option<usize>) {
        if self.pattern.learn(&self.legend, indent, text, tail, cols) {
            self.draw_templates();
        }
    }

    fn draw_templates(&mut self) {
        if let Some((open, wall)) = self.usual {
            self.templates.draw(&self.pattern, open, wall);
        }
    }

    /// Packs `block` into the planes of `grid` and notes its ends, or returns false.
    #[inline(always)]
    pub fn pack<S: Pick>(&self, simd: S, block: Block, grid: &mut Grid, ends: &mut Ends) -> bool {
        let is_packed = self.usual.is_some()
            && self.store(
                simd,
                block,
                grid.open_mut(),
                #[inline(always)]
                |window| self.open_cells(simd, block, window, ends),
            );
        if !is_packed {
            ends.forget_from(block.first);
            return false;
        }
        for (symbols, plane) in self.marking.iter().zip(grid.marked_mut()) {
            self.store(
                simd,
                block,
                plane,
                #[inline(always)]
                |window| Some(self.marked_cells(simd, block, window, symbols)),
            );
        }
        true
    }

    /// Stores the cells that `find` gives for each window. Stops and returns false if it gives none.
    #[inline(always)]
    fn store<S: Pick>(
        &self,
        simd: S,
        block: Block,
        plane: &mut [u64],
        mut find: impl FnMut(Window) -> Option<S::Vector>,
    ) -> bool {
        let rows_kept = block.first.row % 8;
        for band in 0..block.rows.div_ceil(8) {
            let (top, mut at, mut tile) = (8 * band, 0, block.tile + band * block.stride);
            let rows = (0xff >> (top + 8).saturating_sub(block.rows)) * TOP_ROW;
            while at < block.length {
                let text = &block.text[top * block.pitch as usize + at..];
                let window = Window { text, top, at, rows, place: self.templates.place(at, block.width) };
                let found = if block.step == 1 {
                    find(window)
                } else {
                    self.drop_separators(simd, block, window, &mut find)
                };
                let Some(mut cells) = found else { return false };
                let tiles = &mut plane[tile..][..LANES / 8];
                if rows_kept > 0 {
                    cells = cells << rows_kept as i32 | simd.load_words(tiles).masked(rows_above(rows_kept));
                }
                tiles.copy_from_slice(&simd.words(cells));
                (at, tile) = (at + LANES * block.step, tile + LANES / 8);
            }
        }
        true
    }

    /// The open cells in a window, unless it holds something that has no place there.
    #[inline(always)]
    fn open_cells<S: Pick>(
        &self,
        simd: S,
        block: Block,
        window: Window,
        ends: &mut Ends,
    ) -> Option<S::Vector> {
        let model = self.templates.view(window.place);
        let cells = simd.load(model.is_cell).masked(window.rows);
        let mut open = simd.matches(window.text, block.pitch, simd.load(model.open));
        let walls = simd.matches(window.text, block.pitch, simd.load(model.wall));
        let mut rest = simd.load(model.is_in_row).masked(window.rows).without(open | walls);
        if !simd.is_zero(rest) {
            if !simd.is_zero(rest.without(cells)) {
                return None;
            }
            for (symbol, is_open) in &self.others {
                let found = simd.matches(window.text, block.pitch, simd.load(symbol)) & cells;
                rest = rest.without(found);
                open = if *is_open { open | found } else { open };
            }
            self.note_ends(simd, block, window, rest, ends)?;
            open = open | rest;
        }
        Some(open & cells)
    }

    /// Each of `cells` must show an end, for the first time.
    #[inline(always)]
    fn note_ends<S: Pick>(
        &self,
        simd: S,
        block: Block,
        window: Window,
        cells: S::Vector,
        ends: &mut Ends,
    ) -> Option<()> {
        let (columns, first) = (simd.bytes(cells), block.first);
        for lane in ones(simd.differences(cells, simd.zero()).into()) {
            for row in ones(columns[lane % LANES].into()) {
                let end = ends.of(self.ends[usize::from(window.text[row * block.pitch as usize + lane])]?);
                if end.is_some() {
                    return None;
                }
                *end = Some(Cell {
                    row: first.row + window.top + row,
                    col: first.col + (window.at + lane) / block.step,
                    ..first
                });
            }
        }
        Some(())
    }

    #[inline(always)]
    fn marked_cells<S: Pick>(
        &self,
        simd: S,
        block: Block,
        window: Window,
        symbols: &[[u8; LANES]],
    ) -> S::Vector {
        let mut found = simd.zero();
        for symbol in symbols {
            found = found | simd.matches(window.text, block.pitch, simd.load(symbol));
        }
        found & simd.load(self.templates.view(window.place).is_cell).masked(window.rows)
    }

    /// Joins the windows from `first` on that hold `LANES` cells, and keeps the cells' columns.
    #[inline(always)]
    fn drop_separators<S: Pick>(
        &self,
        simd: S,
        block: Block,
        first: Window,
        find: &mut impl FnMut(Window) -> Option<S::Vector>,
    ) -> Option<S::Vector> {
        let (mut cells, mut skipped) = (simd.zero(), 0);
        while skipped < (block.length - first.at).min(LANES * block.step) {
            let (text, at, place) = (&first.text[skipped..], first.at + skipped, first.place + skipped);
            let columns = find(Window { text, at, place, ..first })?;
            cells = cells | simd.pick(columns, simd.load(self.templates.picks(skipped)));
            skipped += LANES;
        }
        Some(cells)
    }
}
