//! Why a command failed, and how that is reported.

use crate::problem::args::UsageError;
use crate::read::error::Error;
use std::io;

/// Why a command could not do its work.
pub enum Failure {
    Usage(String),
    Other(String),
    /// The reader of the output has closed the pipe, as `head` does. That is not an error.
    ClosedPipe,
}

impl From<UsageError> for Failure {
    fn from(error: UsageError) -> Failure {
        Failure::Usage(error.to_string())
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Failure {
        match error.into() {
            Error::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            error => Failure::Other(error.to_string()),
        }
    }
}

/// How a command reports a [`Failure`].
#[derive(Clone, Copy)]
pub struct Exits {
    pub prefix: &'static str,
    pub usage: u8,
    pub other: u8,
}

impl Exits {
    pub const USUAL: Exits = Exits { prefix: "error", usage: 2, other: 1 };
}
