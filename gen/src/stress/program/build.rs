//! Builds a source file as a judge would.

use super::language::Language;
use super::{Memory, Program};
use crate::stress::temp_dir;
use rescue::cli::{Failure, files, printable, shell_word};
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The most lines of a compiler's errors that are passed on. The first ones matter.
const MAX_ERROR_LINES: usize = 40;
const BY_HAND: &str = "build the program yourself and name it after --, as in: -- ./solution";

pub struct Build<'a> {
    /// The user's file.
    pub source: &'a Path,
    /// What the compiler reads: the user's file, or its copy in `folder`.
    pub compiled: PathBuf,
    pub folder: &'a Path,
    pub memory: Memory,
}

/// Makes `folder`, and returns the command that starts the program there.
pub fn build(
    language: &Language,
    source: &Path,
    folder: &Path,
    memory: Memory,
) -> Result<Vec<OsString>, Failure> {
    let text = fs::read(source).map_err(|error| files::about("read", source, error))?;
    fs::create_dir(folder).map_err(temp_dir::explain)?;
    // A compiler would take these for a flag, or for a file of flags.
    let looks_odd = matches!(source.as_os_str().as_encoded_bytes(), [b'-' | b'@', ..]);
    let mut compiled = if looks_odd { Path::new(".").join(source) } else { source.to_owned() };
    if let Some(file_name) = language.file_name {
        compiled = folder.join(file_name(&String::from_utf8_lossy(&text)));
        fs::write(&compiled, text).map_err(temp_dir::explain)?;
    }
    let build = Build { source, compiled, folder, memory };
    build.compile(language)?;
    (language.start)(&build)
}

impl Build<'_> {
    fn compile(&self, language: &Language) -> Result<(), Failure> {
        let words = fill_in(language.compile, &self.compiled, self.folder);
        let (compiler, source) = (words[0].display(), printable(self.source.as_os_str().as_encoded_bytes()));
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("TMPDIR", self.folder).envs([Program::ONLINE_JUDGE]);
        Err(Failure::Other(match command.output() {
            Ok(output) if output.status.success() => return Ok(()),
            Ok(output) => {
                let shown = fill_in(language.compile, self.source, Path::new("."));
                let shown: Vec<String> =
                    shown.iter().map(|word| shell_word(&word.to_string_lossy())).collect();
                format!(
                    "{source} does not compile\nbuild: {}\n{}\nhint: for other flags or another compiler, {BY_HAND}",
                    shown.join(" "),
                    self.errors(&[output.stderr, output.stdout].concat())
                )
            }
            Err(error) if error.kind() == ErrorKind::NotFound => format!(
                "cannot build {source}: {compiler} is not installed, or not on the PATH\n\
                 hint: install it, or {BY_HAND}"
            ),
            Err(error) => format!("cannot start {compiler}: {error}"),
        }))
    }

    /// The compiler's messages, with the name of the user's file in place of our copy's.
    fn errors(&self, printed: &[u8]) -> String {
        let text = String::from_utf8_lossy(printed).replace('\t', " ");
        let text = text.replace(&*self.compiled.to_string_lossy(), &self.source.to_string_lossy());
        let mut lines: Vec<String> = text.trim_end().lines().map(|line| printable(line.as_bytes())).collect();
        if lines.len() > MAX_ERROR_LINES {
            lines.splice(MAX_ERROR_LINES.., ["...".into()]);
        }
        lines.join("\n")
    }
}

fn fill_in(template: &str, source: &Path, folder: &Path) -> Vec<OsString> {
    let fill = |word: &str| match word {
        "{source}" => source.into(),
        "{folder}" => folder.into(),
        "{main}" => folder.join("main").into(),
        _ => word.into(),
    };
    template.split(' ').map(fill).collect()
}
