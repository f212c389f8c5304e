//! Passes lines such as `Sample Input 1`, which come along when a sample is copied from a page.

use super::super::error::Fault;
use super::scanner::{Scanner, is_line_end};
use super::symbols::Symbols;
use std::io::Read;

/// The most bytes of titles above one header.
const MAX_TITLES: usize = 1 << 14;

/// Passes the lines that neither begin with a number nor are map rows, and tells whether another
/// line follows.
pub fn skip<R: Read>(scanner: &mut Scanner<R>, symbols: &Symbols) -> Result<bool, Fault> {
    let mut room = MAX_TITLES;
    while let Some(first) = scanner.skip_blanks(true, |_| false)? {
        let digit = scanner.peek(usize::from(first == b'-' || first == b'+'));
        if digit.map_or(false, |byte| byte.is_ascii_digit()) {
            return Ok(true);
        }
        let (mut length, mut is_row) = (0, true);
        while let Some(byte) = scanner.peek(length).filter(|&byte| !is_line_end(byte)) {
            if byte == 0 || (length >= room && is_row) {
                return Ok(true);
            } else if length >= room {
                return Err(Fault::Endless);
            }
            let blank = scanner.blank_length(length);
            is_row &= blank > 0 || symbols.get(byte).is_some();
            length += blank.max(1);
        }
        if is_row {
            return Ok(true);
        }
        scanner.advance(length);
        room = room.saturating_sub(length);
    }
    Ok(false)
}
