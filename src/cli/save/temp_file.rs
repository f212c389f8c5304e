//! Files that must not outlive the process, even if a signal or a lack of memory ends it.

use crate::cli::signals;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn paths() -> MutexGuard<'static, Vec<PathBuf>> {
    PATHS.lock().expect("nothing panics with the list locked")
}

/// A hidden file that is removed when this is dropped, or when the process is interrupted.
pub struct TempFile {
    pub path: PathBuf,
}

impl TempFile {
    pub const USUAL_MODE: u32 = 0o666;
    pub const OWNER_ONLY: u32 = 0o600;

    /// Creates one in `folder`, and opens it for reading and writing. Only Unix has a `mode`.
    pub fn new(folder: &Path, #[allow(unused_variables)] mode: u32) -> io::Result<(TempFile, File)> {
        signals::before_ending(remove_temp_files);
        let path = folder.join(format!(".rescue-{:016x}.part", RandomState::new().hash_one(())));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
        let _deferred = signals::defer();
        let file = options.read(true).write(true).create_new(true).open(&path)?;
        paths().push(path.clone());
        Ok((TempFile { path }, file))
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        let _deferred = signals::defer();
        let _ = fs::remove_file(&self.path);
        paths().retain(|path| *path != self.path);
    }
}

/// For a process that ends without running destructors. Memory may have run out with the list locked.
pub fn remove_temp_files() {
    if let Ok(paths) = PATHS.try_lock() {
        paths.iter().for_each(|path| drop(fs::remove_file(path)));
    }
}
