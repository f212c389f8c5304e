//! An input that can be read again from its start, so that an error in it can get hints.

use super::Failure;
use super::files::{self, Input};
use crate::problem::format::Format;
use crate::read::error::Error;
use crate::read::hints::hints;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

/// How much is kept of a stream that cannot be rewound.
const MAX_KEPT: usize = 1 << 21;

pub struct Hinted<'a> {
    input: Input<'a>,
    start: Start,
}

enum Start {
    /// A regular file, and where reading began.
    InFile(File, u64),
    /// What has been read of a pipe. The rest is not awaited, since its writer may be waiting for an answer.
    Kept(Vec<u8>),
}

impl<'a> Hinted<'a> {
    /// The file, or stdin for none or `-`.
    pub fn open(operand: Option<&'a OsString>) -> io::Result<Hinted<'a>> {
        let input = files::open(operand)?;
        let in_file = regular_file(operand).and_then(|mut file| {
            let offset = file.stream_position().ok()?;
            Some(Start::InFile(file, offset))
        });
        Ok(Hinted { input, start: in_file.unwrap_or(Start::Kept(Vec::new())) })
    }

    /// Turns `error` into a failure, with hints if the input is at fault.
    pub fn failure(self, format: &Format, error: Error) -> Failure {
        match error {
            Error::Input(bad) => Failure::Other(self.explain(format, bad)),
            other => other.into(),
        }
    }

    /// `message`, and a line for each hint.
    pub fn explain(self, format: &Format, message: impl ToString) -> String {
        let hints = match self.start {
            Start::InFile(mut file, offset) => {
                file.seek(SeekFrom::Start(offset)).map(|_| hints(format, file)).unwrap_or_default()
            }
            Start::Kept(text) => hints(format, &text[..]),
        };
        hints.iter().fold(message.to_string(), |message, hint| format!("{message}\nhint: {hint}"))
    }
}

impl Read for Hinted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        if let Start::Kept(text) = &mut self.start {
            text.extend_from_slice(&buffer[..count.min(MAX_KEPT - text.len())]);
        }
        Ok(count)
    }
}

/// A second handle on the input, if it is a regular file.
fn regular_file(operand: Option<&OsString>) -> Option<File> {
    let file = match operand.filter(|&name| name != "-") {
        // Opening a named pipe a second time could block.
        Some(path) => std::fs::metadata(path)
            .ok()
            .filter(|about| about.is_file())
            .and_then(|_| File::open(path).ok())?,
        #[cfg(unix)]
        None => std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok()?.into(),
        #[cfg(not(unix))]
        None => return None,
    };
    file.metadata().ok()?.is_file().then_some(file)
}
