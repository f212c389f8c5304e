//! `--generator`: the user's own program prints the inputs, given a seed and a size.

use super::input::{RawInput, read_cases};
use super::process::{Limits, Supervisor};
use super::run::Run;
use super::setup::{Helper, Setup};
use super::{evidence, report};
use crate::Rng;
use crate::generate::write_file;
use rand::{RngExt, SeedableRng};
use rescue::cli::Failure;
use rescue::{Case, Format};
use std::error::Error;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, io};

/// An input is held in memory, and a generator that never ends must be stopped.
const MAX_INPUT_BYTES: u64 = 256 << 20;
/// Any language can read a seed as an `int`.
const MAX_SEED: u64 = i32::MAX as u64;

/// The calls of all jobs together, so that each call gets a seed of its own.
static CALLS: AtomicU64 = AtomicU64::new(0);

pub struct UserGenerator<'a> {
    setup: &'a Setup,
    limits: Limits,
    supervisor: Supervisor,
    output: PathBuf,
}

impl<'a> UserGenerator<'a> {
    pub fn new(setup: &'a Setup, generator: &Helper, job: usize) -> io::Result<UserGenerator<'a>> {
        let output = setup.folder.join(format!("{job}.generated"));
        let supervisor = Supervisor::start(&generator.program, ["/dev/null".as_ref(), &output])?;
        let limits = Limits { output_bytes: MAX_INPUT_BYTES, ..generator.limits };
        Ok(UserGenerator { setup, limits, supervisor, output })
    }

    pub fn calls() -> u64 {
        CALLS.load(Ordering::Relaxed)
    }

    /// Calls it with the next seed, and with the size that `size_of` gives for the number of calls before.
    /// The cases are empty if there is no format. `None` if `should_stop` came true first.
    pub fn generate(
        &self,
        size_of: impl Fn(u64) -> u64,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<(RawInput, Vec<Case>)>, Failure> {
        let call = CALLS.fetch_add(1, Ordering::Relaxed);
        let seed = Rng::seed_from_u64(self.setup.seed.rotate_left(32) ^ call).random_range(1..=MAX_SEED);
        let size = size_of(call);
        let blame = |why: &str| {
            Failure::Other(format!(
                "the generator failed, with seed {seed} and size {size}\n{}",
                why.trim_end()
            ))
        };
        let Some(usage) = self.supervisor.run(&[seed, size], self.limits, should_stop)? else {
            return Ok(None);
        };
        let run = Run::new(usage, self.limits);
        if run.verdict.is_some() {
            return Err(blame(&format!(
                "{}\n{}",
                report::verdict(&run, self.limits),
                evidence::errors(&run)
            )));
        }
        let bytes = fs::read(&self.output)?;
        let cases = match self.setup.is_raw {
            _ if bytes.is_empty() => return Err(blame("it prints nothing")),
            true => Vec::new(),
            false => legal_cases(&self.setup.format, &bytes)
                .map_err(|why| blame(&format!("what it prints does not fit the format: {why}")))?,
        };
        Ok(Some((RawInput { bytes, size }, cases)))
    }
}

/// No program is to blame for failing on an input that breaks the format's bounds or promises. The cases are
/// validated as the program will get them, so the generator's spacing does not matter.
fn legal_cases(format: &Format, bytes: &[u8]) -> Result<Vec<Case>, Box<dyn Error>> {
    let (cases, mut written) = (read_cases(format, bytes)?, Vec::new());
    if cases.is_empty() {
        return Err("it has no case".into());
    }
    write_file(format, &cases, &mut written)?;
    rescue::validate(format, &written[..])?;
    Ok(cases)
}
