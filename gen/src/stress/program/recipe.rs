//! How a judge builds a source file: steps that can be run, and also written for a shell.

use super::language::Language;
use crate::stress::shell::word;
use rescue::cli::{Failure, files, printable};
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The build folder, in a shell command.
pub const FOLDER: &str = r#""$d""#;
/// The most lines of a compiler's complaint that are passed on. The first ones matter.
const MAX_COMPLAINT_LINES: usize = 40;

/// One word of a command.
enum Part {
    Plain(OsString),
    Folder,
    /// The path of a file in the build folder.
    Inside(String),
}

pub struct Recipe {
    source: PathBuf,
    /// The name that the source must have in the build folder, if it is copied there.
    copy: Option<String>,
    compiler: &'static str,
    arguments: Vec<Part>,
}

impl Recipe {
    /// `product` is the name of the executable, the script or the public class.
    pub fn new(language: Language, source: &Path, product: &str) -> Recipe {
        // A compiler would take these for a flag, or for a file of flags.
        let looks_odd = matches!(source.as_os_str().as_encoded_bytes(), [b'-' | b'@', ..]);
        let source = if looks_odd { Path::new(".").join(source) } else { source.to_owned() };
        let (original, output) = (Part::Plain(source.clone().into()), Part::Inside(product.into()));
        let (compiler, flags, operands, copy) = match language {
            Language::C => {
                ("gcc", "-O2 -DONLINE_JUDGE -o", vec![output, original, Part::Plain("-lm".into())], None)
            }
            Language::Cpp => ("g++", "-O2 -std=gnu++20 -DONLINE_JUDGE -o", vec![output, original], None),
            Language::Rust => {
                ("rustc", "-O --edition 2021 --crate-name main -o", vec![output, original], None)
            }
            Language::Java => {
                let file = format!("{product}.java");
                ("javac", "-encoding UTF-8 -d", vec![Part::Folder, Part::Inside(file.clone())], Some(file))
            }
            Language::Python => ("python3", "-I -m py_compile", vec![output], Some(product.into())),
        };
        let flags = flags.split(' ').map(|flag| Part::Plain(flag.into()));
        Recipe { source, copy, compiler, arguments: flags.chain(operands).collect() }
    }

    /// As a shell command, in which [`FOLDER`] stands for the build folder.
    pub fn shell(&self) -> String {
        let inside = |name: &String| format!("{FOLDER}/{}", word(name.as_ref()));
        let arguments = self.arguments.iter().map(|part| match part {
            Part::Plain(text) => word(text),
            Part::Folder => FOLDER.into(),
            Part::Inside(name) => inside(name),
        });
        let copy =
            self.copy.iter().map(|name| format!("cp {} {} && ", word(self.source.as_ref()), inside(name)));
        format!("{}{} {}", copy.collect::<String>(), self.compiler, arguments.collect::<Vec<_>>().join(" "))
    }

    pub fn follow(&self, folder: &Path) -> Result<(), Failure> {
        let (compiler, source) = (self.compiler, printable(self.source.as_os_str().as_encoded_bytes()));
        if let Some(name) = &self.copy {
            fs::copy(&self.source, folder.join(name))
                .map_err(|error| files::about("copy", &self.source, error))?;
        }
        let arguments = self.arguments.iter().map(|part| match part {
            Part::Plain(text) => text.clone(),
            Part::Folder => folder.into(),
            Part::Inside(name) => folder.join(name).into(),
        });
        match Command::new(compiler).args(arguments).env("TMPDIR", folder).output() {
            Ok(outcome) if outcome.status.success() => Ok(()),
            Ok(outcome) => {
                let complaint = self.complaint(folder, &[outcome.stderr, outcome.stdout].concat());
                Err(Failure::Other(format!("{source} does not compile; {compiler} says:\n{complaint}")))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Err(Failure::Other(format!(
                "cannot build {source}: {compiler} is not installed, or not on the PATH\n\
                 hint: install it, or build the program yourself and name it after --"
            ))),
            Err(error) => Err(Failure::Other(format!("cannot start {compiler}: {error}"))),
        }
    }

    /// The compiler's words, about the user's file and not our copy of it.
    fn complaint(&self, folder: &Path, words: &[u8]) -> String {
        let mut words = String::from_utf8_lossy(words).replace('\t', " ");
        if let Some(name) = &self.copy {
            words = words.replace(&*folder.join(name).to_string_lossy(), &self.source.to_string_lossy());
        }
        let mut lines: Vec<String> =
            words.trim_end().lines().map(|line| printable(line.as_bytes())).collect();
        if lines.len() > MAX_COMPLAINT_LINES {
            lines.splice(MAX_COMPLAINT_LINES.., ["...".into()]);
        }
        lines.join("\n")
    }
}
