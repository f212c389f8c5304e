//! New files that appear all together or not at all, and never in place of another.

use super::destination::folder_of;
use super::draft::{Access, Draft};
use crate::cli::files::{Named, about};
use crate::cli::leftovers::{Hold, Leftover};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct NewFiles {
    drafts: Vec<(PathBuf, Draft)>,
}

impl NewFiles {
    /// Has `write` fill the file that is to be `path`, and opens that for reading.
    pub fn add<E: From<io::Error>>(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<File, E> {
        let failed = |error| about("write", path, error);
        let mut draft = Draft::new(folder_of(path), Access::Usual).map_err(failed)?;
        write(&mut Named::new(path, draft.file().map_err(failed)?))?;
        draft.set_aside().map_err(failed)?;
        let reader = draft.reader().map_err(failed)?;
        self.drafts.push((path.into(), draft));
        Ok(reader)
    }

    /// Gives the files their names. If one is taken, the error is `AlreadyExists`.
    pub fn publish(self) -> io::Result<()> {
        let hold = Hold::new();
        let claim = |(path, draft): (PathBuf, Draft)| {
            draft.claim(&path, &hold).map_err(|error| about("write", &path, error))
        };
        let names: Vec<Leftover> = self.drafts.into_iter().map(claim).collect::<io::Result<_>>()?;
        names.into_iter().for_each(Leftover::release);
        Ok(())
    }
}
