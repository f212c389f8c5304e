//! Gives an existing file new contents, and changes nothing else about it.
//!
//! Renaming a draft over it takes one step, but makes it another file. So that is done only if
//! nobody could tell. Otherwise the finished draft is copied into it.

use super::destination::folder_of;
use super::draft::{Access, Draft};
use super::likeness::make_alike;
use crate::cli::files::about;
use crate::cli::leftovers::Hold;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;

pub struct Replacement {
    pub draft: Draft,
    old: File,
    /// The old file's path, if the draft lies beside it.
    name: Option<PathBuf>,
}

impl Replacement {
    pub fn new(old: File, name: Option<PathBuf>) -> io::Result<Replacement> {
        Ok(match name.as_ref().map(|name| Draft::new(folder_of(name), Access::Private)) {
            Some(Ok(draft)) => Replacement { draft, old, name },
            // A file may be writable in a folder that is not.
            _ => {
                let folder = std::env::temp_dir();
                let draft = Draft::new(&folder, Access::Private)
                    .map_err(|error| about("make a draft in", &folder, error))?;
                Replacement { draft, old, name: None }
            }
        })
    }

    pub fn commit(mut self) -> io::Result<()> {
        // Opened first, since the old file's mode may forbid reading.
        let contents = self.draft.reader()?;
        if let Some(name) = self.name
            && make_alike(self.draft.file()?, &self.old)
        {
            match self.draft.rename_to(&name) {
                Err(error) if is_name_fixed(&error) => {}
                renamed => return renamed,
            }
        }
        copy_into(&self.old, &contents)
    }
}

/// As for a file that is mounted there by itself.
fn is_name_fixed(error: &io::Error) -> bool {
    use io::ErrorKind::{CrossesDevices, PermissionDenied, ResourceBusy};
    matches!(error.kind(), ResourceBusy | CrossesDevices | PermissionDenied)
}

/// What needs new room goes first, so that a full disk shows while the old contents are still whole.
fn copy_into(mut old: &File, mut new: &File) -> io::Result<()> {
    let _hold = Hold::new();
    let (old_length, new_length) = (old.metadata()?.len(), new.metadata()?.len());
    let mut copy = |from: u64, to: u64| {
        old.seek(SeekFrom::Start(from))?;
        new.seek(SeekFrom::Start(from))?;
        io::copy(&mut new.take(to - from), &mut old)
    };
    let overlap = old_length.min(new_length);
    if let Err(error) = copy(overlap, new_length) {
        return old.set_len(old_length).and(Err(error));
    }
    copy(0, overlap)?;
    old.set_len(new_length)
}
