//! `--input`, which runs one input again, and the command line that asks for that.

use super::edits::all_cells;
use super::hunt::Finding;
use super::runner::{Contents, Runner};
use super::setup::Setup;
use super::{process, temp_dir};
use rescue::cli::{Args, Failure, SWITCHES, files, shell_word};
use rescue::{Case, Reader};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::Path;

/// The flags that matter only to a search.
const SEARCH_FLAGS: [&str; 4] = ["--budget", "--jobs", "--seed", "--out"];

/// The user's own command, with `--input` in place of the search.
pub fn command(args: &Args, input: &Path) -> String {
    let mut words = vec![std::env::args_os().next().unwrap_or_default(), "stress".into()];
    words.extend(["--input".into(), input.into()]);
    for (name, value) in args.flags.iter().filter(|(name, _)| !SEARCH_FLAGS.contains(name)) {
        words.push(name.into());
        words.extend((!SWITCHES.contains(name)).then(|| value.clone()));
    }
    words.push(args.operands.first().cloned().unwrap_or("--".into()));
    words.extend_from_slice(&args.rest);
    words.iter().map(|word| shell_word(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
}

/// Runs the program on the bytes of `file`. The run may have passed; `None` if it was interrupted.
pub fn run(setup: &Setup, file: &OsStr) -> Result<Option<Finding>, Failure> {
    // It is read several times, and may be a pipe.
    let runner = Runner::new(setup, 0)?;
    io::copy(&mut files::open(Some(&OsString::from(file)))?, &mut temp_dir::create(&runner.input)?)?;
    let mut reader = Reader::new(&setup.format.for_tests().keeping_symbols(), File::open(&runner.input)?);
    let (mut cases, mut case) = (Vec::new(), Case::default());
    while reader.read(&mut case)? {
        cases.push(std::mem::take(&mut case));
    }
    let contents =
        Contents { format: &setup.format, cases: cases.len() as u64, cells: all_cells(&cases) as u64 };
    let Some(run) = runner.run_file(&contents, setup.limits, &process::is_interrupted)? else {
        return Ok(None);
    };
    Ok(Some(Finding { cases, run: runner.with_answer(run)? }))
}
