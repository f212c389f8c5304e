//! Passes lines such as `Sample Input 1`, which come along when a sample is copied from a page.

use super::super::error::Fault;
use super::scanner::{Scanner, is_line_end};
use super::symbols::Symbols;
use std::io::Read;

/// The most bytes of titles above one header.
const MAX_TITLES: usize = 1 << 14;

/// Passes blanks, and lines that neither begin with a number nor are map rows. If the input ends
/// after such lines, gives the first one's number.
pub fn skip_titles<R: Read>(scanner: &mut Scanner<R>, symbols: &Symbols) -> Result<Option<u64>, Fault> {
    let (mut room, mut first_line) = (MAX_TITLES, None);
    while let Some(first) = scanner.skip_blanks(true, |_| false)? {
        if matches!(scanner.peek(usize::from(b"+-".contains(&first))), Some(b'0'..=b'9')) {
            return Ok(None);
        }
        let (mut length, mut is_row) = (0, true);
        while let Some(byte) = scanner.peek(length).filter(|&byte| !is_line_end(byte)) {
            if byte == 0 || length >= room {
                return if byte == 0 || is_row { Ok(None) } else { Err(Fault::Endless) };
            }
            let blank = scanner.blank_length(length);
            is_row &= blank > 0 || symbols.get(byte).is_some();
            length += blank.max(1);
        }
        if is_row {
            return Ok(None);
        }
        first_line.get_or_insert(scanner.line);
        scanner.at += length;
        room = room.saturating_sub(length);
    }
    Ok(first_line)
}
