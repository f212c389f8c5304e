//! `--input`, which runs one input again, and the command line that asks for that.

use super::hunt::Finding;
use super::input::{Input, RawInput, read_cases};
use super::runner::Runner;
use super::setup::Setup;
use super::{process, temp_dir};
use rescue::cli::{Args, Failure, SWITCHES, files, shell_word};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::Path;

/// The flags that matter only to a search.
const SEARCH_FLAGS: [&str; 5] = ["--generator", "--budget", "--jobs", "--seed", "--out"];

/// The user's own command, with `--input` in place of the search.
pub fn command(args: &Args, input: &Path) -> String {
    let mut words = vec!["stress".into(), "--input".into(), input.into()];
    words.extend(flags(args, |name| !SEARCH_FLAGS.contains(&name)));
    words.push(args.operands.first().cloned().unwrap_or("--".into()));
    words.extend_from_slice(&args.rest);
    for_shell(&words)
}

/// The flags that `is_wanted` picks by name, as words.
pub fn flags(args: &Args, is_wanted: impl Fn(&str) -> bool) -> Vec<OsString> {
    let mut words = Vec::new();
    for (name, value) in args.flags.iter().filter(|(name, _)| is_wanted(name)) {
        words.push(name.into());
        words.extend((!SWITCHES.contains(name)).then(|| value.clone()));
    }
    words
}

/// The line that calls `rescue-gen` with these arguments.
pub fn for_shell(arguments: &[OsString]) -> String {
    let words = std::env::args_os().take(1).chain(arguments.iter().cloned());
    words.map(|word| shell_word(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
}

/// Runs the program on the bytes of `file`. The run may have passed; `None` if it was interrupted.
pub fn run(setup: &Setup, file: &OsStr) -> Result<Option<Finding>, Failure> {
    // It is read several times, and may be a pipe.
    let runner = Runner::new(setup, 0)?;
    io::copy(&mut files::open(Some(&OsString::from(file)))?, &mut temp_dir::create(&runner.input)?)?;
    let (raw, cases);
    let input = if setup.is_raw {
        raw = RawInput { bytes: fs::read(&runner.input)?, size: 0 };
        Input::Raw(&raw)
    } else {
        cases = read_cases(&setup.format, File::open(&runner.input)?)?;
        Input::Cases(&setup.format, &cases)
    };
    let run = runner.run_file(&setup.format, input.counts(), setup.limits, &process::is_interrupted)?;
    run.map(|run| Ok(Finding::new(input, runner.with_answer(run)?))).transpose()
}
