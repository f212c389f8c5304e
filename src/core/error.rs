//! What can go wrong, as values. Their wording lives outside the core.

use super::format::Word;
use super::grid::Cell;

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
    /// A map is past the size limits.
    TooLarge,
    /// A line of numbers goes on after its last one.
    LineGoesOn,
    /// A map holds a byte that is no symbol.
    UnknownSymbol,
    /// A row has the wrong number of cells.
    RowLength {
        /// The row, from 0.
        row: usize,
        /// Its cells, counted to a million past the width.
        cells: usize,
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
