//! Reads one row in any layout and of any length, and finds its faults.
//!
//! It goes byte by byte, but offers each stretch of a long row to the packer first.

use crate::map::cell::Cell;
use crate::map::grid::{MAX_CELLS, MAX_SIDE};
use crate::map::legend::{Legend, Meaning, Symbol};
use crate::read::blanks::is_line_end;
use crate::read::canvas::Canvas;
use crate::read::fault::Fault;
use crate::read::pack::{Block, LANES, Packer};
use crate::read::scanner::{Reach, Scanner};
use crate::simd::{Cpu, dispatch};
use std::io::Read;

/// The most cells that one row hands to the packer at a time.
const PIECE: usize = 1 << 12;
/// How far past its due end a row's cells are counted for the message.
pub const OVERRUN: usize = 1 << 20;

/// Passes blanks that are no cell symbols, and gives the byte after them.
#[inline]
pub fn skip_gap<R: Read>(
    scanner: &mut Scanner<R>,
    legend: &Legend,
    reach: Reach,
) -> Result<Option<u8>, Fault> {
    match scanner.peek(0) {
        Some(byte) if legend.has(byte) => Ok(Some(byte)),
        _ => scanner.skip_blanks_but(reach, |byte| legend.has(byte)),
    }
}

/// Puts the row that the scanner stands in on the canvas, and passes its line end.
pub fn read_row<R: Read>(
    cpu: Cpu,
    packer: &Packer,
    scanner: &mut Scanner<R>,
    canvas: &mut Canvas,
) -> Result<(), Fault> {
    let (legend, width) = (packer.legend(), canvas.size.cols);
    let most = width.unwrap_or(MAX_SIDE);
    let (mut col, mut next_piece) = (0, 0);
    while let Some(byte) = skip_gap(scanner, legend, Reach::ThisLine)?.filter(|&byte| !is_line_end(byte)) {
        if col == next_piece && col < most {
            let packed = pack_piece(cpu, packer, scanner, canvas, col..most);
            next_piece += packed.max(LANES);
            col += packed;
            if packed > 0 {
                continue;
            }
        }
        let (symbol, meaning, length) = symbol_at(scanner, legend, byte).ok_or(Fault::UnknownSymbol)?;
        if col < most {
            put(canvas, col, symbol, meaning)?;
        } else if width.is_none() {
            return Err(Fault::TooLarge(MAX_CELLS));
        } else if col > most + OVERRUN {
            break;
        }
        scanner.advance(length);
        col += 1;
    }
    if width.is_some_and(|cols| cols != col) {
        return Err(Fault::RowLength {
            row: canvas.rows_read(),
            cells: col,
            rows: canvas.size.rows,
            cols: most,
        });
    }
    scanner.end_line()?;
    canvas.end_row(col)
}

/// The symbol that begins with `byte`, its meaning and its length.
#[inline]
fn symbol_at<R: Read>(
    scanner: &mut Scanner<R>,
    legend: &Legend,
    byte: u8,
) -> Option<(Symbol, Meaning, usize)> {
    let (symbol, length) = match byte {
        b'-' if !legend.has(byte) => (Symbol::negative(scanner.peek(1)?), 2),
        _ => (Symbol::plain(byte), 1),
    };
    Some((symbol, legend.meaning(symbol)?, length))
}

#[inline]
fn put(canvas: &mut Canvas, col: usize, symbol: Symbol, meaning: Meaning) -> Result<(), Fault> {
    let (cell, tile) = (Cell { col, ..canvas.next }, canvas.tile(col));
    if let Some(first) = meaning.end().and_then(|end| canvas.ends.of(end).replace(cell)) {
        return Err(Fault::SecondMark(symbol, first));
    }
    canvas.grid.append(tile, cell, meaning.square());
    Ok(())
}

/// Packs some of the first of `cols` if they are regular, never the last, and gives their number. Either
/// way it makes room for at least `LANES` cells.
fn pack_piece<R: Read>(
    cpu: Cpu,
    packer: &Packer,
    scanner: &mut Scanner<R>,
    canvas: &mut Canvas,
    cols: std::ops::Range<usize>,
) -> usize {
    let step = packer.pattern().step();
    let count = (scanner.available().len() / step).min(cols.len() - 1).min(PIECE) / LANES * LANES;
    canvas.make_room(canvas.tile(cols.start + count));
    let (text, length, width) = (scanner.padded(), count * step, packer.pattern().width(count + LANES + 1));
    let block = Block { text, first_col: cols.start, rows: 1, pitch: 0, width, length };
    if count == 0 || !dispatch!(cpu, |simd| packer.pack(simd, block, canvas)) {
        return 0;
    }
    scanner.advance_wide(length, count * (1 + packer.pattern().separator_columns()));
    count
}
