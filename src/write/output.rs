//! Gathers short texts and numbers, and writes them in large blocks.
//!
//! Most of what an answer holds is a few bytes long. Each such piece is stored as one whole word, and the
//! end then moves on by its true length, so nothing branches on a length or calls out to copy.

use std::io::{self, Write};

/// How much is gathered before it is written.
const BLOCK: usize = 1 << 16;
/// The bytes that are stored at once.
const WORD: usize = 16;

/// A text made ready to be written many times.
#[derive(Clone)]
pub struct Phrase {
    start: [u8; WORD],
    whole: Vec<u8>,
}

impl Phrase {
    pub fn new(text: &str) -> Phrase {
        let mut start = [0; WORD];
        start.iter_mut().zip(text.bytes()).for_each(|(kept, byte)| *kept = byte);
        Phrase { start, whole: text.into() }
    }
}

/// A text of at most seven bytes, and its length in the eighth.
#[derive(Clone, Copy)]
pub struct Snippet([u8; 8]);

impl Snippet {
    pub fn new(text: &str) -> Option<Snippet> {
        let mut bytes = [text.len() as u8; 8];
        bytes[..7].get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        Some(Snippet(bytes))
    }
}

pub struct Output<W> {
    sink: W,
    block: Box<[u8; BLOCK + WORD]>,
    length: usize,
    /// A failed write waits here for the next `flush`, and what follows it is dropped.
    failure: Option<io::Error>,
}

impl<W: Write> Output<W> {
    pub fn new(sink: W) -> Output<W> {
        Output { sink, block: Box::new([0; BLOCK + WORD]), length: 0, failure: None }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.write_block();
        self.failure.take().map_or_else(|| self.sink.flush(), Err)
    }

    #[inline(always)]
    pub fn phrase(&mut self, phrase: &Phrase) {
        match phrase.whole.len() {
            length @ 0..=WORD => self.store(&phrase.start, length),
            _ => self.bytes(&phrase.whole, |byte| byte),
        }
    }

    #[inline(always)]
    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes(), |byte| byte);
    }

    /// A snippet for each of `items`.
    #[inline(always)]
    pub fn snippets<T: Copy>(&mut self, mut items: &[T], snippet: impl Fn(T) -> Snippet) {
        while !items.is_empty() {
            self.make_room();
            let (now, later) = items.split_at(items.len().min((BLOCK - self.length).div_ceil(8)));
            let (block, mut length) = (&mut *self.block, self.length);
            for Snippet(bytes) in now.iter().map(|&item| snippet(item)) {
                block[length % BLOCK..][..8].copy_from_slice(&bytes);
                length += usize::from(bytes[7]);
            }
            (self.length, items) = (length, later);
        }
    }

    /// A byte for each of `items`.
    pub fn bytes<T: Copy>(&mut self, mut items: &[T], byte: impl Fn(T) -> u8) {
        while !items.is_empty() {
            self.make_room();
            let (now, later) = items.split_at(items.len().min(BLOCK - self.length));
            self.block[self.length..].iter_mut().zip(now).for_each(|(kept, &item)| *kept = byte(item));
            self.length += now.len();
            items = later;
        }
    }

    #[inline(always)]
    pub fn number(&mut self, value: u64) {
        if value >= 100_000_000 {
            return self.long_number(value);
        }
        // Splits eight digits within one word, halving the fields each time.
        let fours = (value / 10_000) | (value % 10_000) << 32;
        let hundreds = (fours * 5243) >> 19 & 0x0000_007f_0000_007f;
        let pairs = hundreds | (fours - hundreds * 100) << 16;
        let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
        let digits = tens | (pairs - tens * 10) << 8;
        let leading_zeros = (digits | 1 << 56).trailing_zeros() / 8;
        let text = (digits | 0x3030_3030_3030_3030) >> (8 * leading_zeros);
        self.store(&text.to_le_bytes(), 8 - leading_zeros as usize);
    }

    #[cold]
    fn long_number(&mut self, value: u64) {
        self.text(&value.to_string());
    }

    /// Adds the first `length` of at most `WORD` bytes.
    #[inline(always)]
    fn store(&mut self, word: &[u8], length: usize) {
        self.make_room();
        let end = self.length % BLOCK;
        self.block[end..end + word.len()].copy_from_slice(word);
        self.length = end + length;
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.length >= BLOCK {
            self.write_block();
        }
    }

    #[cold]
    fn write_block(&mut self) {
        if self.failure.is_none() {
            self.failure = self.sink.write_all(&self.block[..self.length]).err();
        }
        self.length = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::Output;

    #[test]
    fn numbers_of_every_length() {
        let powers = (0..20).map(|digits| 10u64.pow(digits));
        let numbers: Vec<u64> =
            powers.flat_map(|power| [power - 1, power, power + 1]).chain([u64::MAX]).collect();
        let mut text = Vec::new();
        let mut output = Output::new(&mut text);
        numbers.iter().for_each(|&number| output.number(number));
        output.flush().unwrap();
        assert_eq!(String::from_utf8(text).unwrap(), numbers.iter().map(u64::to_string).collect::<String>());
    }
}
