//! Picks the command, parses its flags, runs it, and turns a failure into a message and an exit code.

use super::console::{print_text, tell};
use super::{help, memory, signals};
use crate::problem::args::Args;
use crate::problem::args::UsageError;
use crate::problem::format::Format;
use crate::problem::settings::FORMAT_FLAGS;
use crate::read::error::Error;
use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

/// Why a command could not do its work.
pub enum Failure {
    Usage(String),
    Other(String),
    /// Whoever read the output has gone, which is no error.
    ClosedPipe,
}

impl From<UsageError> for Failure {
    fn from(error: UsageError) -> Failure {
        Failure::Usage(error.to_string())
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Failure {
        match error.into() {
            Error::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            error => Failure::Other(error.to_string()),
        }
    }
}

/// How a command reports a [`Failure`].
#[derive(Clone, Copy)]
pub struct Exits {
    pub prefix: &'static str,
    pub usage: u8,
    pub other: u8,
}

impl Exits {
    pub const USUAL: Exits = Exits { prefix: "error", usage: 2, other: 1 };
}

pub struct Command {
    /// Empty for the one that runs when none is named.
    pub name: &'static str,
    pub help: &'static str,
    /// Its own flags, beside `--help` and `--version`.
    pub flags: &'static [&'static str],
    pub takes_format: bool,
    pub exits: Exits,
    /// Gives the exit code.
    pub run: fn(Args) -> Result<u8, Failure>,
}

/// Runs the command that the first argument names, or else the first of `commands`.
pub fn run(program: &str, commands: &[Command]) -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let named = commands[1..].iter().find(|command| words.first().is_some_and(|word| word == command.name));
    let (command, words) = named.map_or((&commands[0], &words[..]), |named| (named, &words[1..]));
    let Exits { prefix, usage, other } = command.exits;
    memory::report_exhaustion_as(prefix, other);
    signals::survive_file_size_limit();
    ExitCode::from(match attempt(program, command, words) {
        Ok(code) => code,
        Err(Failure::ClosedPipe) => 0,
        Err(Failure::Other(message)) => tell(&format!("{prefix}: {message}"), other),
        Err(Failure::Usage(message)) => {
            let name = format!("{program} {}", command.name);
            tell(&format!("{prefix}: {message} (see `{} --help`)", name.trim_end()), usage)
        }
    })
}

fn attempt(program: &str, command: &Command, words: &[OsString]) -> Result<u8, Failure> {
    let format_flags = if command.takes_format { FORMAT_FLAGS } else { &[] };
    let args = Args::parse(words, &[&["--help", "--version"], command.flags, format_flags])?;
    if args.has("--help") {
        print(&[command.help, if command.takes_format { help::FORMAT } else { "" }].concat())
    } else if args.has("--version") {
        print(&format!("{program} {}\n", env!("CARGO_PKG_VERSION")))
    } else {
        (command.run)(args)
    }
}

/// Writes to stdout, and gives the exit code for success.
pub fn print(text: &str) -> Result<u8, Failure> {
    print_text(text)?;
    Ok(0)
}

/// The format that the flags describe. At most `operands` operands may stand beside them.
pub fn format_of(args: &mut Args, operands: usize) -> Result<Format, UsageError> {
    args.allow_operands(operands)?;
    Format::from_args(args)
}
