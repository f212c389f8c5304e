//! One cell or number as programs and spreadsheets save it: `1.0`, `1.`, `1,00`, `1.0e+00`, `"1"`.

use crate::map::legend::{Legend, Symbol};
use crate::read::digits::leading_number;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::{line_ahead, run};
use crate::read::scanner::Scanner;

/// More bytes than any spelling takes.
pub const MAX_SPELLING: usize = 64;

/// What source code may put after a number to give it a type, the longer ones first.
const TYPES: [&str; 13] =
    ["usize", "isize", "f32", "f64", "i32", "i64", "u32", "u64", "i8", "u8", "f", "l", "u"];

/// The cell that `text` begins with, and its length. `point` is the decimal point. Only a digit that
/// `is_apart` from the cell before can be a whole number of its own.
pub fn bare_cell(text: &[u8], legend: &Legend, point: u8, is_apart: bool) -> Result<(Symbol, usize), Fault> {
    let (symbol, length) = match *text {
        [b'-', digit @ b'0'..=b'9', ..] if !legend.has(b'-') => (Symbol::negative(digit), 2),
        [digit @ b'0'..=b'9', ..] => (Symbol::plain(digit), 1),
        [byte, ..] if legend.has(byte) => return Ok((Symbol::plain(byte), 1)),
        _ => return Err(Fault::UnknownSymbol),
    };
    let after = &text[length..];
    let tail =
        if is_apart && !after.first().is_some_and(|&next| legend.has(next)) { tail(after, point) } else { 0 };
    let has_fraction = is_apart
        && tail == 0
        && !legend.has(point)
        && matches!(*after, [next, b'0'..=b'9', ..] if next == point);
    let is_known = |symbol| legend.meaning(symbol).is_some();
    match symbol {
        _ if has_fraction => Err(Fault::UnknownNumber),
        _ if is_known(symbol) => Ok((symbol, length + tail)),
        _ if tail > 0 && symbol == Symbol::negative(b'0') && legend.has(b'0') => {
            Ok((Symbol::plain(b'0'), length + tail))
        }
        _ if length + tail > 1 => Err(Fault::UnknownNumber),
        _ => Err(Fault::UnknownSymbol),
    }
}

/// As `bare_cell`, for a cell in quotes.
pub fn quoted_cell(text: &[u8], legend: &Legend) -> Option<(Symbol, usize)> {
    let (&quote, inside) = text.split_first().filter(|(quote, _)| is_quote(**quote, legend))?;
    let escape = escape_length(inside);
    let (symbol, length) = bare_cell(&inside[escape..], legend, b'.', true).ok()?;
    (inside.get(escape + length) == Some(&quote)).then_some((symbol, escape + length + 2))
}

/// As `bare_cell`, for a cell with or without quotes.
pub fn cell(text: &[u8], legend: &Legend, point: u8, is_apart: bool) -> Result<(Symbol, usize), Fault> {
    quoted_cell(text, legend).map_or_else(|| bare_cell(text, legend, point, is_apart), Ok)
}

/// 1 if `text` begins with a backslash that escapes a quote or a backslash, and otherwise 0.
pub fn escape_length(text: &[u8]) -> usize {
    usize::from(matches!(text, [b'\\', b'\\' | b'\'' | b'"', ..]))
}

pub fn is_quote(byte: u8, legend: &Legend) -> bool {
    b"\"'".contains(&byte) && !legend.has(byte)
}

/// The length of what `text` adds to a whole number without changing it: a fraction of zeros, an
/// exponent of zeros and a type. It is 0 unless the number ends there.
fn tail(text: &[u8], point: u8) -> usize {
    let zeros = |from: usize| run(&text[from..], |byte| byte == b'0');
    let mut length = if text.first() == Some(&point) { 1 + zeros(1) } else { 0 };
    if let [b'e' | b'E', exponent @ ..] = &text[length..] {
        let digits = length + 1 + usize::from(matches!(exponent, [b'+' | b'-', ..]));
        length = if zeros(digits) > 0 { digits + zeros(digits) } else { length };
    }
    let is_named = |name: &&str| {
        text[length..].get(..name.len()).is_some_and(|found| found.eq_ignore_ascii_case(name.as_bytes()))
    };
    length += TYPES.into_iter().find(is_named).map_or(0, str::len);
    let goes_on = text.get(length).is_some_and(|next| next.is_ascii_alphanumeric() || b".+-".contains(next));
    if goes_on || length > MAX_SPELLING - 8 { 0 } else { length }
}

/// The whole number that `text` begins with, and its length.
pub fn number(text: &[u8]) -> Option<(i64, usize)> {
    let sign = usize::from(text.first() == Some(&b'-'));
    let (value, digits) = leading_number(&text[sign..]);
    let length = sign + digits;
    (digits > 0 && length < MAX_SPELLING / 2)
        .then(|| (if sign > 0 { -value } else { value }, length + tail(&text[length..], b'.')))
}

/// As `number`, for a number in double quotes.
fn quoted_number(text: &[u8]) -> Option<(i64, usize)> {
    let (value, length) = number(text.strip_prefix(b"\"")?)?;
    (text.get(length + 1) == Some(&b'"')).then_some((value, length + 2))
}

/// Reads a number such as `3.0` or `"3"`, after [`Scanner::number`] has failed with `fault`.
#[cold]
pub fn saved_number(scanner: &mut Scanner, fault: Fault) -> Result<(i64, bool), Fault> {
    if !matches!(fault, Fault::NotANumber(_)) {
        return Err(fault);
    }
    let text = line_ahead(scanner, MAX_SPELLING);
    let found = number(text).or_else(|| quoted_number(text));
    let (value, length) = found.filter(|&(_, length)| scanner.ends_token(length)).ok_or(fault)?;
    scanner.advance(length);
    Ok((value, false))
}
