//! Looks ahead within a line. The rest of the line must be read anyway, so this never waits for input that is
//! not needed.

use crate::read::blanks::is_line_end;
use crate::read::fault::Fault;
use crate::read::scanner::{Reach, Scanner};

/// The most bytes of a row that are looked at before it is read.
pub const MAX_LOOK: usize = 1 << 16;

/// The rest of the line without its end, or its first `most` bytes.
pub fn line_ahead<'a>(scanner: &'a mut Scanner, most: usize) -> &'a [u8] {
    let mut length = 0;
    while length < most && scanner.peek(length).is_some() {
        let more = &scanner.available()[length..scanner.available().len().min(most)];
        let end = more.iter().position(|&byte| is_line_end(byte));
        length += end.unwrap_or(more.len());
        if end.is_some() {
            break;
        }
    }
    &scanner.available()[..length]
}

/// Skips what is left of the last line's end, such as the LF of a CRLF. It skips no blanks.
pub fn finish_line_end(scanner: &mut Scanner) -> Result<(), Fault> {
    scanner.skip_blanks_but(Reach::ThisLine, |_| true).map(drop)
}

/// How many bytes at the start of `text` are `wanted`.
pub fn run(text: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    text.iter().take_while(|&&byte| wanted(byte)).count()
}

/// Skips `length` bytes of any text that is in the buffer, within a line.
pub fn skip_text(scanner: &mut Scanner, length: usize) {
    let characters = scanner.available()[..length].iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
    scanner.advance_wide(length, characters);
}

/// Skips `word` if it comes next, and returns whether it did.
pub fn skip_word(scanner: &mut Scanner, word: &str) -> bool {
    let stands = line_ahead(scanner, word.len()) == word.as_bytes();
    if stands {
        scanner.advance(word.len());
    }
    stands
}
