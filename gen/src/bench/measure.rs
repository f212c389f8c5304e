//! Writes one map to the disk, and times the program and `rescue` on it.

use super::maps::{Map, format_flags};
use crate::stress::process::{self, Limits, Supervisor};
use crate::stress::program::Program;
use crate::stress::run::Run;
use crate::stress::runner::Runner;
use crate::stress::setup::Setup;
use crate::stress::{evidence, report};
use rescue::cli::{Args, Failure, files, format_of};
use rescue::{Case, Reader};
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

/// The hidden command that does what `rescue` does, so that `rescue` need not be installed.
pub const SOLVER: &str = "bench-solver";

/// The user's limits do not apply to our own commands.
const UNLIMITED: Limits = Limits {
    cpu_time: Duration::from_secs(1 << 30),
    memory_bytes: 1 << 60,
    stack_bytes: 8 << 20,
    output_bytes: 1 << 60,
};

pub struct Measurement {
    pub map: Map,
    pub cells: u64,
    pub run: Run,
    /// `None` if `rescue` refuses the map, which only a reference can then judge.
    pub rescue_time: Option<Duration>,
}

pub fn solve(mut args: Args) -> Result<u8, Failure> {
    rescue::solve_batch(&format_of(&mut args, 0)?.for_tests(), io::stdin(), files::stdout())?;
    Ok(0)
}

/// Returns `None` if the user interrupted it.
pub fn measure(
    setup: &Setup,
    args: &Args,
    runner: &Runner,
    map: Map,
) -> Result<Option<Measurement>, Failure> {
    let extent = format!("{} at side {}", map.family.name, map.side);
    let files = ["/dev/null".as_ref(), &*runner.input];
    let Some(written) = run_own(map.arguments(args, setup.seed), files)? else { return Ok(None) };
    if written.verdict.is_some() {
        let why = format!("{}\n{}", report::verdict(&written, UNLIMITED), evidence::errors(&written));
        return Err(Failure::Other(format!("cannot make {extent}\n{}", why.trim_end())));
    }
    let cells = (layers(setup, &runner.input)? * map.side * map.side) as u64;
    let run = runner.run_file(&setup.format, [1, cells], setup.limits, &process::is_interrupted)?;
    let Some(run) = run else { return Ok(None) };
    if run.is_of_reference {
        return Err(Failure::Other(report::reference_failure(setup, &run, &extent).trim_end().into()));
    }
    let arguments = [vec![SOLVER.into()], format_flags(args)].concat();
    let solved = run_own(arguments, [&runner.input, &setup.folder.join("rescue.out")])?;
    Ok(solved.map(|solved| {
        let rescue_time = solved.verdict.is_none().then_some(solved.usage.cpu_time);
        Measurement { map, cells, run, rescue_time }
    }))
}

/// Runs `rescue-gen` from one file into another.
fn run_own(arguments: Vec<OsString>, files: [&Path; 2]) -> Result<Option<Run>, Failure> {
    let command = [vec![std::env::current_exe()?.into()], arguments].concat();
    let supervisor = Supervisor::start(&Program { language: None, command, folder: None }, files)?;
    Ok(supervisor.run(&[], UNLIMITED, &process::is_interrupted)?.map(|usage| Run::new(usage, UNLIMITED)))
}

/// The number of layers in the map. If each case states it, it was chosen at random and must be read back.
fn layers(setup: &Setup, input: &Path) -> Result<usize, Failure> {
    if let Some(layers) = setup.format.layout().fixed_layers() {
        return Ok(layers);
    }
    let mut case = Case::default();
    Reader::new(&setup.format.for_tests(), File::open(input)?).read(&mut case)?;
    Ok(case.grid.layers())
}
