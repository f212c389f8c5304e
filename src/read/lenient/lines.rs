//! Lines that hold no data: titles such as `Sample Input 1`, comments and Markdown fences.
//! A line that could be data is never skipped.

use crate::map::legend::Legend;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{MAX_LOOK, finish_line_end, line_ahead};
use crate::read::lenient::separators::Gap;
use crate::read::scanner::{MAX_BLANKS, Reach, Scanner};

/// The most titles above one header.
const MAX_TITLES: usize = 1 << 10;

fn is_letter(character: char) -> bool {
    // A title may have been saved in another encoding.
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

fn is_symbol(character: char, legend: &Legend) -> bool {
    character.is_ascii_graphic() && legend.has(character as u8)
}

/// Where the first word begins. A word has at least two letters that are not cell symbols.
fn first_word(text: &str, legend: &Legend) -> Option<usize> {
    let is_word = |letters: &&str| letters.chars().filter(|&letter| !is_symbol(letter, legend)).count() >= 2;
    text.split(|character| !is_letter(character)).find(is_word).and_then(|word| text.find(word))
}

pub fn has_word(text: &[u8], legend: &Legend) -> bool {
    first_word(&String::from_utf8_lossy(text), legend).is_some()
}

/// Whether `line` is a line of words with at most one number.
pub fn is_title(line: &[u8], legend: &Legend) -> bool {
    let text = String::from_utf8_lossy(line);
    let Some(start) = first_word(&text, legend) else { return false };
    let numbers = text.split(|character: char| !character.is_numeric()).filter(|digits| !digits.is_empty());
    let letters = text.chars().filter(|&character| is_letter(character)).count();
    let cells = text.chars().filter(|&other| !is_letter(other) && is_symbol(other, legend)).count();
    let begins_with_data =
        text[..start].contains(|other: char| other.is_numeric() || is_symbol(other, legend));
    let is_assignment = text.starts_with(is_letter) && text.contains('=');
    numbers.count() <= 1 && letters > cells && !begins_with_data && !is_assignment && !text.contains('\0')
}

/// Whether `line` opens or closes a Markdown code block.
pub fn is_fence(line: &[u8], legend: &Legend) -> bool {
    let is_language =
        |name: &[u8]| name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+#".contains(byte));
    !legend.has(b'`') && line.trim_ascii().strip_prefix(b"```").is_some_and(is_language)
}

/// Whether `line` is a fence, a comment, a label such as `Input:`, or Excel's `sep=;`.
pub fn is_note(line: &[u8], legend: &Legend) -> bool {
    match line.trim_ascii() {
        text @ ([b'#', b' ', ..] | [b'/', b'/', ..] | [b'/', b'*', .., b'*', b'/']) => {
            !legend.has(text[0]) && has_word(text, legend)
        }
        [b's', b'e', b'p', b'='] | [b's', b'e', b'p', b'=', b',' | b';'] => !legend.has(b'='),
        text if text.ends_with(b":") || text.ends_with("：".as_bytes()) => is_title(text, legend),
        text => is_fence(text, legend),
    }
}

/// Whether `line` holds nothing but separators.
fn is_empty(line: &[u8], legend: &Legend) -> bool {
    Gap::at(line, legend).length == line.len()
}

/// Skips the lines for which `is_skipped` holds, and stops at the start of the next.
pub fn skip_lines(scanner: &mut Scanner, is_skipped: impl Fn(&[u8]) -> bool) -> Result<(), Fault> {
    let first = scanner.offset();
    loop {
        finish_line_end(scanner)?;
        if scanner.peek(0).is_none() || !is_skipped(line_ahead(scanner, MAX_LOOK)) {
            return Ok(());
        } else if scanner.offset() - first > MAX_BLANKS as u64 {
            return Err(Fault::Endless);
        }
        skip_line(scanner)?;
    }
}

fn skip_line(scanner: &mut Scanner) -> Result<(), Fault> {
    let length = line_ahead(scanner, MAX_LOOK).len();
    if length == MAX_LOOK {
        return Err(Fault::Endless);
    }
    scanner.advance(length);
    scanner.end_line().map(drop)
}

/// Skips empty lines and notes, and returns whether anything follows.
pub fn skip_notes(scanner: &mut Scanner, legend: &Legend) -> Result<bool, Fault> {
    let begins_row = |byte: u8| is_symbol(byte.into(), legend) && !byte.is_ascii_alphabetic();
    if !scanner.peek(0).is_some_and(begins_row) {
        skip_lines(scanner, |line| is_empty(line, legend) || is_note(line, legend))?;
    }
    Ok(scanner.peek(0).is_some())
}

/// Goes to the start of the next line, past empty ones if `skips_empty`. Returns whether it may hold a row.
pub fn seek_line(scanner: &mut Scanner, legend: &Legend, skips_empty: bool) -> Result<bool, Fault> {
    skip_lines(scanner, |line| skips_empty && is_empty(line, legend))?;
    let line = line_ahead(scanner, MAX_LOOK);
    Ok(!is_empty(line, legend) && !is_fence(line, legend))
}

/// Skips blanks, notes and titles. If the input ends after titles, gives the line of the first.
pub fn skip_titles(scanner: &mut Scanner, legend: &Legend) -> Result<Option<u64>, Fault> {
    let mut first_title = None;
    for _ in 0..MAX_TITLES {
        let Some(first) = scanner.skip_blanks(Reach::AnyLine)? else { return Ok(first_title) };
        if first.is_ascii_digit() {
            return Ok(None);
        }
        let (number, line) = (scanner.line(), line_ahead(scanner, MAX_LOOK));
        if !is_note(line, legend) {
            if !is_title(line, legend) {
                return Ok(None);
            }
            first_title.get_or_insert(number);
        }
        skip_line(scanner)?;
    }
    Err(Fault::Endless)
}
