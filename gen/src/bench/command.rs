//! Runs one `bench` command: reads its arguments, measures each map, and reports.

use super::maps::{self, Map};
use super::measure::{Measurement, measure};
use super::table::{csv, table};
use crate::progress::Progress;
use crate::stress::command::{EXIT_FOUND, EXIT_INTERRUPTED, EXIT_NOTHING_FOUND, say};
use crate::stress::runner::Runner;
use crate::stress::setup::{Defaults, Setup};
use crate::stress::temp_dir::TempDir;
use crate::stress::{evidence, process, repeat, report};
use rescue::Format;
use rescue::cli::save::Destination;
use rescue::cli::{Args, Failure, counted, tell};
use std::ffi::OsStr;
use std::os::unix::fs::FileTypeExt;
use std::time::Duration;

const DEFAULTS: Defaults = Defaults { time: Duration::from_secs(60), memory_bytes: 4096 << 20 };

pub fn bench(args: Args) -> Result<u8, Failure> {
    let is_pipe = |path| std::fs::metadata(path).is_ok_and(|file| file.file_type().is_fifo());
    if args.get("--format").is_some_and(is_pipe) {
        return Err(Failure::Usage("bench reads --format once for each map, so it cannot be a pipe".into()));
    }
    let maps = maps::choose(&args, &Format::from_args(&args)?)?;
    let programs = args.operands.iter().chain(&args.rest).map(AsRef::as_ref);
    let inputs: Vec<&OsStr> = programs.chain(args.get("--reference")).collect();
    let destination =
        args.get("--csv").map(|path| Destination::new("--csv", path, &args, &inputs)).transpose()?;

    process::catch_interrupts();
    let temp_dir = TempDir::new()?;
    let setup = Setup::new(&args, &temp_dir.path, DEFAULTS);
    if process::is_interrupted() {
        return Ok(EXIT_INTERRUPTED);
    }
    let (setup, mut all) = (setup?, Vec::new());
    show(&args, &report::limits(&setup, &format!("{}, one at a time", counted(maps.len(), "run"))))?;
    // What was measured before an error or an interrupt is still worth showing.
    let outcome = measure_all(&setup, &args, &maps, &mut all);
    if let Some(worst) = worst(&all) {
        show(&args, &format!("\n{}\n{}", table(&all), describe(&setup, &args, worst)))?;
    }
    outcome?;
    if all.len() < maps.len() {
        return Ok(tell(&format!("interrupted after {}", counted(all.len(), "run")), EXIT_INTERRUPTED));
    }
    if let Some(destination) = destination {
        match destination.save(|sink| sink.write_all(csv(&all).as_bytes())).map_err(Failure::from) {
            Ok(()) | Err(Failure::ClosedPipe) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(if all.iter().any(|measured| measured.run.verdict.is_some()) {
        EXIT_FOUND
    } else {
        EXIT_NOTHING_FOUND
    })
}

/// Prints to stdout, or to stderr if the CSV goes to stdout.
fn show(args: &Args, text: &str) -> Result<(), Failure> {
    if args.get("--csv").is_none_or(|path| path != "-") {
        return say(text);
    }
    tell(text.trim_end(), 0);
    Ok(())
}

fn measure_all(setup: &Setup, args: &Args, maps: &[Map], all: &mut Vec<Measurement>) -> Result<(), Failure> {
    let (runner, mut progress) = (Runner::new(setup, 0)?, Progress::new());
    for &map in maps {
        progress.show_now(&format!(
            "run {} of {}: {} at side {}",
            all.len() + 1,
            maps.len(),
            map.family.name,
            map.side
        ));
        let Some(measured) = measure(setup, args, &runner, map)? else { break };
        all.push(measured);
    }
    Ok(())
}

/// The smallest map that failed, or else the slowest.
fn worst(all: &[Measurement]) -> Option<&Measurement> {
    let failed = all.iter().filter(|measured| measured.run.verdict.is_some());
    failed
        .min_by_key(|measured| measured.cells)
        .or(all.iter().max_by_key(|measured| measured.run.usage.cpu_time))
}

fn describe(setup: &Setup, args: &Args, Measurement { map, run, .. }: &Measurement) -> String {
    format!(
        "worst: {} at side {}: {}\n{}input: {}\n",
        map.family.name,
        map.side,
        report::headline(setup, run),
        run.verdict.map(|_| evidence::errors(run)).unwrap_or_default(),
        repeat::for_shell(&map.arguments(args, setup.seed))
    )
}
