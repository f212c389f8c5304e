//! What can go wrong, as values. Their wording lives outside the core.

use super::format::{Format, Word};
use super::grid::Cell;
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

/// The ways in which input can break a format. A `Word` of `None` is the count of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// There is neither a count nor a case.
    Empty,
    /// The input ends where this number is due.
    MissingNumber(Option<Word>),
    /// Something else stands where this number is due.
    NotANumber(Option<Word>),
    /// A number that cannot be what it stands for, such as a size below 1.
    OutOfRange(Option<Word>, i64),
    /// These rows and columns are past the limits; 0 stands for a side not yet known.
    TooLarge(i64, i64),
    /// A line of numbers goes on after its last one.
    LineGoesOn,
    /// A map holds a byte that is no symbol.
    UnknownSymbol,
    /// A row has the wrong number of cells.
    RowLength {
        /// The row, from 0.
        row: usize,
        /// Its cells; `None` for too many to count.
        cells: Option<usize>,
        /// The map's height, if stated.
        rows: Option<usize>,
        /// The map's width.
        cols: usize,
    },
    /// The input ends after this many rows of a map.
    MissingRows(usize),
    /// This end's symbol stands a second time, after the given cell.
    SecondMark(u8, Cell),
    /// The map lacks this end's symbol.
    MissingMark(u8),
    /// Of the first number of cases announced, only the second are there.
    MissingCases(u64, u64),
    /// Data follows the last case.
    Surplus {
        /// How many there were.
        cases: u64,
        /// Whether a count said so.
        announced: bool,
    },
    /// A number, title or run of blanks goes on past all reason.
    Endless,
}
