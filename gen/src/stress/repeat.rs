//! The shell command that shows a saved failure again.

use super::runner::Verdict;
use super::setup::Setup;
use rescue::cli::{Args, FORMAT_FLAGS, shell_word};
use std::ffi::OsStr;

pub fn word(text: &OsStr) -> String {
    shell_word(&text.to_string_lossy())
}

/// `input` is the saved file, as a shell word.
pub fn command(setup: &Setup, args: &Args, verdict: Verdict, input: &str) -> String {
    let words: Vec<String> = setup.command.iter().map(|part| word(part)).collect();
    let program = format!("{}; {}", setup.stack.ulimit(), words.join(" "));
    // The checker sees only the output, which a crashed or slow program may well have got right.
    match verdict {
        Verdict::Crash => format!("({program}) < {input} > /dev/null; echo \"exit code $?\""),
        Verdict::TimeLimit => format!("({program} > /dev/null; times) < {input}"),
        Verdict::WrongAnswer | Verdict::EndlessOutput | Verdict::MemoryLimit => {
            format!("({program}) < {input} | rescue check {}{input} -", format_flags(args))
        }
    }
}

/// Each is followed by a blank.
fn format_flags(args: &Args) -> String {
    let flags = args.flags.iter().filter(|flag| FORMAT_FLAGS.contains(&flag.0));
    flags
        .map(|(name, value)| match *name {
            "--spaced" | "--packed" => format!("{name} "),
            _ => format!("{name} {} ", word(value)),
        })
        .collect()
}
