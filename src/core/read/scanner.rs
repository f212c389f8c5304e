//! Bytes, blanks, line ends and numbers from a stream, through one reused buffer.
//!
//! Nothing here looks further ahead than it must, so a program on the other end of a pipe gets its
//! answer before it has to send more.

use super::super::error::Fault;
use super::super::format::Word;

use std::io::{self, Read};

/// The size of a read: small enough that the bytes are still in cache when they are packed.
const READ_SIZE: usize = 1 << 17;
/// Room past the data, so that narrow maps can be loaded eight rows at a time to their very end.
const SLACK: usize = 1 << 10;
/// The longest number, in bytes.
const MAX_NUMBER: usize = 1 << 12;
/// The most blanks and empty lines in a row.
const MAX_BLANKS: usize = 1 << 24;
/// The no-break space, the ideographic space and the byte order mark, in UTF-8.
const WIDE_BLANKS: [&[u8]; 3] = [b"\xc2\xa0", b"\xe3\x80\x80", b"\xef\xbb\xbf"];

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',')
}

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub struct Scanner<R> {
    pub source: R,
    /// A failed read ends the input and waits here, which keeps `peek` simple.
    pub failure: Option<io::Error>,
    pub line: u64,
    buffer: Vec<u8>,
    pub at: usize,
    end: usize,
    finished: bool,
    /// The bytes that came before the buffer's first.
    dropped: u64,
    line_start: u64,
    after_return: bool,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R) -> Scanner<R> {
        Scanner {
            source,
            failure: None,
            line: 1,
            buffer: vec![0; READ_SIZE + SLACK],
            at: 0,
            end: 0,
            finished: false,
            dropped: 0,
            line_start: 0,
            after_return: false,
        }
    }

    /// The bytes at hand, without waiting.
    pub fn available(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// The bytes at hand, then at least `SLACK` meaningless ones.
    pub fn padded(&self) -> &[u8] {
        &self.buffer[self.at..]
    }

    /// Waits for `wanted` bytes or the end. It reads a multiple of `wanted` where it can, so that
    /// records of that size leave no remainder to move.
    #[cold]
    pub fn fill(&mut self, wanted: usize) {
        self.buffer.copy_within(self.at..self.end, 0);
        self.dropped += self.at as u64;
        self.end -= self.at;
        self.at = 0;
        let room = wanted * (READ_SIZE / wanted).max(1);
        if self.buffer.len() < room + SLACK {
            self.buffer.resize(room + SLACK, 0);
        }
        while self.end < wanted && !self.finished {
            match self.source.read(&mut self.buffer[self.end..room]) {
                Ok(0) => self.finished = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.failure, self.finished) = (Some(error), true),
            }
        }
    }

    #[inline(always)]
    pub fn peek(&mut self, ahead: usize) -> Option<u8> {
        if self.at + ahead >= self.end {
            self.fill(ahead + 1);
        }
        self.available().get(ahead).copied()
    }

    /// Passes `bytes` that hold `lines` whole lines.
    #[inline(always)]
    pub fn advance_lines(&mut self, bytes: usize, lines: usize) {
        self.at += bytes;
        self.line += lines as u64;
        self.line_start = self.offset();
        self.after_return = self.buffer[self.at - 1] == b'\r';
    }

    pub fn offset(&self) -> u64 {
        self.dropped + self.at as u64
    }

    pub fn column(&self) -> u64 {
        self.offset() - self.line_start + 1
    }

    /// The length of the blank that stands `ahead`, or 0.
    pub fn blank_length(&mut self, ahead: usize) -> usize {
        match self.peek(ahead) {
            Some(byte) if byte.is_ascii() => usize::from(is_blank(byte)),
            _ => {
                let stands = |blank: &&[u8]| (0..blank.len()).all(|i| self.peek(ahead + i) == Some(blank[i]));
                WIDE_BLANKS.iter().copied().find(stands).map_or(0, <[u8]>::len)
            }
        }
    }

    /// Passes blanks, and line ends too if `across_lines`, but nothing that `keep` holds for. Gives
    /// the byte that it stops at.
    pub fn skip_blanks(
        &mut self,
        across_lines: bool,
        keep: impl Fn(u8) -> bool,
    ) -> Result<Option<u8>, Fault> {
        for _ in 0..MAX_BLANKS {
            let next = self.peek(0);
            match next {
                Some(b'\n') if self.after_return && self.column() == 1 => self.advance_lines(1, 0),
                Some(byte) if across_lines && is_line_end(byte) => self.advance_lines(1, 1),
                Some(byte) if !keep(byte) && self.blank_length(0) > 0 => {
                    let length = self.blank_length(0);
                    self.at += length;
                    // Columns count characters.
                    self.line_start += length as u64 - 1;
                }
                _ => return Ok(next),
            }
        }
        Err(Fault::Endless)
    }

    /// Passes the rest of the line if it is blank, and tells whether it was.
    pub fn end_line(&mut self) -> Result<bool, Fault> {
        match self.skip_blanks(false, |_| false)? {
            Some(byte) if !is_line_end(byte) => return Ok(false),
            Some(_) if self.available().starts_with(b"\r\n") => self.advance_lines(2, 1),
            Some(_) => self.advance_lines(1, 1),
            None => {}
        }
        Ok(true)
    }

    /// The usual number: digits at hand, then one space or LF, which it passes too. Tells whether
    /// that ended the line.
    #[inline(always)]
    pub fn plain_number(&mut self) -> Option<(i64, bool)> {
        let (text, mut length, mut value) = (&self.padded()[..19], 0, 0);
        while length < 18 && text[length].is_ascii_digit() {
            (length, value) = (length + 1, value * 10 + i64::from(text[length] - b'0'));
        }
        let ends_line = text[length] == b'\n';
        if length == 0 || self.at + length >= self.end || !(ends_line || text[length] == b' ') {
            return None;
        } else if ends_line {
            self.advance_lines(length + 1, 1);
        } else {
            self.at += length + 1;
        }
        Some((value, ends_line))
    }

    /// The next whole number, saturated, which stands for `word`.
    pub fn number(&mut self, word: Option<Word>) -> Result<i64, Fault> {
        let next = self.skip_blanks(true, |_| false)?.ok_or(Fault::MissingNumber(word))?;
        let first = usize::from(b"+-".contains(&next));
        let (mut length, mut value) = (first, 0i64);
        while let Some(digit @ b'0'..=b'9') = self.peek(length) {
            value = value.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
            length += 1;
            if length > MAX_NUMBER {
                return Err(Fault::Endless);
            }
        }
        let ends = self.peek(length).map_or(true, is_line_end) || self.blank_length(length) > 0;
        if length == first || !ends {
            return Err(Fault::NotANumber(word));
        }
        self.at += length;
        Ok(if next == b'-' { -value } else { value })
    }
}
