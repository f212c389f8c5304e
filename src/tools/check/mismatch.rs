//! What is wrong at one place in an output.

use crate::map::cell::Cell;
use crate::problem::format::Format;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Tokens are missing or too many.
    Malformed,
    /// A token differs.
    Wrong,
}

#[derive(Debug)]
pub struct Mismatch {
    pub kind: Kind,
    pub reason: String,
}

impl Mismatch {
    pub fn wrong(reason: String) -> Mismatch {
        Mismatch { kind: Kind::Wrong, reason }
    }

    /// The same, after a word on where it stands.
    #[cold]
    pub fn at(self, place: impl Display) -> Mismatch {
        Mismatch { reason: format!("{place}: {}", self.reason), ..self }
    }
}

/// Rows and columns count as the format counts them, and layers from 1, as in a picture.
pub fn name(cell: Cell, format: &Format) -> String {
    let number = |index: usize| index.wrapping_add(format.layout().base()) as isize;
    let layer = format.layout().is_layered().then(|| format!("layer {}, ", cell.layer + 1));
    format!("{}row {}, column {}", layer.unwrap_or_default(), number(cell.row), number(cell.col))
}
