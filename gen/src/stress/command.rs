//! The course of one `stress` command, from its arguments to its exit code.

use super::hunt::{Finding, Tally, hunt};
use super::setup::Setup;
use super::study::{Study, study};
use super::{evidence, repeat, report, unix};
use crate::bounds::DEFAULT_MAX_SIDE;
use crate::test_files::{TestFiles, paths, taken_path};
use rescue::cli::{Args, Failure, counted, print};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const EXIT_NOTHING_FOUND: u8 = 0;
const EXIT_FOUND: u8 = 1;
const EXIT_INTERRUPTED: u8 = 130;

pub fn run(mut args: Args) -> Result<u8, Failure> {
    let setup: &Setup = Box::leak(Box::new(Setup::new(&mut args)?));
    unix::catch_interrupts();
    say(&report::bounds(setup))?;
    match hunt(setup)? {
        (Some(finding), tally) => explain(setup, &args, finding, &tally),
        (None, tally) => sum_up(&tally),
    }
}

/// A closed pipe must not turn the exit code of a failure into 0.
fn say(text: &str) -> Result<(), Failure> {
    match print(text) {
        Ok(_) | Err(Failure::ClosedPipe) => Ok(()),
        Err(failure) => Err(failure),
    }
}

fn sum_up(tally: &Tally) -> Result<u8, Failure> {
    let (ending, code) = match unix::is_interrupted() {
        true => ("interrupted", EXIT_INTERRUPTED),
        false => ("no failure found", EXIT_NOTHING_FOUND),
    };
    let untried = match tally.untried {
        0 => String::new(),
        count => format!("; {} still untried", counted(count, "aimed input")),
    };
    say(&format!("\n{}\n{ending}: {}{untried}\n", report::table(tally), report::tried(tally)))?;
    Ok(code)
}

fn explain(setup: &Setup, args: &Args, finding: Finding, tally: &Tally) -> Result<u8, Failure> {
    let Study { finding, note, runs } = study(setup, finding)?;
    let mut text = format!("\n{}{}", report::headline(setup, &finding), evidence::evidence(setup, &finding));
    text.extend(note.map(|note| format!("{note}\n")));
    if finding.run.is_over_limit() && setup.bounds.largest() > DEFAULT_MAX_SIDE {
        text += &format!("{}\n", report::table(tally));
    }
    say(&text)?;
    let folder = Path::new(args.get("--out").unwrap_or("failures".as_ref()));
    let [input, answer] = save(setup, folder, &finding)?.map(|path| repeat::word(path.as_os_str()));
    let command = repeat::command(setup, args, finding.verdict(), &input);
    say(&format!("saved:  {input} and {answer}\nrepeat: {command}\n"))?;
    say(&format!("{}, then {runs} more to shrink it; seed {}\n", report::tried(tally), setup.seed))?;
    Ok(EXIT_FOUND)
}

/// Under the first name that is free. Another `stress` may be saving to the same folder.
fn save(setup: &Setup, folder: &Path, finding: &Finding) -> Result<[PathBuf; 2], Failure> {
    let (kind, mut number) = (finding.verdict().name().replace(' ', "-"), 0u64);
    loop {
        number += 1;
        let name = format!("{kind}-{number}");
        if taken_path(folder, &name).is_some() {
            continue;
        }
        let mut files = TestFiles::new(&setup.format, folder)?;
        files.add(&name, &finding.cases)?;
        match files.publish() {
            Ok(()) => return Ok(paths(folder, &name)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error.into()),
        }
    }
}
