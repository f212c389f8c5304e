//! What the arguments of `stress` ask for.

use super::process::{Limits, Stack};
use super::program::{Allowance, Language, Memory, Program};
use crate::bounds::Bounds;
use crate::seed::seed;
use rescue::cli::{Args, Failure, quote};
use rescue::{Checker, Format};
use std::path::{Path, PathBuf};
use std::time::Duration;

const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEMORY: u64 = 512 << 20;
const USUAL_BUDGET: Duration = Duration::from_secs(30);
const MAX_MEGABYTES: u64 = 1 << 30;
/// A reference is often plain and slow, so it gets this many times the time, and the memory.
const REFERENCE_TIME: u32 = 5;
const REFERENCE_MEMORY: u64 = 4;

pub struct Setup {
    pub format: Format,
    pub bounds: Bounds,
    /// The temporary folder.
    pub folder: PathBuf,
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

impl Setup {
    /// Builds in `folder` whichever programs are sources, once the flags are known to be good.
    pub fn new(args: &Args, folder: &Path) -> Result<Setup, Failure> {
        check_operands(args)?;
        let format = Format::from_args(args)?;
        let bounds = Bounds::of(&format).map_err(Failure::Usage)?;
        if !args.has("--reference") {
            Checker::new(&format)?;
        }
        let seconds =
            |name: &str| args.number(name, 0.001, 1e6).map(|given| given.map(Duration::from_secs_f64));
        let bytes = |name: &str| {
            args.number(name, 1, MAX_MEGABYTES).map(|given| given.map(|megabytes| megabytes << 20))
        };
        let (time, heap_bytes) = (seconds("--time-limit")?, bytes("--memory-limit")?.unwrap_or(USUAL_MEMORY));
        let stack = match bytes("--stack-limit")? {
            Some(bytes) => Stack::exactly(bytes)?,
            None => Stack::for_memory(heap_bytes)?,
        };
        let budget = seconds("--budget")?.unwrap_or(USUAL_BUDGET);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = args.number("--jobs", 1, 256)?.unwrap_or(cores);
        let seed = if args.has("--input") { 0 } else { seed(args)? };

        let memory = Memory { heap_bytes, stack_bytes: stack.bytes };
        let program = match args.operands.first() {
            Some(source) => Program::from_file(source, folder.join("program"), memory)?,
            None => Program::from_command(&args.rest, memory),
        };
        let reference_memory = Memory {
            heap_bytes: REFERENCE_MEMORY * heap_bytes.max(USUAL_MEMORY),
            stack_bytes: stack.bytes.max(USUAL_MEMORY),
        };
        let build_reference = |file| Program::from_file(file, folder.join("reference"), reference_memory);
        let reference = args.get("--reference").map(build_reference).transpose()?;

        let (own, other) =
            (program.allowance(), reference.as_ref().map_or(Allowance::NONE, Program::allowance));
        let reference_time = REFERENCE_TIME * time.unwrap_or_default().max(USUAL_TIME * other.slowness);
        Ok(Setup {
            format,
            bounds,
            folder: folder.into(),
            program,
            reference,
            stated_time: time.unwrap_or(USUAL_TIME),
            stated_memory: heap_bytes,
            limits: limits(time.unwrap_or(USUAL_TIME * own.slowness), memory, own),
            reference_limits: limits(reference_time, reference_memory, other),
            stack,
            budget,
            jobs,
            seed,
        })
    }
}

/// There must be one source file, or else a command after `--`.
fn check_operands(args: &Args) -> Result<(), Failure> {
    let why = match (&args.operands[..], args.rest.is_empty()) {
        ([], false) => return Ok(()),
        ([], true) => {
            "name a source file, or a program after --, as in: rescue-gen stress solution.cpp".into()
        }
        ([other, ..], true) if Language::of_source(other.as_ref()).is_none() => format!(
            "{} is no {} file; name any other program after --, as in: rescue-gen stress -- ./solution",
            quote(other.as_encoded_bytes()),
            Language::list_extensions()
        ),
        ([_], true) => return Ok(()),
        ([_, extra, ..], true) | ([extra, ..], false) => {
            format!("unexpected argument {}", quote(extra.as_encoded_bytes()))
        }
    };
    Err(Failure::Usage(why))
}

fn limits(time: Duration, memory: Memory, allowance: Allowance) -> Limits {
    Limits {
        cpu_time: time + allowance.start_up,
        memory_bytes: memory.heap_bytes + allowance.own_bytes,
        stack_bytes: memory.stack_bytes,
        output_bytes: 0,
    }
}
