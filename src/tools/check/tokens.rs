//! Matches a program's output with expected text, treating any run of white space as one.

use crate::read::scanner::Scanner;
use crate::text::quote;
use crate::{Format, Piece};
use std::io::Read;

/// Why output was not what was expected.
pub struct Mismatch {
    /// A token is missing or too many, as opposed to different.
    pub malformed: bool,
    pub reason: String,
}

impl Mismatch {
    pub fn wrong(reason: String) -> Mismatch {
        Mismatch { malformed: false, reason }
    }
}

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

pub struct Tokens<R> {
    pub scanner: Scanner<R>,
    /// No part of a token has been passed since the last white space.
    between: bool,
}

impl<R: Read> Tokens<R> {
    /// A byte order mark is passed, unless it could be part of an answer.
    pub fn new(format: &Format, source: R) -> Tokens<R> {
        let mut scanner = Scanner::new(source);
        let has_mark = |piece: &Piece| matches!(piece, Piece::Text(text) if text.contains('\u{feff}'));
        let is_expected = format
            .wording()
            .found()
            .iter()
            .chain(format.wording().failed())
            .chain(format.wording().point())
            .any(has_mark);
        if !is_expected && (0..3).all(|at| scanner.peek(at) == Some("\u{feff}".as_bytes()[at])) {
            scanner.advance(3);
        }
        Tokens { scanner, between: true }
    }

    /// The next byte of the current token or, between two, the first of the next.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        while self.between && self.scanner.peek(0).is_some_and(is_space) {
            self.scanner.advance(1);
        }
        self.scanner.peek(0).filter(|&byte| !is_space(byte))
    }

    #[inline]
    pub fn advance(&mut self) {
        self.scanner.advance(1);
        self.between = false;
    }

    /// Passes `text`, or says how the output differs from it.
    #[inline]
    pub fn expect(&mut self, text: &[u8]) -> Result<(), Mismatch> {
        for (at, &byte) in text.iter().enumerate() {
            if is_space(byte) && (self.between || self.peek().is_none()) {
                self.between = true;
            } else if self.peek() == Some(byte) {
                self.advance();
            } else {
                let token = text[..at].iter().rposition(|&byte| is_space(byte)).map_or(0, |space| space + 1);
                let expected = text[token..].split(|&byte| is_space(byte)).next().unwrap_or_default();
                let expected = if expected.is_empty() { "white space".into() } else { quote(expected) };
                return Err(self.unexpected(&expected, &text[token..at]));
            }
        }
        Ok(())
    }

    /// A number without a plus or leading zeros.
    #[inline]
    pub fn number(&mut self) -> Result<i64, Mismatch> {
        let first = usize::from(self.peek() == Some(b'-'));
        let (mut length, mut value) = (first, 0);
        while let Some(digit @ b'0'..=b'9') = self.scanner.peek(length).filter(|_| length < 18) {
            (length, value) = (length + 1, value * 10 + i64::from(digit - b'0'));
        }
        if length == first || (length > 1 && self.scanner.peek(first) == Some(b'0')) {
            return Err(self.unexpected("a number", b""));
        }
        (0..length).for_each(|_| self.advance());
        Ok(if first == 1 { -value } else { value })
    }

    /// Describes what stands next, of whose token `passed` has already gone by.
    #[cold]
    pub fn unexpected(&mut self, expected: &str, passed: &[u8]) -> Mismatch {
        let malformed = self.peek().is_none() && self.between;
        let rest = (0..32).map_while(|at| self.scanner.peek(at).filter(|&byte| !is_space(byte)));
        let token: Vec<u8> = passed.iter().copied().chain(rest).collect();
        let found = match token.as_slice() {
            [] if malformed => "the end of the output".into(),
            [] => "the end of a token".into(),
            _ if token.contains(&0) => format!("{} (NUL bytes: is it UTF-16?)", quote(token)),
            _ => quote(token),
        };
        Mismatch { malformed, reason: format!("expected {expected}, found {found}") }
    }
}
