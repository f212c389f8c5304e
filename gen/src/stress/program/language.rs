//! The languages that `stress` and `bench` can build.

use super::build::Build;
use super::java;
use rescue::cli::{Failure, listed};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

pub struct Language {
    pub name: &'static str,
    /// Messages name only the first.
    extensions: &'static [&'static str],
    /// The commands after `--` that get this language's extra time and memory, such as `python` for
    /// `python3.12`.
    runtimes: &'static [&'static str],
    /// The name that a source with this text must have. It is copied to the build folder under that name.
    pub file_name: Option<fn(&str) -> String>,
    /// `{main}` is the executable in the build folder, `{folder}`.
    pub compile: &'static str,
    /// The command that starts it in the build folder.
    pub start: fn(&Build) -> Result<Vec<OsString>, Failure>,
    pub allowance: Allowance,
}

/// What a runtime gets beyond the limits that suit a compiled program.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Multiplies the default time limit. A limit that the user states is not multiplied.
    pub slowness: u32,
    pub start_up: Duration,
    /// What the runtime holds for itself.
    pub own_bytes: u64,
}

impl Allowance {
    pub const NONE: Allowance = Allowance { slowness: 1, start_up: Duration::ZERO, own_bytes: 0 };
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    runtimes: &[],
    file_name: None,
    compile: "gcc -O2 -DONLINE_JUDGE -o {main} {source} -lm",
    start: |_| Ok(vec!["./main".into()]),
    allowance: Allowance::NONE,
};

const LANGUAGES: &[Language] = &[
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        compile: "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o {main} {source}",
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        compile: "rustc -O --edition 2021 --cfg ONLINE_JUDGE --crate-name main -o {main} {source}",
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        runtimes: &["java"],
        file_name: Some(java::file_name),
        compile: "javac -encoding UTF-8 -d {folder} {source}",
        start: java::command,
        allowance: Allowance { slowness: 2, start_up: Duration::from_secs(1), own_bytes: 128 << 20 },
    },
    Language {
        name: "Python",
        extensions: &["py"],
        runtimes: &["python", "pypy"],
        file_name: Some(|_| "main.py".into()),
        compile: "python3 -I -m py_compile {source}",
        start: python_command,
        allowance: Allowance { slowness: 4, start_up: Duration::from_millis(250), own_bytes: 32 << 20 },
    },
    Language { name: "Go", extensions: &["go"], compile: "go build -o {main} {source}", ..C },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        runtimes: &["node", "nodejs"],
        file_name: Some(|_| "main.js".into()),
        compile: "node --check {source}",
        start: node_command,
        allowance: Allowance { slowness: 2, start_up: Duration::from_millis(250), own_bytes: 64 << 20 },
    },
];

/// Imports look in the source's folder last, so that a `queue.py` there does not hide Python's own.
fn python_command(build: &Build) -> Result<Vec<OsString>, Failure> {
    const START: &str =
        "import runpy, sys; sys.path.append(sys.argv.pop(1)); runpy.run_path('main.py', run_name='__main__')";
    let mut beside = build.source.canonicalize()?;
    beside.pop();
    Ok(vec!["python3".into(), "-B".into(), "-c".into(), START.into(), beside.into()])
}

/// Node has limits of its own. Its trace is cut so that the end of stderr still names the error.
fn node_command(build: &Build) -> Result<Vec<OsString>, Failure> {
    const MAX_STACK_BYTES: u64 = 1 << 30;
    let heap = format!("--max-old-space-size={}", (build.memory.heap_bytes >> 20).max(16));
    let stack = format!("--stack-size={}", build.memory.stack_bytes.min(MAX_STACK_BYTES) >> 10);
    Ok(["node", &heap, &stack, "--stack-trace-limit=1", "main.js"].map(OsString::from).into())
}

impl Language {
    pub fn of_source(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    }

    /// The language that a command such as `python3.12`, `java` or `./script.py` runs.
    pub fn of_command(command: &OsStr) -> Option<&'static Language> {
        let name = Path::new(command).file_name()?.to_str()?;
        let runtime = name.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
        let by_runtime = LANGUAGES.iter().find(|language| language.runtimes.contains(&runtime));
        by_runtime.or_else(|| Language::of_source(command.as_ref()))
    }

    /// `.c, .cpp or .rs`.
    pub fn list_extensions() -> String {
        let dotted = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
        listed(&dotted.collect::<Vec<_>>(), "or")
    }
}
