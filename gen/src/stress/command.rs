//! The course of one `stress` command, from its arguments to its exit code.

use super::diagnose::{Diagnosis, diagnose};
use super::extent::extent;
use super::hunt::{Finding, Tally, hunt};
use super::setup::Setup;
use super::{evidence, repeat, report, shell, unix};
use crate::bounds::DEFAULT_MAX_SIDE;
use crate::generate::write_file;
use crate::test_files::{TestFiles, paths, taken_path};
use rescue::cli::save::NewFiles;
use rescue::cli::{Args, Failure, counted, files, print};
use std::io::{self, ErrorKind};
use std::path::Path;

const EXIT_NOTHING_FOUND: u8 = 0;
const EXIT_FOUND: u8 = 1;
const EXIT_INTERRUPTED: u8 = 130;

pub fn run(mut args: Args) -> Result<u8, Failure> {
    let setup = Box::leak(Box::new(Setup::new(&mut args)?));
    unix::catch_interrupts();
    say(&report::builds(setup))?;
    let built = setup.build();
    if unix::is_interrupted() {
        return Ok(EXIT_INTERRUPTED);
    }
    let (_folders, setup) = (built?, &*setup);
    say(&(report::bounds(setup) + &report::limits(setup)))?;
    match hunt(setup)? {
        (Some(finding), tally) => explain(setup, &args, finding, &tally),
        (None, tally) => sum_up(setup, &tally),
    }
}

/// A closed pipe must not turn the exit code of a failure into 0.
fn say(text: &str) -> Result<(), Failure> {
    match print(text) {
        Ok(_) | Err(Failure::ClosedPipe) => Ok(()),
        Err(failure) => Err(failure),
    }
}

fn sum_up(setup: &Setup, tally: &Tally) -> Result<u8, Failure> {
    let (ending, code) = match unix::is_interrupted() {
        true => ("interrupted", EXIT_INTERRUPTED),
        false => ("no failure found", EXIT_NOTHING_FOUND),
    };
    let untried = match tally.untried {
        0 => String::new(),
        count => format!("; {} still untried", counted(count, "aimed input")),
    };
    let notes: String = tally.excused.iter().map(|excused| report::excuse(setup, excused)).collect();
    say(&format!("\n{}\n{notes}{ending}: {}{untried}\n", report::table(tally), report::tried(tally)))?;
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
    if finding.run.is_over_limit() && setup.bounds.largest() > DEFAULT_MAX_SIDE {
        text += &format!("{}\n", report::table(tally));
    }
    say(&text)?;
    let saved = save(setup, folder, &finding)?;
    let command = repeat::command(setup, args, finding.verdict(), &saved);
    say(&format!("saved:  {} and {}\nrepeat: {command}\n", saved[0], saved[1]))?;
    say(&format!("{}, then {runs} more to shrink it; seed {}\n", report::tried(tally), setup.seed))?;
    Ok(EXIT_FOUND)
}

fn blame_reference(setup: &Setup, folder: &Path, finding: &Finding) -> Failure {
    let run = &finding.run;
    let what = report::headline(setup, run);
    let saved = match save(setup, folder, finding) {
        Ok([input, _]) => format!("saved: {input}"),
        Err(Failure::Other(why) | Failure::Usage(why)) => why,
        Err(Failure::ClosedPipe) => String::new(),
    };
    let hint = if run.is_over_limit() {
        "\nhint: a lower --max-side or --max-cells spares it such inputs"
    } else {
        ""
    };
    Failure::Other(format!(
        "the reference failed, so the program cannot be judged\n{what}\non {}\n{}{saved}{hint}",
        extent(&finding.cases),
        evidence::errors(run),
    ))
}

/// Saves under the first name that is free, and gives the paths as shell words. Another `stress` may be
/// saving to the same folder.
fn save(setup: &Setup, folder: &Path, finding: &Finding) -> Result<[String; 2], Failure> {
    let kind = if finding.run.is_of_reference { "reference" } else { finding.verdict().name() };
    let (kind, mut number) = (kind.replace(' ', "-"), 0u64);
    loop {
        number += 1;
        let name = format!("{kind}-{number}");
        if taken_path(folder, &name).is_some() {
            continue;
        }
        let published = if setup.reference.is_some() {
            with_references_answer(setup, folder, &name, finding)?.publish()
        } else {
            let mut files = TestFiles::new(&setup.format, folder)?;
            files.add(&name, &finding.cases)?;
            files.publish()
        };
        match published {
            Ok(()) => return Ok(paths(folder, &name).map(|path| shell::word(path.as_os_str()))),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error.into()),
        }
    }
}

fn with_references_answer(
    setup: &Setup,
    folder: &Path,
    name: &str,
    finding: &Finding,
) -> io::Result<NewFiles> {
    std::fs::create_dir_all(folder).map_err(|error| files::about("create", folder, error))?;
    let ([input_path, answer_path], mut files) = (paths(folder, name), NewFiles::default());
    files.add(&input_path, |file| write_file(&setup.format, &finding.cases, file))?;
    if let Some(answer) = &finding.run.answer {
        files.add(&answer_path, |file| file.write_all(answer))?;
    }
    Ok(files)
}
