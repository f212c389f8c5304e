//! Runs one `stress` command: reads its arguments, looks for a failure, and reports.

use super::diagnose::{Diagnosis, diagnose};
use super::hunt::{Finding, Tally, hunt};
use super::save::save;
use super::setup::{Defaults, Setup};
use super::temp_dir::TempDir;
use super::{evidence, process, repeat, report};
use rescue::cli::{Args, Failure, counted, print, shell_word};
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

const DEFAULTS: Defaults = Defaults { time: Duration::from_secs(2), memory_bytes: 512 << 20 };

pub const EXIT_NOTHING_FOUND: u8 = 0;
pub const EXIT_FOUND: u8 = 1;
pub const EXIT_INTERRUPTED: u8 = 130;

pub fn stress(args: Args) -> Result<u8, Failure> {
    process::catch_interrupts();
    let temp_dir = TempDir::new()?;
    let setup = Setup::new(&args, &temp_dir.path, DEFAULTS);
    if process::is_interrupted() {
        return Ok(EXIT_INTERRUPTED);
    }
    // The search does not wait for its threads to end, so they need a `'static` setup.
    let setup = &*Box::leak(Box::new(setup?));
    if let Some(file) = args.get("--input") {
        return run_once(setup, file);
    }
    let plan = format!("{} for up to {} s", counted(setup.jobs, "job"), setup.budget.as_secs_f64());
    say(&(report::bounds(setup) + &report::limits(setup, &plan)))?;
    match hunt(setup)? {
        (Some(finding), tally) => explain(setup, &args, finding, &tally),
        (None, tally) => sum_up(&tally),
    }
}

/// A closed pipe must not turn the exit code of a failure into 0.
pub fn say(text: &str) -> Result<(), Failure> {
    match print(text) {
        Ok(_) | Err(Failure::ClosedPipe) => Ok(()),
        Err(failure) => Err(failure),
    }
}

fn run_once(setup: &Setup, file: &OsStr) -> Result<u8, Failure> {
    let Some(finding) = repeat::run(setup, file)? else { return Ok(EXIT_INTERRUPTED) };
    if finding.run.is_of_reference {
        return Err(Failure::Other(reference_failure(setup, &finding).trim_end().into()));
    }
    let headline = report::headline(setup, &finding.run);
    if finding.run.verdict.is_none() {
        say(&format!("{headline}\n"))?;
        return Ok(EXIT_NOTHING_FOUND);
    }
    say(&format!("{headline}\n{}\n", evidence::evidence(setup, &finding).trim_end()))?;
    Ok(EXIT_FOUND)
}

fn sum_up(tally: &Tally) -> Result<u8, Failure> {
    let (ending, code) = match process::is_interrupted() {
        true => ("interrupted", EXIT_INTERRUPTED),
        false => ("no failure found", EXIT_NOTHING_FOUND),
    };
    let untried = match tally.untried {
        0 => String::new(),
        1 => "; 1 edge-case test was not run for lack of time".into(),
        count => format!("; {count} edge-case tests were not run for lack of time"),
    };
    say(&format!(
        "\n{}{}{ending}: {}{untried}\n",
        tally.notes,
        report::slowest(tally).unwrap_or_default(),
        report::tried(tally)
    ))?;
    Ok(code)
}

fn explain(setup: &Setup, args: &Args, finding: Finding, tally: &Tally) -> Result<u8, Failure> {
    let Diagnosis { finding, remark, runs } = diagnose(setup, finding)?;
    let folder = Path::new(args.get("--out").unwrap_or("failures".as_ref()));
    if finding.run.is_of_reference {
        return Err(blame_reference(setup, folder, &finding));
    }
    let mut text =
        format!("\n{}\n{}", report::headline(setup, &finding.run), evidence::evidence(setup, &finding));
    text.extend(remark.map(|remark| remark + "\n"));
    say(&text)?;
    let [input, answer] = save(setup, folder, &finding)?;
    say(&format!("saved:  {} and {}\n", shown(&input), shown(&answer)))?;
    say(&format!("repeat: {}\n", repeat::command(args, &input)))?;
    say(&format!(
        "{}, then {runs} more runs to shrink the input; seed {}\n",
        report::tried(tally),
        setup.seed
    ))?;
    Ok(EXIT_FOUND)
}

fn blame_reference(setup: &Setup, folder: &Path, finding: &Finding) -> Failure {
    let mut text = reference_failure(setup, finding);
    match save(setup, folder, finding) {
        Ok([input, _]) => text += &format!("saved: {}", shown(&input)),
        Err(Failure::Other(why) | Failure::Usage(why)) => text += &why,
        Err(Failure::ClosedPipe) => {}
    }
    if finding.run.is_over_limit() {
        text += match setup.generator {
            Some(_) => "\nhint: have the generator keep its inputs small, whatever size it is given",
            None => "\nhint: a lower --max-side or --max-cells keeps the inputs small enough for it",
        };
    }
    Failure::Other(text)
}

fn reference_failure(setup: &Setup, finding: &Finding) -> String {
    report::reference_failure(setup, &finding.run, &finding.input(&setup.format).extent())
}

fn shown(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}
