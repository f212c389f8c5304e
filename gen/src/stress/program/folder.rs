//! A temporary folder that goes when `stress` does, however that ends.

use rescue::cli::save::Scratch;
use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};

const OWNER_ONLY: u32 = 0o700;
/// Waits for its stdin to close, which even a killed `stress` brings about.
const JANITOR: &str = r#"trap '' HUP INT TERM; read -r _; command -p rm -rf -- "$0""#;

pub struct Folder {
    path: PathBuf,
    janitor: Child,
}

impl Folder {
    pub fn new() -> io::Result<Folder> {
        let name = format!("rescue-{:08x}", RandomState::new().hash_one(()) as u32);
        let path = path::absolute(std::env::temp_dir().join(name))?;
        DirBuilder::new().mode(OWNER_ONLY).create(&path).map_err(Scratch::explain)?;
        let mut janitor = Command::new("/bin/sh");
        janitor.args(["-c", JANITOR]).arg(&path).process_group(0);
        janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let janitor = janitor.spawn().inspect_err(|_| drop(fs::remove_dir(&path)))?;
        Ok(Folder { path, janitor })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Waiting closes the janitor's stdin first.
        let _ = self.janitor.wait();
    }
}
