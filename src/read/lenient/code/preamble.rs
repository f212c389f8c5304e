//! What stands before a map in source code: comments, and a declaration such as `int maze[5][5] =`.

use crate::map::legend::Legend;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{line_ahead, pass_text, run};
use crate::read::lenient::code::comments::pass_comment;
use crate::read::lenient::code::words::{MAX_CODE, call, is_in_name, prefix};
use crate::read::lenient::spelling::is_quote;
use crate::read::scanner::{Reach, Scanner};

/// The most lines of a preamble.
const MAX_LINES: usize = 1 << 10;

pub enum Preamble {
    /// Plain rows follow, or nothing that is known.
    Rows,
    Code(Declared),
}

/// What a declaration says of an array's shape.
#[derive(Clone, Copy, Default)]
pub struct Declared {
    pub has_rows: bool,
    pub cols: Option<usize>,
}

/// Passes the preamble, if there is one, and tells what follows.
pub fn pass_preamble(scanner: &mut Scanner, legend: &Legend) -> Result<Preamble, Fault> {
    // Empty lines may be rows where a blank is a cell.
    let mut reach = if legend.has(b' ') { Reach::ThisLine } else { Reach::AnyLine };
    let mut declared = None;
    for _ in 0..MAX_LINES {
        let first = scanner.skip_blanks_but(reach, |byte| reach == Reach::ThisLine || legend.has(byte))?;
        if first.is_none_or(|byte| legend.has(byte) && !byte.is_ascii_alphabetic() && !b" &*".contains(&byte))
        {
            return Ok(Preamble::Rows);
        }
        let line = line_ahead(scanner, MAX_CODE);
        let (text, is_foreign) = (line.trim_ascii_start(), !line.iter().all(|&byte| legend.has(byte)));
        let indent = line.len() - text.len();
        if let Some(length) = declaration(text, legend).filter(|_| is_foreign && declared.is_none()) {
            declared = Some(shape(&text[..length]));
            pass_text(scanner, indent + length);
        } else if is_foreign && matches!(text, [b's', b'e', b'p', b'=', b',' | b';' | b'\t']) {
            // It tells Excel the separator.
            let length = line.len();
            scanner.advance(length);
        } else if is_foreign && begins_code(text, legend) {
            let typed =
                prefix(text, legend).map(|length| shape(&text[..length])).filter(|shape| shape.has_rows);
            return Ok(Preamble::Code(typed.or(declared).unwrap_or_default()));
        } else if first.is_some_and(|byte| legend.has(byte)) || !pass_comment(scanner, legend, false)? {
            return Ok(Preamble::Rows);
        }
        scanner.skip_blanks(Reach::ThisLine)?;
        reach = Reach::AnyLine;
    }
    Err(Fault::Endless)
}

fn begins_code(text: &[u8], legend: &Legend) -> bool {
    let opens = |&byte: &u8| is_quote(byte, legend) || (b"[{(".contains(&byte) && !legend.has(byte));
    text.first().is_some_and(opens) || call(text).is_some() || prefix(text, legend).is_some()
}

/// The length of the declaration that `line` begins with, up to and with its `=`.
fn declaration(line: &[u8], legend: &Legend) -> Option<usize> {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || byte >= 0x80;
    line.first().filter(|&&first| is_letter(first) || b"_$".contains(&first))?;
    let length =
        run(line, |byte| is_letter(byte) || is_in_name(byte) || b" \t[]<>():;,.&*'+".contains(&byte));
    let (left, right) = (&line[..length], line[length..].strip_prefix(b"=")?.trim_ascii_start());
    // With nothing after it, it must not be a mistyped row.
    let has_name = left.iter().any(|&byte| is_letter(byte) && !legend.has(byte));
    let is_one_name = left.strip_suffix(b" ").is_some_and(|name| name.iter().all(|&byte| is_in_name(byte)));
    let stands_alone =
        right.is_empty() && (is_one_name || (has_name && left.ends_with(b" ")) || left.ends_with(b"]"));
    (begins_code(right, legend) || stands_alone).then_some(length + 1)
}

/// Two sizes in brackets mean rows, and the last is their length.
fn shape(declaration: &[u8]) -> Declared {
    let sizes: Vec<&[u8]> = declaration.split(|&byte| byte == b'[').skip(1).collect();
    let number = |size: &&[u8]| str::from_utf8(size).ok()?.split_once(']')?.0.trim().parse().ok();
    Declared { has_rows: sizes.len() > 1, cols: sizes.last().filter(|_| sizes.len() > 1).and_then(number) }
}
