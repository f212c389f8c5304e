//! Matches a program's output with expected text, treating any run of white space as one.

use crate::problem::format::Format;
use crate::problem::wording::Piece;
use crate::read::digits::leading_number;
use crate::text::quote;
use crate::tools::check::mismatch::{Kind, Mismatch};
use crate::tools::check::rewindable::Rewindable;
use std::io::Read;

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The longest number, in bytes. It fits an `i64`.
const MAX_NUMBER: usize = 18;
/// How much of a token a message quotes before the mismatch, and how much it looks at after it.
const QUOTED_BEFORE: usize = 14;
const QUOTED_AFTER: usize = 32;

pub fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

/// A place in the output to come back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    pub offset: u64,
    is_between: bool,
}

pub struct Tokens<'a> {
    pub stream: Rewindable<'a>,
    /// White space was expected last, so no part of the next token has been read.
    is_between: bool,
}

impl<'a> Tokens<'a> {
    /// A byte order mark is skipped, unless it could be part of an answer.
    pub fn new(format: &Format, source: &'a mut dyn Read) -> Tokens<'a> {
        let (mut stream, wording) = (Rewindable::new(source), format.wording());
        let pieces = wording.found().iter().chain(wording.failed()).chain(wording.point());
        let texts =
            pieces.filter_map(|piece| if let Piece::Text(text) = piece { Some(&**text) } else { None });
        let mut texts = texts.chain([wording.blocked(), wording.unreached()]);
        let is_expected = texts.any(|text| text.contains(BYTE_ORDER_MARK));
        if !is_expected && stream.ahead(BYTE_ORDER_MARK.len()) == BYTE_ORDER_MARK.as_bytes() {
            stream.advance(BYTE_ORDER_MARK.len());
        }
        Tokens { stream, is_between: true }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { offset: self.stream.offset(), is_between: self.is_between }
    }

    pub fn go_to(&mut self, bookmark: Bookmark) {
        self.stream.rewind_to(bookmark.offset);
        self.is_between = bookmark.is_between;
    }

    /// The next byte of the current token or, between two, the first of the next.
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.stream.peek()? {
                byte if !is_space(byte) => return Some(byte),
                _ if self.is_between => self.stream.advance(1),
                _ => return None,
            }
        }
    }

    pub fn advance(&mut self, count: usize) {
        self.stream.advance(count);
        self.is_between = false;
    }

    /// Skips `text`, or says how the output differs from it.
    pub fn expect(&mut self, text: &[u8]) -> Result<(), Mismatch> {
        for (at, &byte) in text.iter().enumerate() {
            if is_space(byte) && (self.is_between || self.peek().is_none()) {
                self.is_between = true;
            } else if self.peek() == Some(byte) {
                self.advance(1);
            } else {
                return Err(self.differs_from(&text[at..]));
            }
        }
        Ok(())
    }

    /// A number without a plus or leading zeros.
    pub fn number(&mut self) -> Result<i64, Mismatch> {
        let sign = usize::from(self.peek() == Some(b'-'));
        let digits = &self.stream.ahead(MAX_NUMBER)[sign..];
        let (value, length) = leading_number(digits);
        if length == 0 || (sign + length > 1 && digits[0] == b'0') {
            return Err(self.lacks("a number", |byte| byte.is_ascii_digit()));
        }
        self.advance(sign + length);
        Ok(if sign == 1 { -value } else { value })
    }

    /// Reports that `expected` does not come next. `begins` says which bytes it may begin with.
    #[cold]
    pub fn lacks(&mut self, expected: &str, begins: impl Fn(u8) -> bool) -> Mismatch {
        self.stray_blank(begins).unwrap_or_else(|| self.unexpected(expected, Vec::new()))
    }

    /// Reports how the output differs from `expected`. Their first bytes differ.
    #[cold]
    fn differs_from(&mut self, expected: &[u8]) -> Mismatch {
        let passed = self.passed();
        let slip = match is_space(expected[0]) {
            true => self.missing_space(expected.iter().copied().find(|&byte| !is_space(byte))),
            false => self.stray_blank(|byte| byte == expected[0]),
        };
        slip.unwrap_or_else(|| self.unexpected(&quote([&passed, first_token(expected)].concat()), passed))
    }

    /// Reports a space in the middle of a token that is right so far.
    fn stray_blank(&mut self, goes_on: impl Fn(u8) -> bool) -> Option<Mismatch> {
        let (passed, ahead) = (self.passed(), self.stream.ahead(QUOTED_AFTER));
        let blanks = ahead.iter().take_while(|byte| b" \t".contains(byte)).count();
        let (last, next) = (*passed.last()?, *ahead.get(blanks)?);
        (blanks > 0 && goes_on(next) && !are_one_number(last, next)).then(|| {
            let found = quote([&passed[..], b" ", first_token(&ahead[blanks..])].concat());
            Mismatch::wrong(format!("expected no space after {}, found {found}", quote(&passed)))
        })
    }

    /// Reports a missing space after a right token. `expected` is the first byte of the next token, if it is
    /// known.
    fn missing_space(&mut self, expected: Option<u8>) -> Option<Mismatch> {
        let (passed, ahead) = (self.passed(), self.stream.ahead(QUOTED_AFTER));
        let (last, next) = (*passed.last()?, *ahead.first()?);
        let is_new_word = next.is_ascii_alphanumeric()
            && (last.is_ascii_punctuation() || last.is_ascii_digit() != next.is_ascii_digit());
        let is_next_token =
            expected.map_or(is_new_word || (last, next) == (b')', b'('), |expected| expected == next);
        (is_next_token && !are_one_number(last, next)).then(|| {
            let found = quote([&passed[..], first_token(ahead)].concat());
            Mismatch::wrong(format!(
                "expected a space or a line break after {}, found {found}",
                quote(&passed)
            ))
        })
    }

    /// Quotes the token that comes next, after `passed`.
    fn unexpected(&mut self, expected: &str, passed: Vec<u8>) -> Mismatch {
        let kind = if self.peek().is_none() && self.is_between { Kind::Malformed } else { Kind::Wrong };
        let token = [&passed, first_token(self.stream.ahead(QUOTED_AFTER))].concat();
        let found = match token.as_slice() {
            [] if kind == Kind::Malformed => "the end of the output".into(),
            [] => format!("nothing more after {}", quote(self.passed())),
            _ if token.contains(&0) => format!("{} (NUL bytes: is it UTF-16?)", quote(token)),
            _ => quote(token),
        };
        Mismatch { kind, reason: format!("expected {expected}, found {found}") }
    }

    /// The part of the current token that has been read. A long one is shortened to its end.
    fn passed(&self) -> Vec<u8> {
        let behind = self.stream.behind().rsplit(|&byte| is_space(byte)).next().filter(|_| !self.is_between);
        match behind.unwrap_or_default() {
            long if long.len() > QUOTED_BEFORE => [b"...", &long[long.len() + 3 - QUOTED_BEFORE..]].concat(),
            short => short.to_vec(),
        }
    }
}

fn first_token(text: &[u8]) -> &[u8] {
    text.split(|&byte| is_space(byte)).next().unwrap_or_default()
}

/// Between two digits, a space or the lack of one more likely means another number.
fn are_one_number(last: u8, next: u8) -> bool {
    last.is_ascii_digit() && next.is_ascii_digit()
}
