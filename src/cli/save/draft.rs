//! A file that is still being written, and that vanishes unless it is given its name.
//!
//! Where the system allows, it has no name at all meanwhile, so that not even `kill -9` leaves it
//! behind. Elsewhere it has a hidden one, which is a `Leftover`.

use super::unnamed;
use crate::cli::leftovers::{Hold, Leftover};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// Who may read a draft.
#[derive(Clone, Copy)]
pub enum Access {
    /// Whoever may read any new file in its folder.
    Usual,
    Private,
}

enum State {
    Unnamed(File),
    /// The file is closed first, which Windows needs for removing it.
    Hidden(Option<File>, Leftover),
}

pub struct Draft {
    folder: PathBuf,
    state: State,
}

impl Draft {
    pub fn new(folder: &Path, access: Access) -> io::Result<Draft> {
        let mut options = File::options();
        options.read(true).write(true);
        if let Access::Private = access {
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let state = match unnamed::create(folder, &options) {
            Some(file) => State::Unnamed(file),
            None => {
                let (file, name) = under_hidden_name(folder, |path| options.create_new(true).open(path))?;
                State::Hidden(Some(file), name)
            }
        };
        Ok(Draft { folder: folder.into(), state })
    }

    /// An error once it has been set aside.
    pub fn file(&self) -> io::Result<&File> {
        match &self.state {
            State::Unnamed(file) | State::Hidden(Some(file), _) => Ok(file),
            State::Hidden(None, _) => Err(io::Error::other("the draft is closed")),
        }
    }

    /// Opens it a second time, only for reading and with a position of its own.
    pub fn reader(&self) -> io::Result<File> {
        match &self.state {
            State::Unnamed(file) => File::open(unnamed::path_to(file)),
            State::Hidden(_, name) => File::open(name.path()),
        }
    }

    /// Ends the writing. It stays open only if that keeps it unnamed, and descriptors are plenty.
    pub fn set_aside(&mut self) -> io::Result<()> {
        if matches!(&self.state, State::Unnamed(file) if unnamed::can_stay_open(file)) {
            return Ok(());
        }
        self.hidden_name().map(drop)
    }

    /// Gives it the name `path`, in the same folder, in place of any file that has it.
    pub fn rename_to(&mut self, path: &Path) -> io::Result<()> {
        if matches!(&self.state, State::Unnamed(file) if unnamed::link(file, path).is_ok()) {
            return Ok(());
        }
        fs::rename(self.hidden_name()?, path)
    }

    /// Gives it the name `path` unless that is taken, in one step. The name goes again unless the
    /// caller releases it.
    pub fn claim(mut self, path: &Path, hold: &Hold) -> io::Result<Leftover> {
        if let State::Unnamed(file) = &self.state {
            return unnamed::link(file, path).map(|()| Leftover::new(path.into(), hold));
        }
        let hidden = self.hidden_name()?;
        if fs::hard_link(&hidden, path).is_ok() {
            return Ok(Leftover::new(path.into(), hold));
        }
        // Some file systems have no hard links. There an empty file reserves the name.
        File::create_new(path)?;
        let claimed = Leftover::new(path.into(), hold);
        fs::rename(hidden, path).map(|()| claimed)
    }

    /// Closes the file, after naming it if need be.
    fn hidden_name(&mut self) -> io::Result<PathBuf> {
        match &mut self.state {
            State::Hidden(file, name) => {
                file.take().map_or(Ok(()), close)?;
                Ok(name.path().into())
            }
            State::Unnamed(file) => {
                let ((), name) = under_hidden_name(&self.folder, |path| unnamed::link(file, path))?;
                let path = name.path().into();
                self.state = State::Hidden(None, name);
                Ok(path)
            }
        }
    }
}

/// Has `create` make a file under the first hidden name that is free.
fn under_hidden_name<T>(
    folder: &Path,
    mut create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, Leftover)> {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let hold = Hold::new();
    loop {
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let path = folder.join(format!(".rescue-{}-{number}.part", std::process::id()));
        match create(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((created?, Leftover::new(path, &hold))),
        }
    }
}

/// A network file system may tell of a full disk only now, and dropping a `File` would not listen.
#[cfg(unix)]
fn close(file: File) -> io::Result<()> {
    use std::os::fd::{IntoRawFd, RawFd};
    unsafe extern "C" {
        fn close(number: RawFd) -> std::ffi::c_int;
    }
    // SAFETY: the descriptor was the file's own, and the file is gone.
    if unsafe { close(file.into_raw_fd()) } == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

#[cfg(not(unix))]
fn close(_: File) -> io::Result<()> {
    Ok(())
}
