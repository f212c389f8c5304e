//! Comments, which must not be mistaken for rows, nor rows for them.

use crate::map::legend::Legend;
use crate::read::blanks::{blank_length, is_line_end};
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{line_ahead, pass_text, run};
use crate::read::lenient::code::words::MAX_CODE;
use crate::read::scanner::Scanner;

/// The length of the comment that `line` begins with. `#` and `%` are often walls, so they need a blank
/// and then a word, unless they come `after_code` that no cell can follow.
pub fn comment_length(line: &[u8], legend: &Legend, after_code: bool) -> Option<usize> {
    let is_foreign_letter = |&byte: &u8| !legend.has(byte) && (byte.is_ascii_alphabetic() || byte >= 0x80);
    let has_word = |text: &[u8]| text.windows(2).any(|pair| pair.iter().all(is_foreign_letter));
    let is_remark = |text: &[u8]| {
        let first_word = first_word(text.trim_ascii_start());
        match (legend.has(line[0]), after_code) {
            (false, true) => true,
            (true, true) => first_word.iter().any(|&byte| !legend.has(byte)),
            (false, false) => text.starts_with(b" ") && has_word(text),
            (true, false) => text.starts_with(b" ") && has_word(first_word),
        }
    };
    match line {
        [b'/', b'*', text @ ..] if !legend.has(b'/') => {
            text.windows(2).position(|pair| pair == b"*/").map(|at| at + 4)
        }
        [b'/', b'/', text @ ..] if !legend.has(b'/') && (after_code || has_word(text)) => Some(line.len()),
        [b'#' | b'%', text @ ..] if is_remark(text) => Some(line.len()),
        _ => None,
    }
}

/// The letters and digits that `text` begins with, of any script.
fn first_word(text: &[u8]) -> &[u8] {
    let length = run(text, |byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    let is_at_blank = |&at: &usize| blank_length(|ahead| text.get(at + ahead).copied()) > 0;
    &text[..(0..length).find(is_at_blank).unwrap_or(length)]
}

/// Passes the comment ahead, and tells whether there was one.
pub fn pass_comment(scanner: &mut Scanner, legend: &Legend, after_code: bool) -> Result<bool, Fault> {
    let Some(length) = comment_length(line_ahead(scanner, MAX_CODE), legend, after_code) else {
        return Ok(false);
    };
    if length == MAX_CODE && !scanner.peek(length).is_none_or(is_line_end) {
        return Err(Fault::Endless);
    }
    pass_text(scanner, length);
    Ok(true)
}
