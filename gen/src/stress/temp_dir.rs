//! The temporary folder that holds the builds, inputs and outputs. It is removed when `stress` ends, even if
//! `stress` is killed.

use rescue::cli::files;
use std::fs::{self, DirBuilder, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};

const OWNER_ONLY: u32 = 0o700;
/// A shell script that removes the folder once its stdin closes. That happens even if `stress` is killed.
const CLEANER: &str = r#"trap '' HUP INT TERM; read -r _; command -p rm -rf -- "$0""#;

pub struct TempDir {
    /// Absolute.
    pub path: PathBuf,
    cleaner: Child,
}

impl TempDir {
    pub fn new() -> io::Result<TempDir> {
        let name = format!("rescue-{:08x}", RandomState::new().hash_one(()) as u32);
        let path = path::absolute(std::env::temp_dir().join(name))?;
        DirBuilder::new().mode(OWNER_ONLY).create(&path).map_err(explain)?;
        let mut cleaner = Command::new("/bin/sh");
        cleaner.args(["-c", CLEANER]).arg(&path).process_group(0);
        cleaner.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let cleaner = cleaner.spawn().inspect_err(|_| drop(fs::remove_dir(&path)))?;
        Ok(TempDir { path, cleaner })
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        // Waiting closes the cleaner's stdin first.
        let _ = self.cleaner.wait();
    }
}

/// An empty file in place of the last run's. Truncating that one would make ext4 write it to the disk.
pub fn create(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::create(path).map_err(explain)
}

/// Names the folder that the user can do something about.
pub fn explain(error: io::Error) -> io::Error {
    let error = files::about("write a scratch file in", &std::env::temp_dir(), error);
    io::Error::new(error.kind(), format!("{error}; TMPDIR names another folder"))
}
