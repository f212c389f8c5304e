//! Parts source code into brackets, cells and strings.

use crate::map::legend::{Legend, Symbol};
use crate::read::blanks::is_line_end;
use crate::read::fault::Fault;
use crate::read::lenient::ahead::line_ahead;
use crate::read::lenient::code::comments::comment_length;
use crate::read::lenient::code::words::{self, MAX_CODE};
use crate::read::lenient::spelling::{MAX_SPELLING, cell, is_quote, quoted_cell};
use crate::read::scanner::{Reach, Scanner};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// It `makes_list` unless it is a call that gives back its argument.
    Open {
        closer: u8,
        makes_list: bool,
    },
    Close(u8),
    /// It `is_apart` unless it touches the cell before.
    Bare {
        symbol: Symbol,
        is_apart: bool,
    },
    /// One cell in quotes.
    Quoted(Symbol),
    /// Any other string begins here.
    Text,
    /// A JSON key.
    Key,
    Semicolon,
    /// A comment, or a word that changes nothing.
    Filler,
    LineEnd,
    InputEnd,
}

/// What has been passed, as far as it bears on the next token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum After {
    /// The start of a line or a list.
    Start,
    Bare,
    /// A closing bracket or quote.
    Closer,
}

/// Goes to the next token, and gives it with its length.
pub fn peek_token(scanner: &mut Scanner, legend: &Legend, after: After) -> Result<(Token, usize), Fault> {
    let cell_end = scanner.offset();
    let Some(byte) = scanner.skip_blanks_but(Reach::ThisLine, |byte| byte == b';')? else {
        return Ok((Token::InputEnd, 0));
    };
    let is_apart = after != After::Bare || scanner.offset() > cell_end;
    let open = |closer: u8| Token::Open { closer, makes_list: true };
    if let Some((symbol, length)) = quoted_cell(line_ahead(scanner, MAX_SPELLING), legend) {
        return Ok((Token::Quoted(symbol), length));
    }
    let may_be_code = !byte.is_ascii_digit() && (after != After::Bare || !legend.has(byte));
    let text = line_ahead(scanner, if may_be_code { MAX_CODE } else { MAX_SPELLING });
    if let Some(token) = may_be_code.then(|| word(text, legend, after)).flatten() {
        return Ok(token);
    }
    Ok(match byte {
        _ if is_line_end(byte) => (Token::LineEnd, 0),
        b';' => (Token::Semicolon, 1),
        b'[' if !legend.has(byte) => (open(b']'), 1),
        b'{' if !legend.has(byte) => (open(b'}'), 1),
        b'(' if !legend.has(byte) => (open(b')'), 1),
        b']' | b'}' | b')' if !legend.has(byte) => (Token::Close(byte), 1),
        _ if is_quote(byte, legend) => (Token::Text, 0),
        _ => cell(text, legend, b'.', is_apart)
            .map(|(symbol, length)| (Token::Bare { symbol, is_apart }, length))?,
    })
}

fn word(text: &[u8], legend: &Legend, after: After) -> Option<(Token, usize)> {
    let filler = |length: usize| (Token::Filler, length);
    let call = |call: words::Call| (Token::Open { closer: b')', makes_list: call.makes_list }, call.length);
    let suffix = || words::suffix(text).filter(|_| after == After::Closer);
    let key = || words::key(text).map(|length| (Token::Key, length));
    let passed = comment_length(text, legend, after == After::Closer)
        .or_else(suffix)
        .or_else(|| words::prefix(text, legend));
    passed.map(filler).or_else(|| words::call(text).map(call)).or_else(key)
}
