//! A file in the temporary folder that has no name, and so cannot be left behind.

use super::draft::{Access, Draft};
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
        let open = |draft: Draft| Ok(Scratch { file: draft.file()?.try_clone()?, reader: draft.reader()? });
        Draft::new(&std::env::temp_dir(), Access::Private).and_then(open).map_err(Scratch::explain)
    }

    /// Says where a scratch file failed, since it has no name to blame.
    pub fn explain(error: io::Error) -> io::Error {
        let error = about("write a scratch file in", &std::env::temp_dir(), error);
        io::Error::new(error.kind(), format!("{error}; TMPDIR names another folder"))
    }
}
