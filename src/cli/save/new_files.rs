//! New files that appear all together or not at all, and never in place of another.

use super::destination::folder_of;
use super::temp_file::TempFile;
use crate::cli::files::{Named, about};
use crate::cli::signals;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct NewFiles {
    files: Vec<(PathBuf, TempFile)>,
}

impl NewFiles {
    /// Lets `write` fill a temporary file that will become `path`, and returns that file for reading.
    pub fn add<E: From<io::Error>>(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<File, E> {
        let failed = |error| about("write", path, error);
        let (temp, mut file) = TempFile::new(folder_of(path), TempFile::USUAL_MODE).map_err(failed)?;
        write(&mut Named::new(path, &file))?;
        file.rewind().map_err(failed)?;
        self.files.push((path.into(), temp));
        Ok(file)
    }

    /// Gives the files their names. If one is taken, the error is `AlreadyExists`.
    pub fn publish(self) -> io::Result<()> {
        let (_deferred, mut created) = (signals::defer(), Vec::new());
        for (path, temp) in &self.files {
            // A rename would replace a file, so an empty one claims the name first.
            let claimed = File::create_new(path).map(|_| created.push(path));
            if let Err(error) = claimed.and_then(|()| fs::rename(&temp.path, path)) {
                created.iter().for_each(|path| drop(fs::remove_file(path)));
                return Err(about("write", path, error));
            }
        }
        Ok(())
    }
}
