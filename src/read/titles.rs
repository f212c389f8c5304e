//! Passes lines such as `Sample Input 1`, which come along when a sample is copied from a page.

use crate::map::legend::Legend;
use crate::read::blanks::blank_length;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::line_ahead;
use crate::read::lenient::spelling::quoted_number;
use crate::read::scanner::{Reach, Scanner};

/// The most bytes of titles above one header.
const MAX_TITLES: usize = 1 << 14;
/// What source code puts round a row.
const WRAPPING: &[u8] = b"[]{}()\"'";

/// Passes blanks, and lines that neither begin with a number nor are map rows. If the input ends
/// after such lines, gives the first one's number. `cols` is the width of the map before, or 0.
pub fn skip_titles(scanner: &mut Scanner, legend: &Legend, cols: usize) -> Result<Option<u64>, Fault> {
    let (mut room, mut first_line) = (MAX_TITLES, None);
    while let Some(first) = scanner.skip_blanks(Reach::AnyLine)? {
        if matches!(scanner.peek(usize::from(b"+-".contains(&first))), Some(b'0'..=b'9')) {
            return Ok(None);
        }
        let passed_cells = if legend.has(b' ') { scanner.column() as usize - 1 } else { 0 };
        let line = line_ahead(scanner, room + 1);
        let tally = Tally::of(line, legend, cols.saturating_sub(passed_cells));
        // A full-width digit is no number to us, but it begins no title either.
        let is_number = quoted_number(line).is_some() || matches!(line, [0xef, 0xbc, 0x90..=0x99, ..]);
        if line.contains(&0) || is_number || tally.is_row(cols) {
            return Ok(None);
        }
        let length = line.len();
        room = room.checked_sub(length).ok_or(Fault::Endless)?;
        first_line.get_or_insert(scanner.line());
        scanner.advance(length);
    }
    Ok(first_line)
}

/// The characters of a line, but for its blanks.
#[derive(Default)]
struct Tally {
    cells: usize,
    wrapping: usize,
    others: usize,
    /// A whole row comes first, and then a blank. One of `#` alone is rather the mark of a heading.
    begins_with_row: bool,
}

impl Tally {
    fn of(line: &[u8], legend: &Legend, cols: usize) -> Tally {
        let (mut tally, mut at, mut is_heading) = (Tally::default(), 0, true);
        while let Some(&byte) = line.get(at) {
            let blank = blank_length(|ahead| line.get(at + ahead).copied());
            tally.begins_with_row |= blank > 0 && tally.cells == cols && tally.others == 0 && !is_heading;
            if legend.has(byte) {
                tally.cells += 1;
                is_heading &= byte == b'#';
            } else if WRAPPING.contains(&byte) {
                tally.wrapping += 1;
            } else if blank == 0 && byte & 0xc0 != 0x80 {
                tally.others += 1;
            }
            at += blank.max(1);
        }
        tally
    }

    /// Whether the line is a row too many for a map of this width, however it is written.
    fn is_row(&self, cols: usize) -> bool {
        let width = self.cells + self.wrapping + self.others;
        let is_wrapped = self.others == 0 && self.cells >= if cols == 0 { 2 } else { cols };
        let is_mistyped = width == cols && 2 * self.cells >= width;
        self.cells == width || is_wrapped || is_mistyped || self.begins_with_row
    }
}
