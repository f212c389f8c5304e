//! Saves to a path as the shell's `>` would, except that a file changes only once its new contents
//! are whole, and a path such as `/dev/stdout` is written as it is already open.
//!
//! The contents go to a `Draft` first, which vanishes unless it is given its name.

mod destination;
mod draft;
mod identity;
mod likeness;
mod new_files;
mod replace;
#[cfg(unix)]
mod scratch;
mod unnamed;

pub use identity::overwrites;
pub use new_files::NewFiles;
#[cfg(unix)]
pub use scratch::Scratch;

use super::files::{self, Named, about};
use destination::{Destination, folder_of};
use draft::{Access, Draft};
use replace::Replacement;
use std::io::{self, Write};
use std::path::Path;

/// Saves what `write` writes. `-` is stdout. If anything fails, a file at `path` is as it was.
pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if path == Path::new("-") {
        let mut stdout = files::stdout();
        return write(&mut stdout).and_then(|()| stdout.flush());
    }
    let failed = |error| about("write", path, error);
    match Destination::of(path).map_err(failed)? {
        Destination::Stream(stream) => write(&mut Named::new(path, stream)),
        Destination::Vacant(name) => {
            let mut draft = Draft::new(folder_of(&name), Access::Usual).map_err(failed)?;
            write(&mut Named::new(path, draft.file().map_err(failed)?))?;
            draft.rename_to(&name).map_err(failed)
        }
        Destination::File { file, name } => {
            let replacement = Replacement::new(file, name).map_err(failed)?;
            write(&mut Named::new(path, replacement.draft.file().map_err(failed)?))?;
            replacement.commit().map_err(failed)
        }
    }
}
