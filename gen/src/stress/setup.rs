//! What the arguments of `stress` ask for.

use super::messages::Limits;
use super::program::{Allowance, Folder, Language, Program};
use super::stack::Stack;
use crate::bounds::Bounds;
use crate::seed::seed;
use rescue::cli::{Args, Failure, quote};
use rescue::{Checker, Format};
use std::time::Duration;

const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEMORY: u64 = 512 << 20;
/// What a program may wait beyond twice its time limit.
const GRACE: Duration = Duration::from_millis(500);
const MAX_MEGABYTES: u64 = 1 << 30;
/// A reference is often plain and slow, so it gets this many times the time, and the memory.
const REFERENCE_TIME: u32 = 5;
const REFERENCE_MEMORY: u64 = 4;

pub struct Setup {
    pub format: Format,
    pub bounds: Bounds,
    pub program: Program,
    pub reference: Option<Program>,
    /// As the flags state them, before any runtime's allowance.
    pub stated_time: Duration,
    pub stated_memory: u64,
    /// All but the output's, which depends on the input.
    pub limits: Limits,
    pub reference_limits: Limits,
    pub stack: Stack,
    pub budget: Duration,
    pub jobs: usize,
    pub seed: u64,
}

/// What an experiment may change about a run. The reference always runs as usual.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub limits: Limits,
    /// How the input is written.
    pub format: &'a Format,
}

impl Setup {
    pub fn new(args: &mut Args) -> Result<Setup, Failure> {
        let (program, format) = (program(args)?, Format::from_args(args)?);
        let reference = args.get("--reference").map(Program::from_file).transpose()?;
        if reference.is_none() {
            Checker::new(&format)?;
        }
        let seconds =
            |name: &str| args.number(name, 0.001, 1e6).map(|given| given.map(Duration::from_secs_f64));
        let bytes = |name: &str| {
            args.number(name, 1, MAX_MEGABYTES).map(|given| given.map(|megabytes| megabytes << 20))
        };
        let (time, memory) = (seconds("--time-limit")?, bytes("--memory-limit")?.unwrap_or(USUAL_MEMORY));
        let stack = match bytes("--stack-limit")? {
            Some(bytes) => Stack::exactly(bytes)?,
            None => Stack::up_to(memory)?,
        };
        let (own, other) =
            (program.allowance(), reference.as_ref().map_or(Allowance::NONE, Program::allowance));
        let reference_memory = memory.max(USUAL_MEMORY);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Setup {
            bounds: Bounds::of(&format).map_err(Failure::Usage)?,
            format,
            program,
            reference,
            stated_time: time.unwrap_or(USUAL_TIME),
            stated_memory: memory,
            limits: limits(time.unwrap_or(USUAL_TIME * own.slowness), memory, stack, own),
            reference_limits: limits(
                REFERENCE_TIME * time.unwrap_or_default().max(USUAL_TIME * other.slowness),
                REFERENCE_MEMORY * reference_memory,
                Stack::up_to(reference_memory.max(stack.bytes))?,
                other,
            ),
            stack,
            budget: seconds("--budget")?.unwrap_or(Duration::from_secs(30)),
            jobs: args.number("--jobs", 1, 256)?.unwrap_or(cores),
            seed: seed(args)?,
        })
    }

    /// Builds whichever programs are sources. They can be run for as long as the folders are kept.
    pub fn build(&mut self) -> Result<Vec<Folder>, Failure> {
        let mut folders = Vec::from_iter(self.program.build(self.stated_memory, self.stack.bytes)?);
        if let Some(reference) = &mut self.reference {
            let Limits { memory_bytes, stack_bytes, .. } = self.reference_limits;
            folders.extend(reference.build(memory_bytes - reference.allowance().own_bytes, stack_bytes)?);
        }
        Ok(folders)
    }

    pub fn conditions(&self) -> Conditions<'_> {
        Conditions { limits: self.limits, format: &self.format }
    }
}

fn program(args: &mut Args) -> Result<Program, Failure> {
    let command = std::mem::take(&mut args.rest);
    if !command.is_empty() {
        args.allow_operands(0)?;
        return Program::from_command(command);
    }
    match args.operands.first().cloned() {
        Some(source) if Language::of_source(source.as_ref()).is_some() => {
            args.allow_operands(1)?;
            Program::from_file(&source)
        }
        Some(other) => Err(Failure::Usage(format!(
            "{} is no {} file; name any other program after --, as in: rescue-gen stress -- ./solution",
            quote(other.as_encoded_bytes()),
            Language::EXTENSIONS
        ))),
        None => Err(Failure::Usage(
            "name a source file, or a program after --, as in: rescue-gen stress solution.cpp".into(),
        )),
    }
}

fn limits(time: Duration, memory: u64, stack: Stack, allowance: Allowance) -> Limits {
    let cpu_time = time + allowance.start_up;
    Limits {
        cpu_time,
        idle_time: 2 * cpu_time + GRACE,
        memory_bytes: memory + allowance.own_bytes,
        stack_bytes: stack.setting,
        output_bytes: 0,
    }
}
