//! Reads one row in any layout and of any length, and finds its faults.
//!
//! It goes byte by byte, but offers each stretch of a long row to the packer first.

use crate::cpu::Cpu;
use crate::map::cell::Cell;
use crate::map::grid::{MAX_CELLS, MAX_SIDE};
use crate::map::legend::{Legend, Meaning, Symbol};
use crate::read::blanks::is_line_end;
use crate::read::builder::GridBuilder;
use crate::read::fault::Fault;
use crate::read::lenient::syntax::Lenient;
use crate::read::pack::{Block, Packer};
use crate::read::scanner::{Reach, Scanner};
use crate::read::templates::LANES;

/// The most cells that one row hands to the packer at a time.
const PIECE: usize = 1 << 12;
/// A row that is too long is counted this far past its expected end, for the message.
pub const OVERRUN: usize = 1 << 20;

/// What comes next in a map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NextRow {
    /// A row, and the scanner is at its first cell. Each cell may have a `tail` of this many bytes that means
    /// nothing, such as the `.0` of `1.0`.
    Found {
        tail: usize,
    },
    LayerEnd,
    /// Nothing: the grid holds every layer.
    MapEnd,
}

/// Skips blanks that are not cell symbols, and returns the byte after them.
pub fn skip_gap(scanner: &mut Scanner, legend: &Legend, reach: Reach) -> Result<Option<u8>, Fault> {
    match scanner.peek(0) {
        Some(byte) if legend.has(byte) => Ok(Some(byte)),
        _ => scanner.skip_blanks_but(reach, |byte| legend.has(byte)),
    }
}

/// Puts the row that the scanner is in on the grid, and skips its line end.
pub fn read_row(
    cpu: Cpu,
    packer: &Packer,
    syntax: &Lenient,
    scanner: &mut Scanner,
    builder: &mut GridBuilder,
) -> Result<(), Fault> {
    let (legend, width) = (packer.legend(), builder.size.cols);
    let most = width.unwrap_or(MAX_SIDE);
    let (mut col, mut next_piece) = (0, 0);
    // Where the last cell ended, unless a separator has been skipped with it.
    let mut cell_end = None;
    while let Some(byte) = skip_gap(scanner, legend, Reach::ThisLine)?.filter(|&byte| !is_line_end(byte)) {
        if col == next_piece && col < most {
            let packed = pack_piece(cpu, packer, scanner, builder, col..most);
            next_piece += packed.max(LANES);
            col += packed;
            if packed > 0 {
                cell_end = Some(scanner.offset()).filter(|_| packer.pattern().step() == 1);
                continue;
            }
        }
        let (symbol, length) = syntax.cell(scanner, legend, byte, cell_end != Some(scanner.offset()))?;
        let meaning = legend.meaning(symbol).ok_or(Fault::UnknownSymbol)?;
        if col < most {
            put(builder, col, symbol, meaning)?;
        } else if width.is_none() {
            return Err(Fault::TooLarge(MAX_CELLS));
        } else if col > most + OVERRUN {
            break;
        }
        scanner.advance(length);
        cell_end = Some(scanner.offset());
        col += 1;
    }
    if width.is_some_and(|cols| cols != col) {
        return Err(Fault::RowLength {
            row: builder.rows_read(),
            cells: col,
            rows: builder.size.rows,
            cols: most,
        });
    }
    scanner.end_line()?;
    builder.end_row(col)
}

/// Puts the next row's cell `col` on the grid, which must have room for it.
fn put(builder: &mut GridBuilder, col: usize, symbol: Symbol, meaning: Meaning) -> Result<(), Fault> {
    let (cell, tile) = (Cell { col, ..builder.next }, builder.tile(col));
    if let Some(first) = meaning.end().and_then(|end| builder.ends.of(end).replace(cell)) {
        return Err(Fault::SecondMark(symbol, first));
    }
    builder.grid.append(tile, cell, meaning);
    Ok(())
}

/// Packs the first cells of `cols` if they are regular, but never the last cell. Returns how many it packed.
/// Either way it makes room for at least `LANES` cells.
fn pack_piece(
    cpu: Cpu,
    packer: &Packer,
    scanner: &mut Scanner,
    builder: &mut GridBuilder,
    cols: std::ops::Range<usize>,
) -> usize {
    let step = packer.pattern().step();
    let count = (scanner.available().len() / step).min(cols.len() - 1).min(PIECE) / LANES * LANES;
    builder.make_room(builder.tile(cols.start + count));
    let (text, length, width) = (scanner.padded(), count * step, packer.pattern().width(count + LANES + 1));
    let (first, tile) = (Cell { col: cols.start, ..builder.next }, builder.tile(cols.start));
    let block = Block { text, first, rows: 1, pitch: 0, step, width, length, tile, stride: 0 };
    if count == 0 || !dispatch!(cpu, |simd| packer.pack(simd, block, builder.grid, &mut builder.ends)) {
        return 0;
    }
    scanner.advance_wide(length, count * (1 + packer.pattern().separator_columns()));
    count
}
