//! The ways in which input can break a format, as values. `error` has their messages.

use crate::map::cell::Cell;
use crate::map::legend::{End, Symbol};
use crate::problem::word::Word;

/// What is wrong with an input. A `Word` of `None` is the count of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// There is neither a count nor a case.
    Empty,
    /// The input ends where this number was expected.
    MissingNumber(Option<Word>),
    /// Something else was found where this number was expected.
    NotANumber(Option<Word>),
    /// A number that cannot be what it stands for, such as a size below 1.
    OutOfRange(Option<Word>, i64),
    /// The literal word at this place among the header's and the footer's tokens is not there.
    MissingLiteral(usize),
    /// The cell that the format fixes for this end is off the map.
    EndOffMap(End),
    /// A map is past the size limits, which allow this many cells.
    TooLarge(usize),
    /// A line of numbers goes on after its last one.
    LineGoesOn,
    /// A map holds a byte that is not a symbol.
    UnknownSymbol,
    /// A map holds a number that is not a symbol, such as a fraction.
    UnknownNumber,
    /// A row has the wrong number of cells.
    RowLength {
        /// The row, from 0 and through all layers.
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
    /// A list closes after the first number of rows of a layer, which should have the second.
    ShortList(usize, usize),
    /// A list goes on after this many rows, which are all that the map has.
    LongList(usize),
    /// Source code lacks this closing bracket or quote.
    Unclosed(char),
    /// Source code holds something other than nested lists, which could change the map.
    UnknownCode,
    /// An array is declared with the first length, but its list has the second.
    DeclaredSize(usize, usize),
    /// A named value follows a map, where the format has no footer.
    NoFooter,
    /// The lists of source code do not show where the rows end.
    UnclearRows,
    /// A table or a list has an empty field before one of its cells.
    EmptyCell,
    /// The cells of a row are not all separated in the same way.
    MixedSeparators,
    /// Where a blank is a cell, an empty line could be a row or not.
    UnclearEmptyLine,
    /// The first two maps could be one map with blank lines in it.
    OneMapOrTwo,
    /// This end's symbol appears a second time. The first is at the given cell.
    SecondMark(Symbol, Cell),
    /// The map lacks this end's symbol.
    MissingMark(Symbol),
    /// Of the first number of cases announced, only the second are there.
    MissingCases(u64, u64),
    /// Data follows the last case.
    Surplus {
        /// How many there were.
        cases: u64,
        /// Whether a count said so.
        announced: bool,
    },
    /// A number, title or run of blanks is far too long.
    Endless,
}
