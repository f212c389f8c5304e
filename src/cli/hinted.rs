//! An input that can be read again from its start, to find hints once it has been refused.

use super::Failure;
use super::files::{self, Input};
use crate::problem::format::Format;
use crate::read::error::Error;
use crate::read::hints::hints;
use crate::read::hints::trial::Ending;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// How much is kept of a stream that cannot be rewound.
const MAX_KEPT: usize = 1 << 21;
/// How long the rest of such a stream is waited for. Its writer may itself be waiting for our answer.
const MAX_SILENCE: Duration = Duration::from_secs(1);
const MAX_WAIT: Duration = Duration::from_secs(3);

pub struct Hinted<'a> {
    input: Input<'a>,
    start: Start,
}

enum Start {
    /// A regular file, and where reading began.
    InFile(File, u64),
    Kept {
        text: Vec<u8>,
        has_ended: bool,
    },
}

impl<'a> Hinted<'a> {
    /// The file, or stdin for none or `-`.
    pub fn open(operand: Option<&'a OsString>) -> io::Result<Hinted<'a>> {
        let input = files::open(operand)?;
        let in_file = regular_file(operand).and_then(|mut file| {
            let offset = file.stream_position().ok()?;
            Some(Start::InFile(file, offset))
        });
        Ok(Hinted { input, start: in_file.unwrap_or(Start::Kept { text: Vec::new(), has_ended: false }) })
    }

    /// `error`, with hints if it blames the input.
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
            Start::Kept { mut text, has_ended } => {
                let is_whole = has_ended || read_on(self.input.into_stream(), &mut text);
                hints(format, text.chain(Ending { is_cut: !is_whole }))
            }
        };
        hints.iter().fold(message.to_string(), |message, hint| format!("{message}\nhint: {hint}"))
    }
}

impl Read for Hinted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        if let Start::Kept { text, has_ended } = &mut self.start {
            *has_ended |= count == 0 && text.len() < MAX_KEPT;
            keep(text, &buffer[..count]);
        }
        Ok(count)
    }
}

fn keep(text: &mut Vec<u8>, more: &[u8]) {
    text.extend_from_slice(&more[..more.len().min(MAX_KEPT - text.len())]);
}

/// Adds what still comes of `stream` to `text`, and tells whether that is all that its writer has to say.
fn read_on(mut stream: Box<dyn Read + Send>, text: &mut Vec<u8>) -> bool {
    let (sender, pieces) = mpsc::sync_channel(0);
    // A read cannot be called off, so it is left to a thread that the process does not wait for.
    let reading = std::thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = stream.read(&mut buffer)
            && sender.send(buffer[..count].to_vec()).is_ok()
        {}
    });
    let began = Instant::now();
    while reading.is_ok() && text.len() < MAX_KEPT && began.elapsed() < MAX_WAIT {
        match pieces.recv_timeout(MAX_SILENCE) {
            Ok(piece) => keep(text, &piece),
            Err(_) => return true,
        }
    }
    false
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
