//! A program to run: a command as it was given, or a source file that is built first.

mod build;
mod java;
mod language;

pub use language::{Allowance, Language};

use rescue::cli::Failure;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

const ANYONE_MAY_RUN: u32 = 0o111;

pub struct Program {
    pub language: Option<&'static Language>,
    pub command: Vec<OsString>,
    /// Where it runs, if not in the user's folder. As on a judge, it finds no `input.txt` there.
    pub folder: Option<PathBuf>,
}

/// The limits that Java must be told.
#[derive(Clone, Copy)]
pub struct Memory {
    pub heap_bytes: u64,
    pub stack_bytes: u64,
}

impl Program {
    /// In the environment of every build and every run. Many templates read a local file without it.
    pub const ONLINE_JUDGE: (&str, &str) = ("ONLINE_JUDGE", "1");

    /// The words after `--`. A source file that cannot run by itself is built all the same.
    pub fn from_command(words: &[OsString], folder: PathBuf, memory: Memory) -> Result<Program, Failure> {
        let path = Path::new(&words[0]);
        if Language::of_source(path).is_some() && path.is_file() && !is_script(path) {
            let mut program = Program::from_file(&words[0], folder, memory)?;
            program.command.extend_from_slice(&words[1..]);
            return Ok(program);
        }
        let mut command = words.to_vec();
        if path.ends_with("java") {
            // The user's own flags come later, and so overrule these.
            command.splice(1..1, java::judge_flags(memory));
        }
        Ok(Program { language: Language::of_command(&words[0]), command, folder: None })
    }

    /// A source file, which is built in `folder`, or else an executable.
    pub fn from_file(file: &OsStr, folder: PathBuf, memory: Memory) -> Result<Program, Failure> {
        let path = Path::new(file);
        let Some(language) = Language::of_source(path) else {
            let is_here = path.is_file() && !has_folder(path);
            let executable = if is_here { Path::new(".").join(path) } else { path.into() };
            return Program::from_command(&[executable.into()], folder, memory);
        };
        let command = build::build(language, path, &folder, memory)?;
        Ok(Program { language: Some(language), command, folder: Some(folder) })
    }

    pub fn allowance(&self) -> Allowance {
        self.language.map_or(Allowance::NONE, |language| language.allowance)
    }
}

fn has_folder(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().contains(&b'/')
}

/// Whether the system can start it under this name.
fn is_script(path: &Path) -> bool {
    has_folder(path)
        && path.metadata().is_ok_and(|about| about.permissions().mode() & ANYONE_MAY_RUN != 0)
        && fs::read(path).is_ok_and(|text| text.starts_with(b"#!"))
}
