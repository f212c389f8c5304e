//! Where a format's ends come from.

use crate::map::cell::Cell;
use crate::map::legend::{End, Symbol};
use crate::problem::word::Word;

/// Where the start, or the goal, of each case comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// The one cell with this symbol.
    Symbol(Symbol),
    /// Every cell with this symbol, of which there may be none.
    Marked(Symbol),
    /// Numbers in the header or the footer.
    Coordinates,
    /// The same cell in every case.
    Fixed(Cell),
    /// The first cell of all for the start, and the last for the goal.
    #[default]
    Corner,
    /// The open cells on the map's edge. The rules' [`Goals`](crate::Goals) say whether a start counts.
    Border,
    /// Every open cell.
    All,
    /// The question has no use for this end, and the input does not state it.
    Nowhere,
}

impl Place {
    /// Whether it is one cell, which the case's `start` or `goal` holds.
    pub fn is_one_cell(self) -> bool {
        matches!(self, Place::Symbol(_) | Place::Coordinates | Place::Fixed(_) | Place::Corner)
    }

    /// Whether it is one cell that no symbol shows: a corner, or coordinates.
    pub fn is_unmarked_cell(self) -> bool {
        self.is_one_cell() && self.symbol().is_none()
    }

    /// The symbol that shows it in the map.
    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Place::Symbol(symbol) | Place::Marked(symbol) => Some(symbol),
            _ => None,
        }
    }
}

/// The words for the row and the column of `end`.
pub fn coordinates(end: End) -> [Word; 2] {
    match end {
        End::Start => [Word::StartRow, Word::StartCol],
        End::Goal => [Word::GoalRow, Word::GoalCol],
    }
}
