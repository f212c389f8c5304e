//! Picks the command, parses its flags, runs it, and turns a failure into a message and an exit code.

use super::console::{print, tell};
use super::failure::{Exits, Failure};
use super::{allocator, help, signals};
use crate::problem::args::{Args, UsageError};
use crate::problem::format::Format;
use crate::problem::settings::FORMAT_FLAGS;
use crate::text::{did_you_mean, quote};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

/// The commands of both programs, so that each can point to the other.
const PROGRAMS: [(&str, &[&str]); 2] = [
    ("rescue", &["check", "validate", "show", "bundle", "formats", "help"]),
    ("rescue-gen", &["families", "suite", "stress", "bench", "help"]),
];

pub struct Command {
    /// Empty for the one that runs when none is named.
    pub name: &'static str,
    pub help: &'static str,
    /// Its own flags, beside `--help` and `--version`.
    pub flags: &'static [&'static str],
    pub takes_format: bool,
    pub exits: Exits,
    /// Returns the exit code.
    pub run: fn(Args) -> Result<u8, Failure>,
}

impl Command {
    fn parse(&self, words: &[OsString]) -> Result<Args, UsageError> {
        let format_flags = if self.takes_format { FORMAT_FLAGS } else { &[] };
        Args::parse(words, &[&["--help", "--version"], self.flags, format_flags])
    }

    fn execute(&self, program: &str, words: &[OsString]) -> Result<u8, Failure> {
        let args = self.parse(words)?;
        if args.has("--help") {
            self.print_help(program)
        } else if args.has("--version") {
            print(&format!("{program} {}\n", env!("CARGO_PKG_VERSION")))
        } else {
            (self.run)(args)
        }
    }

    fn print_help(&self, program: &str) -> Result<u8, Failure> {
        let pointer = format!("\nFORMAT FLAGS describe the problem. `{program} help formats` lists them.\n");
        print(&[self.help, if self.takes_format { &pointer } else { "" }].concat())
    }
}

/// Runs the command that the first argument names, or else the first of `commands`.
pub fn run(program: &str, commands: &[Command]) -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let named = words.first().and_then(|word| find(commands, word));
    let command = named.unwrap_or(&commands[0]);
    let Exits { prefix, usage, other } = command.exits;
    allocator::report_exhaustion_as(prefix, other);
    signals::survive_file_size_limit();
    let result = if named.is_some() {
        command.execute(program, &words[1..])
    } else if words.first().is_some_and(|word| word == "help") {
        print_topic(program, commands, words.get(1))
    } else if let Some(advice) = operand_advice(program, command, &words) {
        Err(Failure::Usage(advice))
    } else {
        command.execute(program, &words)
    };
    ExitCode::from(match result {
        Ok(code) => code,
        Err(Failure::ClosedPipe) => 0,
        Err(Failure::Other(message)) => tell(&format!("{prefix}: {message}"), other),
        Err(Failure::Usage(message)) => {
            let help = match message.split(' ').next() {
                Some(flag) if FORMAT_FLAGS.contains(&flag) => "help formats".into(),
                _ => format!("{} --help", command.name),
            };
            tell(&format!("{prefix}: {message} (see `{program} {}`)", help.trim_start()), usage)
        }
    })
}

fn find<'a>(commands: &'a [Command], name: &OsStr) -> Option<&'a Command> {
    commands[1..].iter().find(|command| name == command.name)
}

/// The command `help`.
fn print_topic(program: &str, commands: &[Command], topic: Option<&OsString>) -> Result<u8, Failure> {
    match topic.filter(|&topic| topic != "help" && topic != "--help") {
        None => commands[0].print_help(program),
        Some(topic) if topic == "formats" => print(help::FORMAT_FLAGS),
        Some(topic) => {
            let unknown = || format!("no command is called {}", quote(topic.as_encoded_bytes()));
            let refusal = || Failure::Usage(command_advice(program, topic).unwrap_or_else(unknown));
            find(commands, topic).ok_or_else(refusal)?.print_help(program)
        }
    }
}

/// The first operand of the default command may have been meant as a command, unless it names a file.
fn operand_advice(program: &str, default: &Command, words: &[OsString]) -> Option<String> {
    let operands = default.parse(words).map_or_else(|_| words.to_vec(), |args| args.operands);
    let is_a_name =
        |word: &&OsString| !word.as_encoded_bytes().starts_with(b"-") && !Path::new(word).is_file();
    command_advice(program, operands.first().filter(is_a_name)?)
}

/// Advice for a `word` that is a misplaced or misspelt command.
fn command_advice(program: &str, word: &OsStr) -> Option<String> {
    let quoted = quote(word.as_encoded_bytes());
    let owners = || PROGRAMS.iter().filter(|(_, names)| names.iter().any(|name| word == *name));
    if owners().any(|(owner, _)| *owner == program) {
        Some(format!("put {quoted} before the flags"))
    } else if let Some((owner, _)) = owners().next() {
        Some(format!("{quoted} is a command of {owner}: run `{owner} {}`", word.display()))
    } else {
        let names = PROGRAMS.iter().flat_map(|(_, names)| names.iter().copied());
        Some(format!("no command is called {quoted}; {}", did_you_mean(word, names)?))
    }
}

/// The format that the flags describe. At most `operands` operands may stand beside them.
pub fn format_of(args: &mut Args, operands: usize) -> Result<Format, UsageError> {
    args.allow_operands(operands)?;
    Format::from_args(args)
}
