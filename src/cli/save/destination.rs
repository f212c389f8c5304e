//! Finds out what a path stands for, without changing it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

/// More than any system follows.
const MAX_LINKS: usize = 64;

pub enum Destination {
    /// A device, a pipe, or a descriptor that this process was given.
    Stream(File),
    /// Nothing is there yet. The path is the one at the end of any links.
    Vacant(PathBuf),
    /// A file that may be written, with its own path if it has a sure one.
    File { file: File, name: Option<PathBuf> },
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Destination> {
        let chain: Vec<PathBuf> =
            std::iter::successors(Some(path.into()), follow_link).take(MAX_LINKS).collect();
        #[cfg(unix)]
        if let Some(number) = chain.iter().find_map(|link| descriptor::named_by(link)) {
            return descriptor::duplicate(number).map(Destination::Stream);
        }
        let name = chain.last().map_or(path, PathBuf::as_path);
        // Opening it has the system decide whether it may be written, as it would for the shell.
        match File::options().write(true).open(path) {
            Ok(file) if file.metadata().is_ok_and(|metadata| metadata.is_file()) => {
                // Another process's descriptor means the file that it holds, whatever its name.
                let is_descriptor = |link: &PathBuf| {
                    folder_of(link).canonicalize().is_ok_and(|folder| folder.starts_with("/proc"))
                };
                Ok(Destination::File { file, name: (!chain.iter().any(is_descriptor)).then(|| name.into()) })
            }
            Ok(stream) => Ok(Destination::Stream(stream)),
            Err(error) if error.kind() == ErrorKind::NotFound && can_name_a_file(name) => {
                Ok(Destination::Vacant(name.into()))
            }
            Err(error) => Err(error),
        }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[allow(clippy::ptr_arg, reason = "the shape that `successors` calls")]
fn follow_link(link: &PathBuf) -> Option<PathBuf> {
    Some(folder_of(link).join(fs::read_link(link).ok()?))
}

fn can_name_a_file(path: &Path) -> bool {
    path.file_name().is_some() && !path.to_string_lossy().ends_with(path::is_separator)
}

/// Opening `/dev/fd/N` anew would lose its position and its `>>` on Linux, and fail for a socket.
#[cfg(unix)]
mod descriptor {
    use super::{File, Path, folder_of, io};
    use std::os::fd::{FromRawFd, RawFd};

    const FOLDERS: [&str; 3] = ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"];

    pub fn named_by(path: &Path) -> Option<RawFd> {
        let number = path.file_name()?.to_str()?.parse().ok()?;
        let (folder, resolved) = (folder_of(path), folder_of(path).canonicalize().ok());
        let is_the_folder =
            |known: &Path| known == folder || (resolved.is_some() && known.canonicalize().ok() == resolved);
        FOLDERS.map(Path::new).into_iter().any(is_the_folder).then_some(number)
    }

    pub fn duplicate(number: RawFd) -> io::Result<File> {
        unsafe extern "C" {
            safe fn dup(number: RawFd) -> RawFd;
        }
        match dup(number) {
            ..0 => Err(io::Error::last_os_error()),
            // SAFETY: `dup` has just opened it, and nothing else owns it.
            copy => Ok(unsafe { File::from_raw_fd(copy) }),
        }
    }
}
