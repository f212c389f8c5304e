//! `rescue-gen stress`: hunt for an input that a program fails, shrink it, explain it, save it.

mod edits;
mod evidence;
mod hints;
mod hunt;
mod lab;
mod processes;
mod report;
mod runner;
mod schedule;
mod shrink;
mod unix;
mod warden;

pub use warden::{WARDEN, serve};

use crate::bounds::{Bounds, DEFAULT_MAX_SIDE};
use crate::seed::seed;
use crate::test_files::{TestFiles, paths, taken_path};
use hunt::{Finding, Tally};
use lab::{Halt, Lab};
use rescue::cli::{Args, FORMAT_FLAGS, Failure, counted, print, shell_word};
use rescue::{Checker, Format};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::{Duration, Instant};
use warden::Limits;

const EXIT_INTERRUPTED: u8 = 130;

pub struct Setup {
    format: Format,
    bounds: Bounds,
    command: Vec<OsString>,
    limits: Limits,
    budget: Duration,
    jobs: usize,
    seed: u64,
}

impl Setup {
    fn new(args: &mut Args) -> Result<Setup, Failure> {
        let command = std::mem::take(&mut args.rest);
        if command.is_empty() {
            return Err(Failure::Usage(
                "name the program after --, as in: rescue-gen stress -- ./solution".into(),
            ));
        }
        let format = args.format(0)?;
        Checker::new(&format)?;
        let seconds = |name: &str, usual: f64| {
            args.number(name, 0.001, 1e6).map(|given| Duration::from_secs_f64(given.unwrap_or(usual)))
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (cpu_time, jobs) =
            (seconds("--time-limit", 2.)?, args.number("--jobs", 1, 256)?.unwrap_or(cores));
        // Generous, so that a busy machine is not taken for a slow program.
        let wall_time = 2 * cpu_time * jobs.div_ceil(cores) as u32 + Duration::from_millis(500);
        let memory_bytes = args.number("--memory-limit", 1, 1u64 << 30)?.unwrap_or(512) << 20;
        Ok(Setup {
            bounds: Bounds::of(&format).map_err(Failure::Usage)?,
            format,
            command,
            limits: Limits { cpu_time, wall_time, memory_bytes, output_bytes: 0 },
            budget: seconds("--budget", 30.)?,
            jobs,
            seed: seed(args)?,
        })
    }
}

pub fn run(mut args: Args) -> Result<u8, Failure> {
    let setup: &Setup = Box::leak(Box::new(Setup::new(&mut args)?));
    say(&report::bounds(setup))?;
    unix::catch_interrupts();
    match hunt::hunt(setup)? {
        (Some(finding), tally) => explain(setup, &args, finding, &tally),
        (None, tally) => {
            let (ending, code) = if unix::is_interrupted() {
                ("interrupted", EXIT_INTERRUPTED)
            } else {
                ("no failure found", 0)
            };
            let untried = match tally.untried {
                0 => String::new(),
                count => {
                    format!("; {} still untried", counted(count, "aimed input"))
                }
            };
            say(&format!("\n{}\n{ending}: {}{untried}\n", report::table(&tally), report::tried(&tally)))?;
            Ok(code)
        }
    }
}

/// A closed pipe must not turn the exit code of a failure into 0.
fn say(text: &str) -> Result<(), Failure> {
    match print(text) {
        Ok(_) | Err(Failure::ClosedPipe) => Ok(()),
        Err(failure) => Err(failure),
    }
}

fn explain(setup: &Setup, args: &Args, finding: Finding, tally: &Tally) -> Result<u8, Failure> {
    let (finding, note, runs) = study(setup, finding)?;
    let mut text = format!("\n{}{}", report::headline(setup, &finding), evidence::evidence(setup, &finding));
    text.extend(note.map(|note| format!("{note}\n")));
    if finding.run.is_over_limit() && setup.bounds.largest() > DEFAULT_MAX_SIDE {
        text += &format!("{}\n", report::table(tally));
    }
    say(&text)?;
    let folder = Path::new(args.get("--out").unwrap_or("failures".as_ref()));
    let kind = finding.run.verdict.map_or("", |verdict| verdict.name()).replace(' ', "-");
    let is_free = |name: &String| taken_path(folder, name).is_none();
    let name = (1..u64::MAX).map(|number| format!("{kind}-{number}")).find(is_free).unwrap_or_default();
    let mut files = TestFiles::new(&setup.format, folder)?;
    files.add(&name, &finding.cases)?;
    files.publish()?;
    let [input, answer] = paths(folder, &name).map(|path| word(path.as_os_str()));
    let command: Vec<String> = setup.command.iter().map(|part| word(part)).collect();
    let flags =
        args.flags.iter().filter(|flag| FORMAT_FLAGS.contains(&flag.0)).map(|(name, value)| match *name {
            "--spaced" | "--packed" => format!("{name} "),
            _ => format!("{name} {} ", word(value)),
        });
    let (command, flags) = (command.join(" "), flags.collect::<String>());
    say(&format!(
        "saved:  {input} and {answer}\nrepeat: {command} < {input} | rescue check {flags}{input} -\n{}, then {runs} more to shrink it; seed {}\n",
        report::tried(tally),
        setup.seed
    ))?;
    Ok(1)
}

fn word(text: &OsStr) -> String {
    shell_word(&text.to_string_lossy())
}

/// Repeats a failure, shrinks it and looks for a hint. Gives a note on it, and the runs that took.
fn study(setup: &Setup, finding: Finding) -> Result<(Finding, Option<String>, u64), Failure> {
    let began = Instant::now();
    let mut lab = Lab::new(setup, finding, began + setup.budget)?;
    let mut note = None;
    let outcome = (|| {
        let again = lab.run(&lab.best.cases.clone())?;
        if again.verdict.is_none() {
            note = Some("note: this failure did not repeat on the same input, so it was not shrunk; the program may depend on chance, on unset memory or on the machine's load".into());
            return Ok(());
        }
        lab.best.run = again;
        // The last tenth is kept for the hint.
        lab.last_start = began + setup.budget.mul_f64(0.9);
        if let Err(halt) = shrink::shrink(&mut lab) {
            let Halt::OutOfTime = halt else { return Err(halt) };
            note = Some("note: shrinking was cut short, so a smaller input may fail too".into());
        }
        lab.last_start = began + setup.budget;
        note = hints::find(&mut lab)?.map(|hint| format!("hint: {hint}")).or(note.take());
        Ok(())
    })();
    match outcome {
        Err(Halt::Failed(failure)) => Err(failure),
        Ok(()) | Err(Halt::OutOfTime) => Ok((lab.best, note, lab.runs)),
    }
}
