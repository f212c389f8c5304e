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
//! A comparison gives a byte for each column of text, with a bit for each row. That is already a tile's
//! column, and only the separators' columns have to go.
//!
//! It never explains a mismatch. It refuses the rows, and the caller reads them byte by byte.

use crate::map::cell::Cell;
use crate::map::legend::{Legend, Meaning, Symbol};
use crate::map::square::Square;
use crate::map::tiling::{TOP_ROW, ones, rows_above};
use crate::read::canvas::{Canvas, Ends};
use crate::read::pattern::{MAX_PART, Pattern};
use crate::simd::{Bits, Simd};

/// The bytes in a vector, and the cells that are stored at once.
pub const LANES: usize = 32;

/// Some rows of one band, or a piece of a single row.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    /// From the first cell on. It must be long enough for eight rows, or for one if that is all, and a
    /// vector more.
    pub text: &'a [u8],
    /// A multiple of `LANES`.
    pub first_col: usize,
    pub rows: usize,
    /// The bytes from one row to the next. With one row it may be 0.
    pub pitch: u32,
    /// The bytes from the first cell to the row's last.
    pub width: usize,
    /// The bytes to take from each row: up to its line end, or else `LANES` cells a whole number of times.
    pub length: usize,
}

/// What a byte of a row must be, in four respects.
#[derive(Default)]
struct Templates {
    open: Vec<u8>,
    wall: Vec<u8>,
    is_cell: Vec<u8>,
    is_in_row: Vec<u8>,
    /// They show the last `LANES` + 1 cells of a row, in this many bytes, and then its ending. Before
    /// those, any group of cells looks like the first.
    cells_end: usize,
}

/// 32 columns of a block, and the place in the templates that they should match.
#[derive(Clone, Copy)]
struct Window {
    at: usize,
    slide: usize,
}

pub struct Packer {
    legend: Legend,
    pattern: Pattern,
    templates: Templates,
    /// The symbols that the templates lack, but for the ends', and whether each is open.
    others: Vec<([u8; LANES], bool)>,
    /// The symbols that make each of the legend's marks.
    marking: Vec<Vec<[u8; LANES]>>,
}

impl Packer {
    pub fn new(legend: &Legend) -> Packer {
        let symbols =
            || legend.entries().iter().filter_map(|&(symbol, meaning)| Some((symbol.as_byte()?, meaning)));
        let usual = usual_symbols(legend);
        let is_other = |byte: u8| usual.is_some_and(|(open, wall)| byte != open && byte != wall);
        let others = symbols().filter(|&(byte, meaning)| meaning.end().is_none() && is_other(byte));
        let making = |&mark| {
            symbols().filter(|entry| entry.1.square().has(mark)).map(|entry| [entry.0; LANES]).collect()
        };
        let mut packer = Packer {
            legend: legend.clone(),
            pattern: Pattern::packed(),
            templates: Templates::default(),
            others: others.map(|(byte, meaning)| ([byte; LANES], meaning.square() != Square::Wall)).collect(),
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
        let Some((open, wall)) = usual_symbols(&self.legend) else { return };
        let Pattern { separator, ending, .. } = &self.pattern;
        let cells_end = self.pattern.width(LANES + 1);
        let draw = |row: &mut Vec<u8>, cell: u8, between: fn(u8) -> u8| {
            row.clear();
            for _ in 0..LANES {
                row.push(cell);
                row.extend(separator.iter().copied().map(between));
            }
            row.push(cell);
            row.extend(ending.iter().copied().map(between));
            row.resize(cells_end + MAX_PART + LANES, 0);
        };
        draw(&mut self.templates.open, open, |byte| byte);
        draw(&mut self.templates.wall, wall, |byte| byte);
        draw(&mut self.templates.is_cell, 0xff, |_| 0);
        draw(&mut self.templates.is_in_row, 0xff, |_| 0xff);
        self.templates.cells_end = cells_end;
    }

    /// Packs `block` at the canvas's next row, for which there must be room, or returns false.
    #[inline(always)]
    pub fn pack<S: Simd>(&self, simd: S, block: Block, canvas: &mut Canvas) -> bool {
        let (first, tile) = (Cell { col: block.first_col, ..canvas.next }, canvas.tile(block.first_col));
        let (ends, open) = (&mut canvas.ends, &mut canvas.grid.open_mut()[tile..]);
        let is_packed = self.templates.cells_end > 0
            && self.store(
                simd,
                block,
                first.row,
                open,
                #[inline(always)]
                |window| self.open_cells(simd, block, window, first, ends),
            );
        if !is_packed {
            ends.forget_from(first);
            return false;
        }
        for (symbols, plane) in self.marking.iter().zip(canvas.grid.marked_mut()) {
            self.store(
                simd,
                block,
                first.row,
                &mut plane[tile..],
                #[inline(always)]
                |window| Some(self.marked_cells(simd, block, window, symbols)),
            );
        }
        true
    }

    /// Stores the cells that `find` gives for each window in `tiles`, from `row` down. Stops and returns
    /// false if it gives none.
    #[inline(always)]
    fn store<S: Simd>(
        &self,
        simd: S,
        block: Block,
        row: usize,
        tiles: &mut [u64],
        mut find: impl FnMut(Window) -> Option<S::Vector>,
    ) -> bool {
        let step = self.pattern.step();
        let (mut at, mut tile) = (0, 0);
        while at < block.length {
            let window = Window { at, slide: (at + self.templates.cells_end).saturating_sub(block.width) };
            let found =
                if step == 1 { find(window) } else { drop_separators(simd, block, window, step, &mut find) };
            let Some(mut cells) = found else { return false };
            let tiles = &mut tiles[tile..tile + LANES / 8];
            if row % 8 != 0 {
                cells = cells << (row % 8) as i32 | simd.load_words(tiles).masked(rows_above(row));
            }
            tiles.copy_from_slice(&simd.words(cells));
            (at, tile) = (at + LANES * step, tile + LANES / 8);
        }
        true
    }

    /// The open cells in a window, unless it holds something that has no place there.
    #[inline(always)]
    fn open_cells<S: Simd>(
        &self,
        simd: S,
        block: Block,
        window: Window,
        first: Cell,
        ends: &mut Ends,
    ) -> Option<S::Vector> {
        let (text, templates, slide) = (&block.text[window.at..], &self.templates, window.slide);
        let cells = in_rows(simd, block, &templates.is_cell[slide..]);
        let mut open = simd.matches(text, block.pitch, simd.load(&templates.open[slide..]));
        let walls = simd.matches(text, block.pitch, simd.load(&templates.wall[slide..]));
        let mut rest = in_rows(simd, block, &templates.is_in_row[slide..]).without(open | walls);
        if !simd.is_zero(rest) {
            for (symbol, is_open) in &self.others {
                let found = simd.matches(text, block.pitch, simd.load(symbol)) & cells;
                rest = rest.without(found);
                open = if *is_open { open | found } else { open };
            }
            if !simd.is_zero(rest.without(cells)) {
                return None;
            }
            self.note_ends(simd, block, window, rest, first, ends)?;
            open = open | rest;
        }
        Some(open & cells)
    }

    /// Each of `cells` must show an end, for the first time.
    #[inline(always)]
    fn note_ends<S: Simd>(
        &self,
        simd: S,
        block: Block,
        window: Window,
        cells: S::Vector,
        first: Cell,
        ends: &mut Ends,
    ) -> Option<()> {
        let (columns, step) = (simd.bytes(cells), self.pattern.step());
        for lane in ones(simd.nonzero_bytes(cells).into()) {
            for row in ones(columns[lane % LANES].into()) {
                let at = window.at + lane;
                let symbol = Symbol::plain(block.text[row * block.pitch as usize + at]);
                let col = if step == 1 { at } else { at / step };
                let cell = Cell { layer: first.layer, row: first.row + row, col: first.col + col };
                // One in the other case would be missed by the comparisons for its marks.
                let is_exact = |meaning: &Meaning| {
                    meaning.square() == Square::OPEN || self.legend.entries().contains(&(symbol, *meaning))
                };
                let meaning = self.legend.meaning(symbol).filter(is_exact)?;
                let end = ends.of(meaning.end()?);
                if end.is_some() {
                    return None;
                }
                *end = Some(cell);
            }
        }
        Some(())
    }

    #[inline(always)]
    fn marked_cells<S: Simd>(
        &self,
        simd: S,
        block: Block,
        window: Window,
        symbols: &[[u8; LANES]],
    ) -> S::Vector {
        let mut found = simd.zero();
        for symbol in symbols {
            found = found | simd.matches(&block.text[window.at..], block.pitch, simd.load(symbol));
        }
        found & in_rows(simd, block, &self.templates.is_cell[window.slide..])
    }
}

/// The symbols for the two templates: the first open one, and the first wall or else that again.
fn usual_symbols(legend: &Legend) -> Option<(u8, u8)> {
    let first = |is_wall: bool| {
        let fits = |entry: &&(Symbol, Meaning)| {
            entry.1.end().is_none() && (entry.1.square() == Square::Wall) == is_wall
        };
        legend.entries().iter().filter(fits).find_map(|entry| entry.0.as_byte())
    };
    let open = first(false)?;
    Some((open, first(true).unwrap_or(open)))
}

/// A template's flags, for the rows that the block has.
#[inline(always)]
fn in_rows<S: Simd>(simd: S, block: Block, flags: &[u8]) -> S::Vector {
    simd.load(flags).masked(((1 << block.rows) - 1) * TOP_ROW)
}

/// Joins the `step` windows from `first` on, which hold `LANES` cells, and keeps the cells' columns.
#[inline(always)]
fn drop_separators<S: Simd>(
    simd: S,
    block: Block,
    first: Window,
    step: usize,
    find: &mut impl FnMut(Window) -> Option<S::Vector>,
) -> Option<S::Vector> {
    let mut tiles = [0; LANES / 8];
    let (mut col, mut lane) = (0, 0);
    for offset in (0..block.length - first.at).step_by(LANES).take(step) {
        let columns = simd.bytes(find(Window { at: first.at + offset, slide: first.slide + offset })?);
        while lane < LANES {
            tiles[col / 8 % tiles.len()] |= u64::from(columns[lane]) << (col % 8 * 8);
            (col, lane) = (col + 1, lane + step);
        }
        lane -= LANES;
    }
    Some(simd.load_words(&tiles))
}
