//! Tests as files: `NAME.in` and its answers, `NAME.out`.

use crate::generate::write_file;
use rescue::cli::files;
use rescue::cli::save::NewFiles;
use rescue::{Case, Error, Format};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Tests for one folder, which appear there all together or not at all.
pub struct TestFiles<'a> {
    format: &'a Format,
    folder: &'a Path,
    files: NewFiles,
}

impl<'a> TestFiles<'a> {
    pub fn new(format: &'a Format, folder: &'a Path) -> io::Result<TestFiles<'a>> {
        fs::create_dir_all(folder).map_err(|error| files::about("create", folder, error))?;
        Ok(TestFiles { format, folder, files: NewFiles::default() })
    }

    pub fn add(&mut self, name: &str, cases: &[Case]) -> Result<(), Error> {
        let [input, answer] = paths(self.folder, name);
        let written = self.files.add(&input, |file| write_file(self.format, cases, file))?;
        self.files.add(&answer, |file| rescue::solve_batch(&self.format.for_tests(), written, file)).map(drop)
    }

    /// If a name has been taken meanwhile, the error is `AlreadyExists`.
    pub fn publish(self) -> io::Result<()> {
        self.files.publish()
    }
}

/// The input's path and the answer's.
pub fn paths(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")))
}

/// Whichever of a test's two paths is in use, if only by a dangling link.
pub fn taken_path(folder: &Path, name: &str) -> Option<PathBuf> {
    paths(folder, name).into_iter().find(|path| path.symlink_metadata().is_ok())
}
