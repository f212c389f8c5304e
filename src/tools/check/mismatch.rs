//! What is wrong at one place in an output.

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

    /// This mismatch, with `place` in front of its reason.
    #[cold]
    pub fn at(self, place: impl Display) -> Mismatch {
        Mismatch { reason: format!("{place}: {}", self.reason), ..self }
    }
}
