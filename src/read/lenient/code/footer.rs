//! Named numbers after a map, as in `grid = [[0, 1], [0, 0]], k = 1, start = [0, 0]`. They fill the footer
//! in their order, whatever their names.

use crate::problem::word::Word;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{line_ahead, skip_text, skip_word};
use crate::read::lenient::code::words::{MAX_CODE, name_length};
use crate::read::lenient::spelling::{MAX_SPELLING, number};
use crate::read::scanner::{Reach, Scanner};

/// Whether a name such as `k =` comes next.
pub fn is_at_name(scanner: &mut Scanner) -> bool {
    name_length(line_ahead(scanner, MAX_CODE)).is_some()
}

/// Reads a number for each of `words`, and gives it to `set` with its line.
pub fn read_named_numbers(
    scanner: &mut Scanner,
    words: &[Word],
    mut set: impl FnMut(Word, i64, u64),
) -> Result<(), Fault> {
    // The bracket that closes the current list of numbers.
    let mut closer = None;
    for &word in words {
        scanner.skip_blanks(Reach::AnyLine)?.ok_or(Fault::MissingNumber(Some(word)))?;
        if closer.is_none() {
            let length = name_length(line_ahead(scanner, MAX_CODE)).ok_or(Fault::UnknownCode)?;
            skip_text(scanner, length);
            scanner.skip_blanks(Reach::AnyLine)?;
            closer = [("[", "]"), ("(", ")")]
                .into_iter()
                .find(|pair| skip_word(scanner, pair.0))
                .map(|pair| pair.1);
            scanner.skip_blanks(Reach::AnyLine)?;
        }
        let (value, length) =
            number(line_ahead(scanner, MAX_SPELLING)).ok_or(Fault::NotANumber(Some(word)))?;
        if !scanner.ends_token(length) && !matches!(scanner.peek(length), Some(b']' | b')')) {
            return Err(Fault::NotANumber(Some(word)));
        }
        set(word, value, scanner.line());
        scanner.advance(length);
        if let Some(bracket) = closer {
            scanner.skip_blanks(Reach::AnyLine)?;
            closer = closer.filter(|_| !skip_word(scanner, bracket));
        }
    }
    if closer.is_some() { Err(Fault::LineGoesOn) } else { Ok(()) }
}
