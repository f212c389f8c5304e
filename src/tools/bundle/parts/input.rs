//! Reads standard input through one buffer.

use std::io::{BufRead, BufReader, Stdin};

pub struct Input(pub BufReader<Stdin>);

impl Input {
    /// Takes the next byte, if there is one and it is wanted.
    pub fn next_if(&mut self, is_wanted: impl Fn(&u8) -> bool) -> Option<u8> {
        let buffer = self.0.fill_buf().expect("the input cannot be read");
        let byte = buffer.first().copied().filter(is_wanted)?;
        self.0.consume(1);
        Some(byte)
    }
}
