//! A buffered stream that can go back to any place since `hold_from`.

use std::io::{self, Read};

const READ_SIZE: usize = 1 << 15;
/// This many bytes before the current place are always kept, for a message to quote.
const KEPT_BEHIND: usize = 32;

pub struct Rewindable<'a> {
    source: &'a mut dyn Read,
    /// A failed read ends the stream and waits here, which keeps `peek` simple.
    failure: Option<io::Error>,
    is_finished: bool,
    buffer: Vec<u8>,
    head: usize,
    /// The bytes that came before the buffer's first.
    dropped: u64,
    held_from: Option<u64>,
}

impl<'a> Rewindable<'a> {
    pub fn new(source: &'a mut dyn Read) -> Rewindable<'a> {
        let buffer = Vec::new();
        Rewindable { source, failure: None, is_finished: false, buffer, head: 0, dropped: 0, held_from: None }
    }

    pub fn peek(&mut self) -> Option<u8> {
        self.ahead(1).first().copied()
    }

    /// The next `count` bytes, or as many as the stream has left.
    pub fn ahead(&mut self, count: usize) -> &[u8] {
        if self.buffer.len() - self.head < count {
            self.fill();
        }
        &self.buffer[self.head..self.buffer.len().min(self.head + count)]
    }

    pub fn behind(&self) -> &[u8] {
        &self.buffer[self.head.saturating_sub(KEPT_BEHIND)..self.head]
    }

    /// Skips bytes that have been looked at.
    pub fn advance(&mut self, count: usize) {
        self.head += count;
    }

    pub fn offset(&self) -> u64 {
        self.dropped + self.head as u64
    }

    /// Keeps the bytes from `offset` on, and lets earlier ones go.
    pub fn hold_from(&mut self, offset: u64) {
        self.held_from = Some(offset);
    }

    /// Goes to `offset`, which must be the current one or a held one.
    pub fn rewind_to(&mut self, offset: u64) {
        self.head = (offset - self.dropped) as usize;
    }

    /// The error that ended the stream, if one did.
    pub fn take_failure(&mut self) -> io::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    #[cold]
    fn fill(&mut self) {
        if self.is_finished {
            return;
        }
        let first_needed = self.held_from.map_or(self.head, |offset| (offset - self.dropped) as usize);
        let needless = first_needed.saturating_sub(KEPT_BEHIND);
        // Dropping moves all that is kept, so it waits until it frees as much.
        if needless >= self.buffer.len() / 2 {
            self.buffer.drain(..needless);
            self.head -= needless;
            self.dropped += needless as u64;
        }
        match (&mut self.source).take(READ_SIZE as u64).read_to_end(&mut self.buffer) {
            Ok(count) => self.is_finished = count < READ_SIZE,
            Err(error) => (self.failure, self.is_finished) = (Some(error), true),
        }
    }
}
