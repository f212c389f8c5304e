//! Streams whose errors name their file.

use crate::text::printable;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// Puts a verb and the path in front of `error`.
pub fn about(verb: &str, path: &Path, error: io::Error) -> io::Error {
    let path = printable(path.as_os_str().as_encoded_bytes());
    io::Error::new(error.kind(), format!("cannot {verb} {path}: {error}"))
}

pub struct Named<'a, T> {
    path: &'a Path,
    stream: T,
}

impl<'a, T> Named<'a, T> {
    pub fn new(path: &'a Path, stream: T) -> Named<'a, T> {
        Named { path, stream }
    }
}

impl<T: Read> Read for Named<'_, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer).map_err(|error| about("read", self.path, error))
    }
}

impl<T: Write> Write for Named<'_, T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).map_err(|error| about("write", self.path, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().map_err(|error| about("write", self.path, error))
    }
}

pub type Input<'a> = Named<'a, Box<dyn Read + Send>>;

/// The name of the input that `operand` stands for: `-` if there is none.
pub fn input_name(operand: Option<&OsString>) -> &OsStr {
    operand.map_or("-".as_ref(), OsString::as_os_str)
}

/// The file, or stdin for none or `-`.
pub fn open(operand: Option<&OsString>) -> io::Result<Input<'_>> {
    match operand.filter(|&name| name != "-").map(Path::new) {
        None => Ok(Named { path: Path::new("stdin"), stream: Box::new(io::stdin()) }),
        Some(path) => match File::open(path) {
            Ok(file) => Ok(Named { path, stream: Box::new(file) }),
            Err(error) => Err(about("open", path, error)),
        },
    }
}

pub fn stdout() -> Named<'static, io::StdoutLock<'static>> {
    Named { path: Path::new("stdout"), stream: io::stdout().lock() }
}
