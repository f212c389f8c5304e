//! Looks at a row that the packer has refused, and picks the way to read it.

use crate::map::legend::{Legend, Symbol};
use crate::problem::format::Format;
use crate::problem::layout::Framing;
use crate::read::builder::GridBuilder;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{MAX_LOOK, line_ahead, skip_text};
use crate::read::lenient::code::parser::read_code;
use crate::read::lenient::code::words::begins_code;
use crate::read::lenient::lines::{is_note, seek_line, skip_lines, skip_notes};
use crate::read::lenient::ragged::seek_full_row;
use crate::read::lenient::separators::{Columns, check_row, decimal_point};
use crate::read::lenient::spelling::{self, MAX_SPELLING};
use crate::read::row::{NextRow, skip_gap};
use crate::read::scanner::{Reach, Scanner};

/// What the format says about where a map ends.
#[derive(Clone, Copy)]
pub struct MapLayout {
    /// False where nothing but the end of the input can follow a map.
    pub ends_at_blank_line: bool,
    pub states_width: bool,
    pub has_footer: bool,
}

pub struct Lenient {
    layout: MapLayout,
    is_blank_a_cell: bool,
    /// Whether every symbol is a digit, so that a tail is right after any of them.
    has_only_digits: bool,
    /// The decimal point of the current row.
    point: u8,
    /// The layout of the current map's first row, if the map's width is not stated.
    pub columns: Columns,
}

impl Lenient {
    pub fn new(format: &Format) -> Lenient {
        let (layout, legend) = (format.layout(), format.legend());
        let has_footer = !layout.footer().is_empty();
        let ends_at_blank_line = layout.framing() != Framing::One || has_footer || layout.is_layered();
        let mut bytes = legend.entries().iter().filter_map(|entry| entry.0.as_byte());
        Lenient {
            layout: MapLayout { ends_at_blank_line, states_width: layout.states_width(), has_footer },
            is_blank_a_cell: legend.has(b' '),
            has_only_digits: bytes.all(|byte| byte.is_ascii_digit()),
            point: b'.',
            columns: Columns::default(),
        }
    }

    /// Goes from the start of a row to its first cell, and returns the length of that cell's tail.
    fn enter_row(
        &mut self,
        scanner: &mut Scanner,
        legend: &Legend,
        cols: Option<usize>,
    ) -> Result<usize, Fault> {
        let line = line_ahead(scanner, MAX_LOOK);
        self.point = decimal_point(line, legend, cols);
        if !self.layout.states_width {
            let columns = check_row(line, legend, self.point).map_err(|(offset, fault)| {
                skip_text(scanner, offset);
                fault
            })?;
            if cols.is_none() {
                self.columns = columns;
            } else if columns.margin != self.columns.margin {
                return Err(Fault::EmptyCell);
            }
        }
        skip_gap(scanner, legend, Reach::ThisLine)?;
        let text = line_ahead(scanner, MAX_SPELLING);
        let has_tails =
            self.has_only_digits && self.point == b'.' && text.first().is_some_and(u8::is_ascii_digit);
        let first = spelling::bare_cell(text, legend, self.point, has_tails);
        Ok(first.ok().filter(|_| has_tails).map_or(0, |(_, length)| length - 1))
    }

    /// Whether a row may have fewer cells than the map is wide.
    pub fn has_short_rows(&self) -> bool {
        self.is_blank_a_cell
    }

    /// Goes to the next row, or reads the rest of a map that is not made of plain rows.
    pub fn seek_row(
        &mut self,
        scanner: &mut Scanner,
        legend: &Legend,
        builder: &mut GridBuilder,
    ) -> Result<NextRow, Fault> {
        if builder.rows_read() == 0 {
            self.columns = Columns::default();
            if self.is_blank_a_cell {
                // An empty line may be a row.
                skip_lines(scanner, |line| is_note(line, legend))?;
            } else {
                skip_notes(scanner, legend)?;
            }
            let line = line_ahead(scanner, MAX_LOOK);
            if !self.is_blank_a_cell && !line.is_empty() && line.iter().all(|&byte| legend.has(byte)) {
                // Cells side by side need no closer look.
                self.point = b'.';
                return Ok(NextRow::Found { tail: 0 });
            } else if begins_code(line, legend) {
                read_code(scanner, legend, builder.size, self.layout)?.write_to(builder)?;
                return Ok(NextRow::MapEnd);
            }
        }
        if self.is_blank_a_cell {
            return seek_full_row(scanner, legend, builder, self.layout);
        }
        let may_end = builder.size.rows.is_none() && builder.next.row > 0;
        if seek_line(scanner, legend, !(may_end && self.layout.ends_at_blank_line))? {
            Ok(NextRow::Found { tail: self.enter_row(scanner, legend, builder.size.cols)? })
        } else if may_end {
            Ok(NextRow::LayerEnd)
        } else {
            Err(Fault::MissingRows(builder.rows_read()))
        }
    }

    /// The cell that begins with `byte`, and its length. It `is_apart` unless it touches the cell before.
    pub fn cell(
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
        spelling::cell(line_ahead(scanner, MAX_SPELLING), legend, self.point, is_apart)
    }
}
