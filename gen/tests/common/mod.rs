//! Runs the built command, and reads what it writes.
#![allow(dead_code, unused_imports, reason = "each test file uses its own part")]

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub use unix::*;

use rescue::{Case, Format, Reader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const FAMILIES: [&str; 19] = [
    "open",
    "noise",
    "caves",
    "rooms",
    "backtracker",
    "kruskal",
    "snake",
    "spiral",
    "htree",
    "sealed",
    "mixed",
    "divide",
    "pillars",
    "braid",
    "halls",
    "serpent",
    "diagonal",
    "zigzag",
    "comb",
];

/// The command with these blank-separated arguments.
pub fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rescue-gen"));
    command.args(words.split_whitespace());
    command
}

pub fn run(words: &str) -> Output {
    command(words).output().unwrap()
}

pub fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

pub fn generate(words: &str) -> Vec<u8> {
    let output = run(words);
    assert!(output.status.success(), "{words}: {}", text(&output.stderr));
    output.stdout
}

/// FNV-1a.
pub fn hash(bytes: Vec<u8>) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

pub fn cases(format: &Format, input: &[u8]) -> Vec<Case> {
    let (mut reader, mut case) = (Reader::new(&format.for_tests(), input), Case::default());
    std::iter::from_fn(|| reader.read(&mut case).unwrap().then(|| case.clone())).collect()
}

/// A folder of the test's own that does not exist yet.
pub fn fresh_folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("gen").join(name);
    std::fs::create_dir_all(folder.parent().unwrap()).unwrap();
    let _ = std::fs::remove_dir_all(&folder);
    folder
}

/// Sorted, and with the hidden ones.
pub fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
