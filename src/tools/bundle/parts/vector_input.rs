//! The input of a fast submission: numbers as `input` reads them, and maps by the library's vector reader.

use crate::map::grid::Grid;
use crate::map::legend::Legend;
use crate::read::blanks::{is_blank, is_line_end};
use crate::read::builder::{Dimensions, Ends, GridBuilder};
use crate::read::digits::leading_number;
use crate::read::fault::Fault;
use crate::read::map::MapReader;
use crate::read::row::{NextRow, RowSyntax, put, skip_gap};
use crate::read::scanner::{Reach, Scanner};
use crate::simd::Cpu;
use std::io;

/// The most bytes of a line that are looked at to see whether it is one row.
const MAX_LOOK: usize = 1 << 16;

pub struct Input {
    scanner: Scanner<'static>,
    maps: MapReader<AnyWhiteSpace>,
    /// Whether the last number took the end of its line along.
    has_line_ended: bool,
}

impl Input {
    /// A map of no stated height ends with the input, or else at a blank line if `heeds_blank_lines`.
    pub fn new(legend: &Legend, cpu: Cpu, heeds_blank_lines: bool) -> Input {
        let maps = MapReader::new(legend, cpu, AnyWhiteSpace { heeds_blank_lines });
        Input { scanner: Scanner::new(Box::new(io::stdin())), maps, has_line_ended: true }
    }

    /// Takes the next byte, if there is one and it is wanted.
    pub fn next_if(&mut self, is_wanted: impl Fn(&u8) -> bool) -> Option<u8> {
        let byte = self.scanner.peek(0).filter(is_wanted)?;
        self.scanner.advance_lines(1, 0);
        self.has_line_ended = is_line_end(byte);
        Some(byte)
    }

    /// Skips white space, and tells whether a line break has come since the last number.
    pub fn skip_blanks(&mut self) -> bool {
        let mut has_line_ended = self.has_line_ended;
        while let Some(blank) = self.next_if(|byte| !byte.is_ascii_graphic()) {
            has_line_ended |= is_line_end(blank);
        }
        has_line_ended
    }

    /// The next number, saturated, or 0 if there is none.
    #[inline(always)]
    pub fn number(&mut self) -> i64 {
        let (value, has_line_ended) =
            self.scanner.number(None).unwrap_or_else(|_| (self.odd_number(), false));
        self.has_line_ended = has_line_ended;
        value
    }

    /// One beside white space that the scanner does not know.
    #[cold]
    fn odd_number(&mut self) -> i64 {
        self.skip_blanks();
        let sign = self.next_if(|byte| b"+-".contains(byte));
        let digits: Vec<u8> = std::iter::from_fn(|| self.next_if(u8::is_ascii_digit)).collect();
        leading_number(&digits).0 * if sign == Some(b'-') { -1 } else { 1 }
    }

    /// Overwrites `grid` with the next map. `None` if the input has ended instead.
    #[inline(always)]
    pub fn map(&mut self, size: Dimensions, grid: &mut Grid) -> Option<Ends> {
        if !self.has_line_ended {
            self.scanner.end_line().expect("the blanks are endless");
            self.has_line_ended = true;
        }
        match self.maps.read(&mut self.scanner, size, grid) {
            Ok(ends) => Some(ends),
            Err(Fault::MissingRows(0)) => None,
            Err(fault) => panic!("line {}: {:?}", self.scanner.line(), fault),
        }
    }
}

/// Rows as a judge may send them: where the size is known, line breaks can stand anywhere or nowhere.
struct AnyWhiteSpace {
    heeds_blank_lines: bool,
}

impl RowSyntax for AnyWhiteSpace {
    fn seek_row(
        &mut self,
        scanner: &mut Scanner,
        legend: &Legend,
        builder: &mut GridBuilder,
    ) -> Result<NextRow, Fault> {
        let may_end = builder.size.rows.is_none() && builder.next.row > 0;
        let reach = if may_end && self.heeds_blank_lines { Reach::ThisLine } else { Reach::AnyLine };
        let ahead = match skip_gap(scanner, legend, reach)? {
            Some(byte) if !is_line_end(byte) => NextRow::Found { tail: 0 },
            _ if may_end => NextRow::LayerEnd,
            _ => return Err(Fault::MissingRows(builder.rows_read())),
        };
        let (Some(rows), Some(cols)) = (builder.size.rows, builder.size.cols) else { return Ok(ahead) };
        if is_one_row(scanner, legend, cols) {
            return Ok(ahead);
        }
        while builder.next.row < rows {
            builder.prepare_band();
            for col in 0..cols {
                while scanner.peek(0).is_some_and(|byte| !byte.is_ascii_graphic() && !legend.has(byte)) {
                    scanner.advance(1);
                }
                let byte = scanner.peek(0).ok_or(Fault::MissingRows(builder.rows_read()))?;
                let (symbol, length) = self.cell(scanner, legend, byte, true)?;
                put(builder, col, symbol, legend.meaning(symbol).ok_or(Fault::UnknownSymbol)?)?;
                scanner.advance(length);
            }
            builder.end_row(cols)?;
        }
        Ok(NextRow::LayerEnd)
    }
}

/// Whether the rest of the line holds `cols` cells and ordinary blanks. A very long one is taken to.
fn is_one_row(scanner: &mut Scanner, legend: &Legend, cols: usize) -> bool {
    let mut cells = 0;
    for ahead in 0..MAX_LOOK {
        match scanner.peek(ahead).filter(|&byte| !is_line_end(byte)) {
            None => return cells == cols,
            Some(byte) if !legend.has(byte) && (is_blank(byte) || byte == b'-') => {}
            Some(b' '..=b'~') if cells < cols => cells += 1,
            Some(_) => return false,
        }
    }
    true
}
