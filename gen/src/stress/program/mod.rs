//! A program to run: a command as it was given, or a source file that is built first.

mod build;
mod java;
mod language;

pub use language::{Allowance, Language};

use rescue::cli::Failure;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub struct Program {
    pub language: Option<&'static Language>,
    pub command: Vec<OsString>,
    /// Where it runs, if not in the user's folder. As on a judge, it finds no `input.txt` there.
    pub folder: Option<PathBuf>,
}

/// The limits that Java and Node must be told.
#[derive(Clone, Copy)]
pub struct Memory {
    pub heap_bytes: u64,
    pub stack_bytes: u64,
}

impl Program {
    /// In the environment of every build and every run. Many templates read a local file without it.
    pub const ONLINE_JUDGE: (&str, &str) = ("ONLINE_JUDGE", "1");

    /// The words after `--`.
    pub fn from_command(words: &[OsString], memory: Memory) -> Program {
        let mut command = words.to_vec();
        if Path::new(&words[0]).ends_with("java") {
            // The user's own flags come later, and so overrule these.
            command.splice(1..1, java::judge_flags(memory));
        }
        Program { language: Language::of_command(&words[0]), command, folder: None }
    }

    /// A source file, which is built in `folder`, or else an executable.
    pub fn from_file(file: &OsStr, folder: PathBuf, memory: Memory) -> Result<Program, Failure> {
        let path = Path::new(file);
        let Some(language) = Language::of_source(path) else {
            // A bare name would be looked for on the PATH.
            let executable = if path.is_file() { Path::new(".").join(path) } else { path.into() };
            return Ok(Program::from_command(&[executable.into()], memory));
        };
        let command = build::build(language, path, &folder, memory)?;
        Ok(Program { language: Some(language), command, folder: Some(folder) })
    }

    pub fn allowance(&self) -> Allowance {
        self.language.map_or(Allowance::NONE, |language| language.allowance)
    }
}
