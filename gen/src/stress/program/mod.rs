//! A program to run: a command as it was given, or a source file that is built first.

mod folder;
mod java;
mod language;
mod recipe;

pub use folder::Folder;
pub use language::{Allowance, Language};

use super::shell::word;
use recipe::{FOLDER, Recipe};
use rescue::cli::{Failure, files, printable};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

const ANYONE_MAY_RUN: u32 = 0o111;

pub struct Program {
    /// What the user called it.
    pub name: String,
    pub language: Option<Language>,
    /// Until a source is built, only the arguments for it.
    pub command: Vec<OsString>,
    /// Where it runs, if not in the user's folder. As on a judge, it finds no `input.txt` there.
    pub folder: Option<PathBuf>,
    source: Option<Source>,
}

struct Source {
    language: Language,
    product: String,
    recipe: Recipe,
}

impl Program {
    /// The words after `--`. A source file that cannot run by itself is built all the same.
    pub fn from_command(command: Vec<OsString>) -> Result<Program, Failure> {
        let path = Path::new(&command[0]);
        match Language::of_source(path) {
            Some(language) if path.is_file() && !is_script(path) => {
                Ok(Program { command: command[1..].to_vec(), ..Program::from_source(path, language)? })
            }
            _ => {
                let (name, language) =
                    (printable(command[0].as_encoded_bytes()), Language::of_command(&command[0]));
                Ok(Program { name, language, command, folder: None, source: None })
            }
        }
    }

    /// A source file, or else an executable.
    pub fn from_file(file: &OsStr) -> Result<Program, Failure> {
        let path = Path::new(file);
        match Language::of_source(path) {
            Some(language) => Program::from_source(path, language),
            None if path.is_file() && !has_folder(path) => {
                Program::from_command(vec![Path::new(".").join(path).into()])
            }
            None => Program::from_command(vec![file.into()]),
        }
    }

    fn from_source(path: &Path, language: Language) -> Result<Program, Failure> {
        let text = fs::read(path).map_err(|error| files::about("read", path, error))?;
        let product = match language {
            Language::Java => {
                java::public_class(&String::from_utf8_lossy(&text)).unwrap_or(java::USUAL_CLASS.into())
            }
            Language::Python => "main.py".into(),
            _ => "main".into(),
        };
        Ok(Program {
            name: printable(path.as_os_str().as_encoded_bytes()),
            language: Some(language),
            command: Vec::new(),
            folder: None,
            source: Some(Source { language, recipe: Recipe::new(language, path, &product), product }),
        })
    }

    /// The first word of its command, fit to be shown.
    pub fn starter(&self) -> String {
        printable(self.command[0].as_encoded_bytes())
    }

    pub fn allowance(&self) -> Allowance {
        self.language.map_or(Allowance::NONE, Language::allowance)
    }

    /// The shell command that builds it in `$d`, if it is a source.
    pub fn build_command(&self) -> Option<String> {
        self.source.as_ref().map(|source| source.recipe.shell())
    }

    /// The shell command that runs it, once it is built.
    pub fn run_command(&self) -> String {
        let words = self.command.iter().map(|part| word(part)).collect::<Vec<_>>().join(" ");
        if self.source.is_some() { format!("cd {FOLDER} && {words}") } else { words }
    }

    /// Makes a source ready to run, for as long as the folder is kept. Java must be told the limits.
    pub fn build(&mut self, memory_bytes: u64, stack_bytes: u64) -> Result<Option<Folder>, Failure> {
        let java_limits = java::limit_flags(memory_bytes, stack_bytes);
        let Some(Source { language, product, recipe }) = &self.source else {
            if Path::new(&self.command[0]).ends_with("java") {
                // The user's own flags come later, and so overrule these.
                self.command.splice(1..1, java_limits.map(OsString::from));
            }
            return Ok(None);
        };
        let folder = Folder::new()?;
        recipe.follow(folder.path())?;
        let launch = match language {
            Language::Java => {
                let class = java::main_class(folder.path(), product)?
                    .ok_or(Failure::Other(format!("no class in {} has a main method", self.name)))?;
                [&["java".into()], &java_limits[..], &java::FLAGS.map(String::from), &[class]].concat()
            }
            Language::Python => vec!["python3".into(), product.clone()],
            _ => vec![format!("./{product}")],
        };
        self.command.splice(..0, launch.into_iter().map(OsString::from));
        self.folder = Some(folder.path().into());
        Ok(Some(folder))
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
