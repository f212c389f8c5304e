//! Why an output is refused.

use std::fmt;

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// Tokens are missing or too many, as opposed to different.
    pub malformed: bool,
    /// The case, from 1, and its line in the input. `None` for output after the last case.
    pub case: Option<(u64, u64)>,
    /// The bytes of output that came before this case's answer.
    pub offset: u64,
    /// What is wrong.
    pub reason: String,
}

impl fmt::Display for Rejection {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.case {
            Some((case, line)) => write!(out, "case {case} (input line {line}): {}", self.reason),
            None => write!(out, "after the last case: {}", self.reason),
        }
    }
}

impl std::error::Error for Rejection {}
