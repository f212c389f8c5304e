//! Looks at a row that the packer has refused, and picks the way to read it.

use crate::map::legend::{Legend, Symbol};
use crate::problem::format::Format;
use crate::problem::layout::Framing;
use crate::read::builder::GridBuilder;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{MAX_LOOK, line_ahead};
use crate::read::lenient::code::lists::read_code;
use crate::read::lenient::code::preamble::{Preamble, pass_preamble};
use crate::read::lenient::punctuation::decimal_point;
use crate::read::lenient::ragged::seek_full_row;
use crate::read::lenient::spelling::{self, MAX_SPELLING, quoted_cell};
use crate::read::row::{NextRow, RowSyntax, seek_row};
use crate::read::scanner::Scanner;

pub struct Lenient {
    /// False where nothing but the end of the input can follow a map.
    heeds_blank_lines: bool,
    states_width: bool,
    is_blank_a_cell: bool,
    /// Whether every symbol is a digit, so that a tail is right after any of them.
    has_only_digits: bool,
    /// The decimal point of the current row.
    point: u8,
}

impl Lenient {
    pub fn new(format: &Format) -> Lenient {
        let (layout, legend) = (format.layout(), format.legend());
        let is_last_thing = layout.framing() == Framing::One && layout.footer().is_empty();
        let mut bytes = legend.entries().iter().filter_map(|entry| entry.0.as_byte());
        Lenient {
            heeds_blank_lines: !is_last_thing || layout.is_layered(),
            states_width: layout.states_width(),
            is_blank_a_cell: legend.has(b' '),
            has_only_digits: bytes.all(|byte| byte.is_ascii_digit()),
            point: b'.',
        }
    }

    /// Notes the decimal point of the row ahead, and gives the length of its first cell's tail.
    fn study_row(
        &mut self,
        scanner: &mut Scanner,
        legend: &Legend,
        cols: Option<usize>,
    ) -> Result<usize, Fault> {
        let row = line_ahead(scanner, MAX_LOOK);
        self.point = decimal_point(row, row.len() == MAX_LOOK, legend, cols)?;
        let has_tails = self.has_only_digits && self.point == b'.' && row[0].is_ascii_digit();
        let first = spelling::cell(&row[..row.len().min(MAX_SPELLING)], legend, self.point, has_tails);
        Ok(first.ok().filter(|_| has_tails).map_or(0, |(_, length)| length - 1))
    }
}

impl RowSyntax for Lenient {
    fn has_short_rows(&self) -> bool {
        self.is_blank_a_cell
    }

    fn seek_row(
        &mut self,
        scanner: &mut Scanner,
        legend: &Legend,
        builder: &mut GridBuilder,
    ) -> Result<NextRow, Fault> {
        if builder.rows_read() == 0
            && let Preamble::Code(declared) = pass_preamble(scanner, legend)?
        {
            read_code(scanner, legend, builder.size, declared, self.heeds_blank_lines)?.write_to(builder)?;
            return Ok(NextRow::MapEnd);
        }
        if self.is_blank_a_cell {
            return seek_full_row(scanner, legend, builder, self.states_width, self.heeds_blank_lines);
        }
        match seek_row(scanner, legend, builder, self.heeds_blank_lines)? {
            NextRow::Found { .. } => {
                Ok(NextRow::Found { tail: self.study_row(scanner, legend, builder.size.cols)? })
            }
            end => Ok(end),
        }
    }

    #[inline]
    fn cell(
        &self,
        scanner: &mut Scanner,
        legend: &Legend,
        byte: u8,
        is_apart: bool,
    ) -> Result<(Symbol, usize), Fault> {
        let ends_cell = |next: u8| legend.has(next) || (b" \n\r\t,;".contains(&next) && next != self.point);
        if legend.has(byte) && (!byte.is_ascii_digit() || scanner.peek(1).is_none_or(ends_cell)) {
            return Ok((Symbol::plain(byte), 1));
        }
        let text = line_ahead(scanner, MAX_SPELLING);
        quoted_cell(text, legend).map_or_else(|| spelling::cell(text, legend, self.point, is_apart), Ok)
    }
}
