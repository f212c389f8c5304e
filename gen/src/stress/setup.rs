//! What the arguments of `stress` ask for.

use super::messages::Limits;
use super::stack::Stack;
use crate::bounds::Bounds;
use crate::seed::seed;
use rescue::cli::{Args, Failure, format_of};
use rescue::{Checker, Format};
use std::ffi::OsString;
use std::time::Duration;

/// What a program may wait beyond twice its time limit.
const GRACE: Duration = Duration::from_millis(500);
const MAX_MEGABYTES: u64 = 1 << 30;

pub struct Setup {
    pub format: Format,
    pub bounds: Bounds,
    pub command: Vec<OsString>,
    /// All but the output's, which depends on the input.
    pub limits: Limits,
    pub stack: Stack,
    pub budget: Duration,
    pub jobs: usize,
    pub seed: u64,
}

impl Setup {
    pub fn new(args: &mut Args) -> Result<Setup, Failure> {
        let command = std::mem::take(&mut args.rest);
        if command.is_empty() {
            return Err(Failure::Usage(
                "name the program after --, as in: rescue-gen stress -- ./solution".into(),
            ));
        }
        let format = format_of(args, 0)?;
        Checker::new(&format)?;
        let seconds = |name: &str, usual: f64| {
            args.number(name, 0.001, 1e6).map(|given| Duration::from_secs_f64(given.unwrap_or(usual)))
        };
        let bytes = |name: &str| {
            args.number(name, 1, MAX_MEGABYTES).map(|given| given.map(|megabytes| megabytes << 20))
        };
        let cpu_time = seconds("--time-limit", 2.)?;
        let memory_bytes = bytes("--memory-limit")?.unwrap_or(512 << 20);
        let stack = match bytes("--stack-limit")? {
            Some(bytes) => Stack::exactly(bytes)?,
            None => Stack::up_to(memory_bytes)?,
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Setup {
            bounds: Bounds::of(&format).map_err(Failure::Usage)?,
            format,
            command,
            limits: Limits {
                cpu_time,
                idle_time: 2 * cpu_time + GRACE,
                memory_bytes,
                stack_bytes: stack.setting,
                output_bytes: 0,
            },
            stack,
            budget: seconds("--budget", 30.)?,
            jobs: args.number("--jobs", 1, 256)?.unwrap_or(cores),
            seed: seed(args)?,
        })
    }
}
