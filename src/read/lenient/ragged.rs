//! Maps in which a blank is a cell. Editors strip the blanks from the ends of their rows, so a row may
//! be short, or even empty.

use crate::map::legend::Legend;
use crate::read::blanks::is_line_end;
use crate::read::builder::{Dimensions, GridBuilder};
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{MAX_LOOK, finish_line_end, line_ahead};
use crate::read::lenient::buffer::RowBuffer;
use crate::read::lenient::lines::is_fence;
use crate::read::lenient::spelling::bare_cell;
use crate::read::lenient::syntax::MapLayout;
use crate::read::row::NextRow;
use crate::read::scanner::Scanner;

/// The most empty lines that one map may hold.
const MAX_EMPTY_LINES: usize = 1 << 24;

/// Goes to the next row if it is full and plain. If not, reads the rest of the map.
pub fn seek_full_row(
    scanner: &mut Scanner,
    legend: &Legend,
    builder: &mut GridBuilder,
    layout: MapLayout,
) -> Result<NextRow, Fault> {
    let is_at_end = is_at_end(scanner, legend)?;
    let line = line_ahead(scanner, MAX_LOOK);
    let is_plain = (1..MAX_LOOK).contains(&line.len()) && line.iter().all(|&byte| legend.has(byte));
    let may_end = builder.size.rows.is_none() && builder.next.row > 0;
    if is_plain && builder.size.cols.is_none_or(|cols| cols == line.len()) {
        return Ok(NextRow::Found { tail: 0 });
    } else if may_end && (is_at_end || (line.is_empty() && layout.ends_at_blank_line)) {
        return Ok(NextRow::LayerEnd);
    }
    let size = Dimensions { cols: builder.size.cols.filter(|_| layout.states_width), ..builder.size };
    let mut buffer = RowBuffer::continuing(legend, size, builder)?;
    read_rows(scanner, legend, &mut buffer, layout)?;
    buffer.write_to(builder).map(|()| NextRow::MapEnd)
}

/// Whether the input or its Markdown code block ends here.
fn is_at_end(scanner: &mut Scanner, legend: &Legend) -> Result<bool, Fault> {
    finish_line_end(scanner)?;
    Ok(scanner.peek(0).is_none() || is_fence(line_ahead(scanner, MAX_LOOK), legend))
}

fn read_rows(
    scanner: &mut Scanner,
    legend: &Legend,
    buffer: &mut RowBuffer,
    layout: MapLayout,
) -> Result<(), Fault> {
    // For each empty line, the row that it stands before.
    let mut empty_lines = Vec::new();
    while !buffer.is_full() {
        let is_height_open = buffer.size().rows.is_none();
        let next = if is_at_end(scanner, legend)? { None } else { scanner.peek(0) };
        match next {
            Some(byte) if !is_line_end(byte) => {
                if !legend.has(byte) && add_blank_rows(buffer, &empty_lines) {
                    break;
                } else if is_height_open && !is_evenly_spaced(&empty_lines, buffer.rows()) {
                    return Err(Fault::UnclearEmptyLine);
                }
                read_row(scanner, legend, buffer)?;
            }
            // One empty line between two rows is no sign of double spacing.
            None if is_height_open && buffer.rows() == 2 && empty_lines.last() == Some(&1) => {
                return Err(Fault::UnclearEmptyLine);
            }
            _ if is_height_open && buffer.rows() > 0 && (layout.ends_at_blank_line || next.is_none()) => {
                buffer.end_layer()?;
            }
            None if add_blank_rows(buffer, &empty_lines) => {}
            None => return Err(Fault::MissingRows(buffer.rows())),
            Some(_) if empty_lines.len() == MAX_EMPTY_LINES => return Err(Fault::Endless),
            Some(_) => {
                empty_lines.push(buffer.rows());
                scanner.end_line()?;
            }
        }
    }
    Ok(())
}

/// Whether the empty lines so far are none, or as many after each of the `rows`.
fn is_evenly_spaced(empty_lines: &[usize], rows: usize) -> bool {
    let [after_first, after_last] = [1, rows].map(|row| {
        empty_lines.partition_point(|&other| other <= row) - empty_lines.partition_point(|&other| other < row)
    });
    after_last == after_first
}

/// Takes the empty lines for rows if a flat map has ended too soon and they make up its stated height,
/// and returns whether they did.
fn add_blank_rows(buffer: &mut RowBuffer, empty_lines: &[usize]) -> bool {
    let Dimensions { layers: 1, rows: Some(height), .. } = buffer.size() else { return false };
    let (lacking, inside) = (height - buffer.rows(), empty_lines.partition_point(|&row| row < buffer.rows()));
    let fits = buffer.fills_rows() && (inside..=empty_lines.len()).contains(&lacking);
    if fits {
        buffer.insert_rows(&empty_lines[..lacking]);
    }
    fits
}

/// A tab or a comma could stand for any number of blanks, so no separator is allowed.
fn read_row(scanner: &mut Scanner, legend: &Legend, buffer: &mut RowBuffer) -> Result<(), Fault> {
    while let text @ [_, ..] = line_ahead(scanner, 2) {
        let (symbol, length) = bare_cell(text, legend, b'.', false)?;
        buffer.push(symbol)?;
        scanner.advance(length);
    }
    buffer.end_row()?;
    scanner.end_line().map(drop)
}
