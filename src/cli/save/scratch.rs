//! A file in the temporary folder that has no name, and so cannot be left behind.

use super::temp_file::TempFile;
use crate::cli::files::about;
use std::fs::File;
use std::io;

/// Two ways into one file, each with a position of its own.
pub struct Scratch {
    /// Reads and writes.
    pub file: File,
    /// Only reads.
    pub reader: File,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let open = |(temp, file): (TempFile, File)| Ok(Scratch { file, reader: File::open(&temp.path)? });
        TempFile::new(&std::env::temp_dir(), TempFile::OWNER_ONLY).and_then(open).map_err(Scratch::explain)
    }

    /// Says where a scratch file failed, since it has no name to blame.
    pub fn explain(error: io::Error) -> io::Error {
        let error = about("write a scratch file in", &std::env::temp_dir(), error);
        io::Error::new(error.kind(), format!("{error}; TMPDIR names another folder"))
    }
}
