//! Bytes, blanks, line ends and numbers from a stream, through one reused buffer.
//!
//! Nothing here looks further ahead than it must, so a program on the other end of a pipe gets its
//! answer before it has to send more.

use crate::problem::word::Word;
use crate::read::blanks::{blank_length, is_line_end};
use crate::read::digits::leading_number;
use crate::read::fault::Fault;
use std::io::{self, Read};

/// The size of a read: small enough that the bytes are still in cache when they are packed.
const READ_SIZE: usize = 1 << 17;
/// Room past the data, so that narrow maps can be loaded eight rows at a time to their very end.
const SLACK: usize = 1 << 10;
/// The longest number, in bytes.
const MAX_NUMBER: usize = 1 << 12;
/// The most blanks and empty lines in a row.
pub const MAX_BLANKS: usize = 1 << 24;

/// Whether a run of blanks may take in line ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    ThisLine,
    AnyLine,
}

pub struct Scanner<'a> {
    /// Boxed, so that the reader is compiled once for all kinds of source.
    source: Box<dyn Read + 'a>,
    /// A failed read ends the input and waits here, which keeps `peek` simple.
    failure: Option<io::Error>,
    is_finished: bool,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    /// The bytes that came before the buffer's first.
    dropped: u64,
    line: u64,
    /// The offset from which columns count.
    line_start: u64,
    /// The last line ended in CR, so an LF, or a CR and an LF, may still belong to it.
    is_after_return: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Scanner<'a> {
        Scanner {
            source,
            failure: None,
            is_finished: false,
            buffer: vec![0; READ_SIZE + SLACK],
            at: 0,
            end: 0,
            dropped: 0,
            line: 1,
            line_start: 0,
            is_after_return: false,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// The error that ended the input, if one did.
    pub fn take_failure(&mut self) -> io::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// The unread bytes in the buffer. It never waits for more.
    pub fn available(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// The unread bytes in the buffer, then at least `SLACK` meaningless ones.
    pub fn padded(&self) -> &[u8] {
        &self.buffer[self.at..]
    }

    /// What has been skipped of this line, as far as it is still in the buffer.
    pub fn passed_on_line(&self) -> &[u8] {
        &self.buffer[self.line_start.saturating_sub(self.dropped) as usize..self.at]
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
        while self.end < wanted && !self.is_finished {
            match self.source.read(&mut self.buffer[self.end..room]) {
                Ok(0) => self.is_finished = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.failure, self.is_finished) = (Some(error), true),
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

    /// Skips `bytes` that are in the buffer, within a line.
    #[inline(always)]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// As `advance`, for `bytes` that hold fewer `characters`. Columns count characters.
    pub fn advance_wide(&mut self, bytes: usize, characters: usize) {
        self.at += bytes;
        self.line_start += (bytes - characters) as u64;
    }

    /// Skips `bytes` that are in the buffer, and end `lines` lines.
    #[inline(always)]
    pub fn advance_lines(&mut self, bytes: usize, lines: usize) {
        self.at += bytes;
        self.line += lines as u64;
        self.line_start = self.offset();
        self.is_after_return = self.buffer[self.at - 1] == b'\r';
    }

    pub fn offset(&self) -> u64 {
        self.dropped + self.at as u64
    }

    /// Counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Counted from 1.
    pub fn column(&self) -> u64 {
        self.offset() - self.line_start + 1
    }

    /// The length of the blank that stands `ahead`, or 0.
    pub fn blank_length(&mut self, ahead: usize) -> usize {
        blank_length(|further| self.peek(ahead + further))
    }

    /// Whether a number or a word that is `length` bytes long ends there.
    pub fn ends_token(&mut self, length: usize) -> bool {
        self.peek(length).is_none_or(is_line_end) || self.blank_length(length) > 0
    }

    /// Skips blanks, but none that `is_kept` holds for, and returns the byte that it stops at.
    pub fn skip_blanks_but(
        &mut self,
        reach: Reach,
        is_kept: impl Fn(u8) -> bool,
    ) -> Result<Option<u8>, Fault> {
        for _ in 0..MAX_BLANKS {
            let next = self.peek(0);
            let may_finish_line_end = self.is_after_return && self.column() == 1;
            match next {
                Some(b'\n') if may_finish_line_end => self.advance_lines(1, 0),
                Some(b'\r') if may_finish_line_end && self.peek(1) == Some(b'\n') => self.advance_lines(2, 0),
                Some(byte) if reach == Reach::AnyLine && is_line_end(byte) => self.advance_lines(1, 1),
                Some(byte) if !is_kept(byte) && self.blank_length(0) > 0 => {
                    let length = self.blank_length(0);
                    self.advance_wide(length, 1);
                }
                _ => return Ok(next),
            }
        }
        Err(Fault::Endless)
    }

    pub fn skip_blanks(&mut self, reach: Reach) -> Result<Option<u8>, Fault> {
        self.skip_blanks_but(reach, |_| false)
    }

    /// Skips the rest of the line if it is blank, and returns whether it was.
    pub fn end_line(&mut self) -> Result<bool, Fault> {
        match self.skip_blanks(Reach::ThisLine)? {
            Some(byte) if !is_line_end(byte) => return Ok(false),
            Some(_) if self.available().starts_with(b"\r\n") => self.advance_lines(2, 1),
            Some(_) => self.advance_lines(1, 1),
            None => {}
        }
        Ok(true)
    }

    /// The next whole number, saturated, which stands for `word`. Also returns whether the end of its
    /// line has been skipped with it.
    #[inline(always)]
    pub fn number(&mut self, word: Option<Word>) -> Result<(i64, bool), Fault> {
        // The usual one has its digits at hand, and one space or LF after them.
        let text = self.available();
        let (value, length) = leading_number(text);
        match text.get(length).filter(|_| (1..=MAX_NUMBER).contains(&length)) {
            Some(b' ') => self.advance(length + 1),
            Some(b'\n') => {
                self.advance_lines(length + 1, 1);
                return Ok((value, true));
            }
            _ => return Ok((self.unusual_number(word)?, false)),
        }
        Ok((value, false))
    }

    #[inline(never)]
    fn unusual_number(&mut self, word: Option<Word>) -> Result<i64, Fault> {
        let first = self.skip_blanks(Reach::AnyLine)?.ok_or(Fault::MissingNumber(word))?;
        let sign = usize::from(b"+-".contains(&first));
        let is_past_digits = |length: &usize| !self.peek(*length).is_some_and(|byte| byte.is_ascii_digit());
        let length = (sign..=MAX_NUMBER).find(is_past_digits).ok_or(Fault::Endless)?;
        if length == sign || !self.ends_token(length) {
            return Err(Fault::NotANumber(word));
        }
        let (value, _) = leading_number(&self.available()[sign..length]);
        self.advance(length);
        Ok(if first == b'-' { -value } else { value })
    }
}
