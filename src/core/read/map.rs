//! Reads one map. Regular rows go to the packer a band at a time. Whatever it refuses is read byte
//! by byte, which takes every other layout and finds the faults.

use super::super::error::Fault;
use super::super::format::Format;
use super::super::grid::{Cell, Grid, MAX_CELLS, MAX_SIDE};
use super::super::simd::portable::Portable;
use super::super::simd::{Cpu, Simd};
use super::pack::{Block, Marks, Packer, rows_above};
use super::scanner::{Scanner, is_line_end};
use super::symbols::Symbol;
use std::io::Read;

/// Bands of this many bytes are worth waiting for, so that they can be packed whole.
const WHOLE_BAND: std::ops::Range<usize> = 1 << 11..1 << 23;
/// The most cells that one row hands to the packer at a time.
const PIECE: usize = 1 << 12;
/// How far past its due end a row's cells are counted for the message.
pub const OVERRUN: usize = 1 << 20;

/// The sides that are known so far.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

pub struct MapReader {
    pub marks: Marks,
    pub packer: Packer,
    pub cpu: Cpu,
}

/// Makes room for `needed` tiles and the packer's overshoot. Memory follows the data that has arrived;
/// the stated size only keeps the last growth from going too far.
#[inline(always)]
fn make_room(tiles: &mut Vec<u64>, needed: usize, size: Size) {
    let wanted = needed + 8;
    if tiles.len() < wanted {
        if tiles.capacity() < wanted {
            let stated = size.rows.zip(size.cols).map(|(rows, cols)| (rows / 8 + 1) * (cols / 8 + 1) + 32);
            tiles.reserve_exact(stated.unwrap_or(wanted * 2).clamp(wanted, wanted * 32) - tiles.len());
        }
        tiles.resize(wanted, 0);
    }
}

impl MapReader {
    pub fn new(format: &Format) -> MapReader {
        MapReader { marks: [None; 2], packer: Packer::new(format), cpu: Cpu::default() }
    }

    /// Passes blanks that are not cell symbols.
    pub fn skip_gap<R: Read>(
        &self,
        scanner: &mut Scanner<R>,
        across_lines: bool,
    ) -> Result<Option<u8>, Fault> {
        scanner.skip_blanks(across_lines, |byte| self.packer.symbols.get(byte).is_some())
    }

    /// A map without a stated height runs to a blank line or the end.
    #[inline(always)]
    pub fn read<R: Read>(
        &mut self,
        scanner: &mut Scanner<R>,
        mut size: Size,
        grid: &mut Grid,
    ) -> Result<(), Fault> {
        self.marks = [None; 2];
        (grid.rows, grid.cols) = (0, size.cols.unwrap_or(0));
        loop {
            if grid.cols > 0 {
                dispatch!(self.cpu, |simd| while self.band(simd, scanner, size, grid) {});
            }
            if Some(grid.rows) == size.rows {
                break;
            }
            let may_end = size.rows.is_none() && grid.rows > 0;
            match self.skip_gap(scanner, !may_end)? {
                Some(byte) if !is_line_end(byte) => self.packer.learn(scanner.available(), size.cols),
                _ if may_end => break,
                _ => return Err(Fault::MissingRows(grid.rows)),
            }
            grid.cols = self.row(scanner, size, grid)?;
            (grid.rows, size.cols) = (grid.rows + 1, Some(grid.cols));
            if !Grid::fits(size.rows.unwrap_or(grid.rows), grid.cols) {
                return Err(Fault::TooLarge);
            }
        }
        let closing_tile = grid.tile_count() - 1;
        grid.tiles[closing_tile] = 0;
        Ok(())
    }

    /// Packs as much of the current band as is at hand, and tells whether to go on.
    #[inline(always)]
    fn band<S: Simd, R: Read>(
        &mut self,
        simd: S,
        scanner: &mut Scanner<R>,
        size: Size,
        grid: &mut Grid,
    ) -> bool {
        let (cols, pitch) = (grid.cols, self.packer.pitch(grid.cols));
        let due = size.rows.unwrap_or_else(|| (MAX_CELLS / cols).min(MAX_SIDE)) - grid.rows;
        let mut rows = due.min(8 - grid.rows % 8);
        if scanner.available().len() < rows * pitch {
            // Never wait for more than the map must still hold.
            if size.rows.is_some() && WHOLE_BAND.contains(&(8 * pitch)) {
                scanner.fill((rows * pitch).min(due * (cols + 1)));
            }
            rows = rows.min(scanner.available().len() / pitch);
        }
        if rows == 0 {
            return false;
        } else if scanner.padded().len() < 8 * pitch + 32 {
            rows = 1;
        }
        let (band, stride) = (grid.rows / 8 * grid.stride(), grid.stride());
        make_room(&mut grid.tiles, band + stride, size);
        let block =
            Block { first: Cell::new(grid.rows, 0), rows, width: self.packer.width(cols), length: pitch };
        grid.tiles[band + stride - 1] &= rows_above(grid.rows);
        if !self.packer.pack(simd, scanner.padded(), block, &mut grid.tiles[band..], &mut self.marks) {
            self.forget_marks(block.first);
            return false;
        }
        scanner.advance_lines(rows * pitch, rows);
        grid.rows += rows;
        rows < due
    }

    /// Forgets the marks in a block that was refused, since it will be read again.
    fn forget_marks(&mut self, first: Cell) {
        self.marks = self.marks.map(|mark| mark.filter(|&cell| cell < first));
    }

    /// Reads one row in any layout and of any length, and gives that length.
    fn row<R: Read>(
        &mut self,
        scanner: &mut Scanner<R>,
        size: Size,
        grid: &mut Grid,
    ) -> Result<usize, Fault> {
        let (row, most) = (grid.rows, size.cols.unwrap_or(MAX_SIDE));
        let band = row / 8 * grid.stride();
        let (mut col, mut next_piece) = (0, 0);
        loop {
            let byte = match scanner.peek(0) {
                Some(byte) if self.packer.symbols.get(byte).is_some() => byte,
                _ => match self.skip_gap(scanner, false)? {
                    Some(byte) if !is_line_end(byte) => byte,
                    _ => break,
                },
            };
            if col == next_piece && col < most {
                let at_hand = scanner.available().len() / self.packer.step();
                let cols = at_hand.min(most - col - 1).min(PIECE) / 32 * 32;
                next_piece += cols.max(32);
                make_room(&mut grid.tiles, band + next_piece / 8, size);
                let length = cols * self.packer.step();
                let block = Block { first: Cell::new(row, col), rows: 1, width: length + 33, length };
                let (text, tiles) = (scanner.padded(), &mut grid.tiles[band + col / 8..]);
                if cols > 0
                    && dispatch!(self.cpu, |simd| self.packer.pack(simd, text, block, tiles, &mut self.marks))
                {
                    scanner.at += length;
                    col += cols;
                    continue;
                }
                self.forget_marks(block.first);
            }
            let symbol = self.packer.symbols.get(byte).ok_or(Fault::UnknownSymbol)?;
            if col < most {
                if let Some(first) =
                    self.marks.get_mut(symbol as usize).and_then(|mark| mark.replace(Cell::new(row, col)))
                {
                    return Err(Fault::SecondMark(byte, first));
                }
                let tile = &mut grid.tiles[band + col / 8];
                *tile &= if col % 8 == 0 { rows_above(row) } else { !0 };
                *tile |= u64::from(symbol != Symbol::Wall) << (col % 8 * 8 + row % 8);
            } else if size.cols.is_none() {
                return Err(Fault::TooLarge);
            } else if col > most + OVERRUN {
                break;
            }
            scanner.at += 1;
            col += 1;
        }
        if size.cols.map_or(false, |cols| cols != col) {
            return Err(Fault::RowLength { row, cells: col, rows: size.rows, cols: most });
        }
        if col % 8 == 0 {
            grid.tiles[band + col / 8] = 0;
        }
        scanner.end_line()?;
        Ok(col)
    }
}
