//! Passes lines such as `Sample Input 1`, which come along when a sample is copied from a page.

use crate::map::legend::Legend;
use crate::read::blanks::is_line_end;
use crate::read::fault::Fault;
use crate::read::scanner::{Reach, Scanner};
use std::io::Read;

/// The most bytes of titles above one header.
const MAX_TITLES: usize = 1 << 14;

/// Passes blanks, and lines that neither begin with a number nor are map rows. If the input ends
/// after such lines, gives the first one's number. A line of `cols` characters, half of them
/// symbols, is a mistyped row too many for the map before.
pub fn skip_titles<R: Read>(
    scanner: &mut Scanner<R>,
    legend: &Legend,
    cols: usize,
) -> Result<Option<u64>, Fault> {
    let (mut room, mut first_line) = (MAX_TITLES, None);
    while let Some(first) = scanner.skip_blanks(Reach::AnyLine)? {
        if matches!(scanner.peek(usize::from(b"+-".contains(&first))), Some(b'0'..=b'9')) {
            return Ok(None);
        }
        let (mut length, mut width, mut cells) = (0, 0, 0);
        while let Some(byte) = scanner.peek(length).filter(|&byte| !is_line_end(byte)) {
            if byte == 0 || length >= room {
                return if byte == 0 || cells == width { Ok(None) } else { Err(Fault::Endless) };
            }
            let (blank, is_cell) = (scanner.blank_length(length), legend.has(byte));
            width += usize::from(is_cell || (blank == 0 && byte & 0xc0 != 0x80));
            (length, cells) = (length + blank.max(1), cells + usize::from(is_cell));
        }
        if cells == width || (width == cols && 2 * cells >= width) {
            return Ok(None);
        }
        first_line.get_or_insert(scanner.line());
        scanner.advance(length);
        room = room.saturating_sub(length);
    }
    Ok(first_line)
}
