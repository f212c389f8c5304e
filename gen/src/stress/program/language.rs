//! The languages that `stress` can build, and the allowances that their runtimes need.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

/// What a runtime gets beyond the limits that suit a compiled program.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Multiplies the default time limit, and not one that the user states.
    pub slowness: u32,
    pub start_up: Duration,
    /// What the runtime holds for itself.
    pub own_bytes: u64,
}

impl Allowance {
    pub const NONE: Allowance = Allowance { slowness: 1, start_up: Duration::ZERO, own_bytes: 0 };
}

impl Language {
    pub const EXTENSIONS: &str = ".c, .cpp, .rs, .java or .py";

    pub fn of_source(path: &Path) -> Option<Language> {
        Some(match path.extension()?.to_str()? {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" | "C" => Language::Cpp,
            "rs" => Language::Rust,
            "java" => Language::Java,
            "py" => Language::Python,
            _ => return None,
        })
    }

    /// The language that a command such as `python3.12`, `java` or `./script.py` runs.
    pub fn of_command(command: &OsStr) -> Option<Language> {
        let name = Path::new(command).file_name()?.to_str()?;
        match name.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.') {
            "python" | "pypy" => Some(Language::Python),
            "java" => Some(Language::Java),
            _ => Language::of_source(command.as_ref()),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Language::C => "C",
            Language::Cpp => "C++",
            Language::Rust => "Rust",
            Language::Java => "Java",
            Language::Python => "Python",
        }
    }

    pub fn allowance(self) -> Allowance {
        match self {
            Language::C | Language::Cpp | Language::Rust => Allowance::NONE,
            Language::Java => {
                Allowance { slowness: 2, start_up: Duration::from_secs(1), own_bytes: 128 << 20 }
            }
            Language::Python => {
                Allowance { slowness: 4, start_up: Duration::from_millis(250), own_bytes: 32 << 20 }
            }
        }
    }
}
