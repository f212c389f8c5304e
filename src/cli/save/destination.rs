//! Saves to a path as the shell's `>` would, with two differences. A file changes only when its new contents
//! are complete, and a file that the command reads is never overwritten.

use super::file_id::file_id;
use super::temp_file::TempFile;
use crate::cli::files::{self, Named, about};
use crate::cli::{Args, Failure, signals};
use crate::problem::source::flags_file;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

/// No system follows more symbolic links than this.
const MAX_LINKS: usize = 64;

/// A path that a command may write. `-` is stdout.
pub struct Destination<'a> {
    path: &'a Path,
}

impl<'a> Destination<'a> {
    /// Refuses a `path` that is one of the `inputs`, where `-` is stdin, or the flags file that `args` name.
    /// `name` is what the usage calls the path.
    pub fn new(name: &str, path: &'a OsStr, args: &Args, inputs: &[&OsStr]) -> Result<Self, Failure> {
        let path = Path::new(path);
        let written = file_id(path, io::stdout());
        let is_written = |read: &OsStr| written.is_some() && written == file_id(read.as_ref(), io::stdin());
        if inputs.iter().copied().any(is_written) {
            Err(Failure::Usage(format!("{name} would overwrite the input")))
        } else if flags_file(args).is_some_and(is_written) {
            Err(Failure::Usage(format!("{name} would overwrite the flags file of --format")))
        } else {
            Ok(Destination { path })
        }
    }

    /// Whether saving would replace the contents of a file.
    pub fn replaces_a_file(&self) -> bool {
        self.path != Path::new("-") && self.path.is_file() && descriptor(&follow_links(self.path)).is_none()
    }

    /// Saves what `write` writes.
    pub fn save(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        if self.path == Path::new("-") {
            let mut stdout = files::stdout();
            return write(&mut stdout).and_then(|()| stdout.flush());
        }
        let failed = |error| about("write", self.path, error);
        let fill = |file: &File| write(&mut Named::new(self.path, file));
        let target = follow_links(self.path);
        if let Some(stream) = descriptor(&target) {
            return fill(&stream);
        }
        // Opening it has the system decide whether it may be written, as it would for the shell.
        match File::options().write(true).open(self.path) {
            Ok(device) if !self.path.is_file() => fill(&device),
            Ok(old) => {
                // A file may be writable in a folder that is not.
                let (temp, new) = TempFile::new(folder_of(&target), TempFile::OWNER_ONLY)
                    .or_else(|_| TempFile::new(&std::env::temp_dir(), TempFile::OWNER_ONLY))
                    .map_err(failed)?;
                fill(&new)?;
                let is_renamed = make_alike(&new, &old) && fs::rename(&temp.path, &target).is_ok();
                if is_renamed { Ok(()) } else { copy_into(old, new).map_err(failed) }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let (temp, new) = TempFile::new(folder_of(&target), TempFile::USUAL_MODE).map_err(failed)?;
                fill(&new)?;
                fs::rename(&temp.path, &target).map_err(failed)
            }
            Err(error) => Err(failed(error)),
        }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The path at the end of any links. A link in `/proc` stands for an open file, not for its name.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| {
        let (text, folder) = (link.read_link().ok()?, folder_of(link).canonicalize().ok()?);
        (!folder.starts_with("/proc")).then(|| folder.join(text))
    };
    std::iter::successors(Some(path.into()), follow).take(MAX_LINKS).last().expect("it begins with the path")
}

/// The open file that `/dev/fd/N` names. Opening that path anew would lose its position and its `>>`.
#[cfg(unix)]
fn descriptor(path: &Path) -> Option<File> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let is_open = folder_of(path).canonicalize().ok()? == fs::canonicalize("/dev/fd").ok()? && path.exists();
    // SAFETY: the system lists the descriptor as open, and it is borrowed only to be duplicated.
    let borrowed = is_open.then(|| unsafe { std::os::fd::BorrowedFd::borrow_raw(number) })?;
    borrowed.try_clone_to_owned().ok().map(File::from)
}

/// Gives `new` the owner and mode of `old`, and returns whether renaming it over `old` would lose nothing.
#[cfg(unix)]
fn make_alike(new: &File, old: &File) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.metadata().is_ok_and(|old| {
        old.nlink() == 1
            && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
            && new.set_permissions(old.permissions()).is_ok()
    })
}

#[cfg(not(unix))]
fn descriptor(_: &Path) -> Option<File> {
    None
}

/// Hard links and access lists cannot be seen from here.
#[cfg(not(unix))]
fn make_alike(_: &File, _: &File) -> bool {
    false
}

fn copy_into(mut old: File, mut new: File) -> io::Result<()> {
    let _deferred = signals::defer();
    new.rewind()?;
    let length = io::copy(&mut new, &mut old)?;
    old.set_len(length)
}
