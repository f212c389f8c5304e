//! Maps in which a blank is a cell. Editors strip the blanks from the ends of their rows, so a row may
//! be short, or even empty.

use crate::map::legend::Legend;
use crate::read::blanks::is_line_end;
use crate::read::canvas::{Canvas, Size};
use crate::read::fault::Fault;
use crate::read::row::{Ahead, skip_gap};
use crate::read::scanner::{Reach, Scanner};
use crate::read::untidy::ahead::{MAX_LOOK, finish_line_end, line_ahead};
use crate::read::untidy::sheet::Sheet;
use crate::read::untidy::spelling::{MAX_SPELLING, cell};
use std::io::Read;

/// The most empty lines that one map may hold.
const MAX_EMPTY_LINES: usize = 1 << 24;

/// Goes to the next row if it is full and plain. If not, reads the rest of the map.
pub fn seek_full_row<R: Read>(
    scanner: &mut Scanner<R>,
    legend: &Legend,
    canvas: &mut Canvas,
    states_width: bool,
    heeds_blank_lines: bool,
) -> Result<Ahead, Fault> {
    finish_line_end(scanner)?;
    let (is_at_end, is_indented) = (scanner.peek(0).is_none(), is_indented(scanner));
    let line = line_ahead(scanner, MAX_LOOK);
    let is_plain = (1..MAX_LOOK).contains(&line.len()) && line.iter().all(|&byte| legend.has(byte));
    let may_end = canvas.size.rows.is_none() && canvas.next.row > 0;
    if is_plain && !is_indented && canvas.size.cols.is_none_or(|cols| cols == line.len()) {
        return Ok(Ahead::Row { tail: 0 });
    } else if may_end && line.is_empty() && (heeds_blank_lines || is_at_end) {
        return Ok(Ahead::LayerEnd);
    }
    let mut sheet = Sheet::continuing(
        legend,
        Size { cols: canvas.size.cols.filter(|_| states_width), ..canvas.size },
        canvas,
    )?;
    read_rows(scanner, legend, &mut sheet, heeds_blank_lines)?;
    sheet.paint(canvas).map(|()| Ahead::MapEnd)
}

fn read_rows<R: Read>(
    scanner: &mut Scanner<R>,
    legend: &Legend,
    sheet: &mut Sheet,
    heeds_blank_lines: bool,
) -> Result<(), Fault> {
    // For each empty line, the row that it stands before.
    let mut empty_lines = Vec::new();
    while !sheet.is_full() {
        let is_height_open = sheet.size().rows.is_none();
        let next = skip_gap(scanner, legend, Reach::ThisLine)?;
        match next {
            Some(byte) if !is_line_end(byte) => {
                if !legend.has(byte) && add_blank_rows(sheet, &empty_lines) {
                    break;
                } else if is_height_open && !is_evenly_spaced(&empty_lines, sheet.rows()) {
                    return Err(Fault::UnclearEmptyLine);
                }
                read_row(scanner, legend, sheet)?;
            }
            // One empty line between two rows is no sign of double spacing.
            None if is_height_open && sheet.rows() == 2 && empty_lines.last() == Some(&1) => {
                return Err(Fault::UnclearEmptyLine);
            }
            _ if is_height_open && sheet.rows() > 0 && (heeds_blank_lines || next.is_none()) => {
                sheet.end_layer()?;
            }
            None if add_blank_rows(sheet, &empty_lines) => {}
            None => return Err(Fault::MissingRows(sheet.rows())),
            Some(_) if empty_lines.len() == MAX_EMPTY_LINES => return Err(Fault::Endless),
            Some(_) => {
                empty_lines.push(sheet.rows());
                scanner.end_line()?;
            }
        }
    }
    Ok(())
}

/// Whether a gap has been passed on this line, other than the input's byte order mark.
fn is_indented<R: Read>(scanner: &Scanner<R>) -> bool {
    let is_after_mark = scanner.column() == 2 && scanner.offset() == '\u{feff}'.len_utf8() as u64;
    scanner.column() > 1 && !is_after_mark
}

/// Whether the empty lines so far are none, or as many after each of the `rows`.
fn is_evenly_spaced(empty_lines: &[usize], rows: usize) -> bool {
    let [after_first, after_last] = [1, rows].map(|row| {
        empty_lines.partition_point(|&other| other <= row) - empty_lines.partition_point(|&other| other < row)
    });
    after_last == after_first
}

/// Takes the empty lines for rows if a flat map has ended too soon and they make up its stated height,
/// and tells whether they did.
fn add_blank_rows(sheet: &mut Sheet, empty_lines: &[usize]) -> bool {
    let Size { layers: 1, rows: Some(height), .. } = sheet.size() else { return false };
    let (lacking, inside) = (height - sheet.rows(), empty_lines.partition_point(|&row| row < sheet.rows()));
    let fits = sheet.fills_rows() && (inside..=empty_lines.len()).contains(&lacking);
    if fits {
        sheet.insert_rows(&empty_lines[..lacking]);
    }
    fits
}

/// A tab or a comma could stand for blanks, so a map that has any before a cell must have full rows.
fn read_row<R: Read>(scanner: &mut Scanner<R>, legend: &Legend, sheet: &mut Sheet) -> Result<(), Fault> {
    let mut has_gap = is_indented(scanner);
    loop {
        let cell_end = scanner.offset();
        if skip_gap(scanner, legend, Reach::ThisLine)?.is_none_or(is_line_end) {
            break;
        }
        let is_apart = scanner.offset() > cell_end;
        let (symbol, length) =
            cell(line_ahead(scanner, MAX_SPELLING), legend, b'.', is_apart || sheet.row_length() == 0)?;
        sheet.push(symbol)?;
        scanner.advance(length);
        has_gap |= is_apart;
    }
    if has_gap {
        sheet.refuse_short_rows()?;
    }
    sheet.end_row()?;
    scanner.end_line().map(drop)
}
