//! The errors of reading and answering a batch.

use crate::{Fault, Format};
use std::io;

/// Why a batch stopped early.
#[derive(Debug)]
pub enum Error {
    /// The input does not follow the format.
    Input(Box<BadInput>),
    /// Reading or writing failed.
    Io(io::Error),
}

/// A fault in the input, and its place.
#[derive(Debug)]
pub struct BadInput {
    /// Counted from 1; 0 outside any case.
    pub case: u64,
    /// Counted from 1.
    pub line: u64,
    /// Counted from 1; 0 where the whole line is at fault.
    pub column: u64,
    /// The first few bytes from that place to the end of its line.
    pub excerpt: Vec<u8>,
    /// What is wrong.
    pub fault: Fault,
    /// What the input was read as.
    pub format: Format,
}
