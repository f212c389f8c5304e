//! What the arguments of `stress` or `bench` ask for.

use super::process::{Limits, Stack};
use super::program::{Allowance, Language, Memory, Program};
use crate::bounds::SizeBounds;
use crate::seed::seed;
use rescue::cli::{Args, FORMAT_FLAGS, Failure, quote};
use rescue::{Checker, Format};
use std::path::{Path, PathBuf};
use std::time::Duration;

const USUAL_BUDGET: Duration = Duration::from_secs(30);
const MAX_MEGABYTES: u64 = 1 << 30;
/// A reference or a generator is often plain and slow, so its limits on time and memory are multiplied by
/// these.
const HELPER_TIME: u32 = 5;
const HELPER_MEMORY: u64 = 4;
const HELPER_STACK: u64 = 512 << 20;

/// The limits of a run where no flag states them.
pub struct Defaults {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// A program that is trusted, and not under test.
pub struct Helper {
    pub program: Program,
    pub limits: Limits,
}

pub struct Setup {
    pub format: Format,
    /// The input may be anything, so `format` and `bounds` do not apply.
    pub is_raw: bool,
    pub bounds: SizeBounds,
    /// The temporary folder.
    pub folder: PathBuf,
    pub program: Program,
    pub reference: Option<Helper>,
    pub generator: Option<Helper>,
    /// As the flags state them, before any runtime's allowance.
    pub stated_time: Duration,
    pub stated_memory: u64,
    /// The limit on output is not yet set, since it depends on the input.
    pub limits: Limits,
    pub stack: Stack,
    pub budget: Duration,
    pub jobs: usize,
    pub seed: u64,
}

impl Setup {
    /// Builds in `folder` whichever programs are sources, once the flags are known to be good.
    pub fn new(args: &Args, folder: &Path, defaults: Defaults) -> Result<Setup, Failure> {
        check_operands(args)?;
        let format = Format::from_args(args)?;
        let bounds = SizeBounds::of(&format).map_err(Failure::Usage)?;
        if !args.has("--reference") {
            Checker::new(&format)?;
        }
        let seconds =
            |name: &str| args.number(name, 0.001, 1e6).map(|given| given.map(Duration::from_secs_f64));
        let bytes = |name: &str| {
            args.number(name, 1, MAX_MEGABYTES).map(|given| given.map(|megabytes| megabytes << 20))
        };
        let (time, heap_bytes) =
            (seconds("--time-limit")?, bytes("--memory-limit")?.unwrap_or(defaults.memory_bytes));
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
        let helper_memory = Memory {
            heap_bytes: HELPER_MEMORY * heap_bytes.max(defaults.memory_bytes),
            stack_bytes: stack.bytes.max(HELPER_STACK),
        };
        let helper = |name: &str| -> Result<Option<Helper>, Failure> {
            let Some(file) = args.get(&format!("--{name}")) else { return Ok(None) };
            let program = Program::from_file(file, folder.join(name), helper_memory)?;
            let allowance = program.allowance();
            let time = HELPER_TIME * time.unwrap_or_default().max(defaults.time * allowance.slowness);
            Ok(Some(Helper { program, limits: limits(time, helper_memory, allowance) }))
        };
        let has_format = FORMAT_FLAGS.iter().any(|flag| args.has(flag));
        let allowance = program.allowance();
        Ok(Setup {
            format,
            is_raw: !has_format
                && args.has("--reference")
                && (args.has("--generator") || args.has("--input")),
            bounds,
            folder: folder.into(),
            program,
            reference: helper("reference")?,
            generator: helper("generator")?,
            stated_time: time.unwrap_or(defaults.time),
            stated_memory: heap_bytes,
            limits: limits(time.unwrap_or(defaults.time * allowance.slowness), memory, allowance),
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
        ([], true) => "name a source file such as solution.cpp, or a program after --".into(),
        ([other, ..], true) if Language::of_source(other.as_ref()).is_none() => format!(
            "{} is not a {} file; name any other program after --, as in: -- ./solution",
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
