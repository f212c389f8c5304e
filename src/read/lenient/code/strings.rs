//! A string as a row, or as several if it has line breaks.

use crate::map::legend::Legend;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{finish_line_end, line_ahead, run};
use crate::read::lenient::buffer::RowBuffer;
use crate::read::lenient::code::words::MAX_CODE;
use crate::read::lenient::spelling::{MAX_SPELLING, cell};
use crate::read::row::skip_gap;
use crate::read::scanner::{Reach, Scanner};

/// The most empty lines in a row.
const MAX_EMPTY_LINES: usize = 1 << 16;

/// Reads the string that the scanner stands at.
pub fn read_string(scanner: &mut Scanner, legend: &Legend, buffer: &mut RowBuffer) -> Result<(), Fault> {
    let opening = line_ahead(scanner, 3);
    let quotes = [opening[0]; 3];
    let closer = &quotes[..if opening == quotes { 3 } else { 1 }];
    scanner.advance(closer.len());
    if closer == b"```" {
        pass_language(scanner, legend);
    }
    let mut rows = Rows { first: buffer.rows(), buffer, breaks: 0, has_broken: false };
    loop {
        finish_line_end(scanner)?;
        let cell_end = scanner.offset();
        let byte = skip_gap(scanner, legend, Reach::ThisLine)?.ok_or(Fault::Unclosed(quotes[0].into()))?;
        let is_apart = scanner.offset() > cell_end;
        if byte == b' ' && rows.has_broken && rows.buffer.row_length() == 0 {
            pass_closing_indent(scanner, closer);
        }
        match line_ahead(scanner, MAX_SPELLING) {
            text if text.starts_with(closer) => break,
            [] => {
                rows.break_line()?;
                scanner.end_line()?;
            }
            [b'\\', b'r', b'\\', b'n', ..] => scanner.advance(2),
            [b'\\', b'n', ..] => {
                rows.break_line()?;
                scanner.advance(2);
            }
            [b'\\'] if !legend.has(b'\\') => {
                scanner.advance(1);
                scanner.end_line()?;
            }
            text => {
                let escape = usize::from(matches!(text, [b'\\', b'\\' | b'\'' | b'"', ..]));
                let stands_alone = is_apart || rows.buffer.row_length() == 0;
                let (symbol, length) = cell(&text[escape..], legend, b'.', stands_alone)?;
                rows.begin_row(is_apart)?;
                rows.buffer.push(symbol)?;
                scanner.advance(escape + length);
            }
        }
    }
    scanner.advance(closer.len());
    let ends_in_break = rows.breaks > 0;
    rows.finish()?;
    // Only whole lines can be joined.
    if ends_in_break && scanner.skip_blanks(Reach::ThisLine)? == Some(b'+') {
        scanner.advance(1);
    }
    Ok(())
}

/// A Markdown fence may name one.
fn pass_language(scanner: &mut Scanner, legend: &Legend) {
    let name = line_ahead(scanner, MAX_SPELLING);
    if name.iter().all(u8::is_ascii_alphabetic) && !name.iter().all(|&letter| legend.has(letter)) {
        let length = name.len();
        scanner.advance(length);
    }
}

/// Blanks before a closing quote on a line of its own are no row.
fn pass_closing_indent(scanner: &mut Scanner, closer: &[u8]) {
    let is_line_start = scanner.column() == 1;
    let line = line_ahead(scanner, MAX_CODE);
    let indent = run(line, |byte| byte == b' ');
    if is_line_start && line[indent..].starts_with(closer) {
        scanner.advance(indent);
    }
}

/// The rows of one string.
struct Rows<'a, 'b> {
    buffer: &'a mut RowBuffer<'b>,
    first: usize,
    /// The line breaks since the last cell.
    breaks: usize,
    has_broken: bool,
}

impl Rows<'_, '_> {
    fn break_line(&mut self) -> Result<(), Fault> {
        (self.breaks, self.has_broken) = (self.breaks + 1, true);
        match self.buffer.row_length() {
            _ if self.breaks > MAX_EMPTY_LINES => Err(Fault::Endless),
            0 => Ok(()),
            _ => self.buffer.end_row(),
        }
    }

    /// Deals with the empty lines above a cell, and with the gap before it.
    fn begin_row(&mut self, has_gap: bool) -> Result<(), Fault> {
        let empty_lines = std::mem::take(&mut self.breaks).saturating_sub(1);
        if has_gap {
            self.buffer.refuse_short_rows()?;
        }
        match self.buffer.size() {
            _ if empty_lines == 0 || self.buffer.rows() == self.first => Ok(()),
            size if size.layers > 1 && size.rows.is_none() => self.buffer.end_layer(),
            size if size.layers == 1 && self.buffer.fills_rows() => {
                (0..empty_lines).try_for_each(|_| self.buffer.end_row())
            }
            _ => Ok(()),
        }
    }

    fn finish(self) -> Result<(), Fault> {
        if self.buffer.row_length() > 0 || self.buffer.rows() == self.first {
            self.buffer.end_row()?;
        }
        if self.buffer.rows() > self.first + 1 { self.buffer.end_layer() } else { Ok(()) }
    }
}
