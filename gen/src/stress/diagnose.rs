//! Repeats a failure, shrinks it and looks for a hint.

use super::hunt::Finding;
use super::input::Input;
use super::reproducer::{Halt, Reproducer};
use super::setup::{Helper, Setup};
use super::user_generator::UserGenerator;
use super::{hints, shrink};
use rescue::cli::Failure;
use std::time::Instant;

const NOT_REPEATED: &str = "note: this failure did not repeat on the same input, so it was not shrunk; \
                            the program may depend on chance, on uninitialised memory or on the machine's load";
const CUT_SHORT: &str = "note: shrinking ran out of time, so a smaller input may fail too";
/// The search for a shorter raw input gives up after this many seeds in a row, plus as many as it took to
/// find the failure. A rare failure needs more seeds.
const FRUITLESS_SEEDS: u64 = 100;

pub struct Diagnosis {
    pub finding: Finding,
    /// A note or a hint.
    pub remark: Option<String>,
    pub runs: u64,
}

pub fn diagnose(setup: &Setup, finding: Finding) -> Result<Diagnosis, Failure> {
    if finding.run.is_of_reference {
        return Ok(Diagnosis { finding, remark: None, runs: 0 });
    }
    let mut reproducer = Reproducer::new(setup, finding, Instant::now() + setup.budget)?;
    let (finding, remark) = match shrink_and_explain(&mut reproducer) {
        Ok(remark) => (reproducer.best, remark),
        Err(Halt::OutOfTime) => (reproducer.best, Some(CUT_SHORT.into())),
        Err(Halt::ReferenceFailed(finding)) => (*finding, None),
        Err(Halt::Failed(failure)) => return Err(failure),
    };
    Ok(Diagnosis { finding, remark, runs: reproducer.runs })
}

/// Only a fully shrunk input gets a hint, since anything else in the input could mislead the experiments.
fn shrink_and_explain(reproducer: &mut Reproducer) -> Result<Option<String>, Halt> {
    // A case that fails alone has repeated the failure, which saves a run that may be slow.
    if !shrink::isolate_case(reproducer)? {
        let again = reproducer.repeat(reproducer.setup.limits)?;
        if again.verdict.is_none() {
            return Ok(Some(NOT_REPEATED.into()));
        }
        reproducer.best.run = again;
    }
    match &reproducer.setup.generator {
        Some(generator) if reproducer.setup.is_raw => try_further_seeds(reproducer, generator)?,
        _ => shrink::shrink(reproducer)?,
    }
    match hints::find(reproducer) {
        Err(Halt::OutOfTime) => Ok(None),
        hint => Ok(hint?.map(|hint| format!("hint: {hint}"))),
    }
}

/// Raw input cannot be edited, but other seeds may give a shorter one that fails. The sizes cycle from 1 up
/// to the size of the best input so far.
fn try_further_seeds(reproducer: &mut Reproducer, generator: &Helper) -> Result<(), Halt> {
    let generator =
        UserGenerator::new(reproducer.setup, generator, 0).map_err(|error| Halt::Failed(error.into()))?;
    let (mut fruitless, most) = (0, FRUITLESS_SEEDS + UserGenerator::calls());
    while let Some(best) = reproducer.best.raw.as_ref().filter(|_| fruitless < most) {
        let generated = generator.generate(|_| 1 + fruitless % best.size, &|| reproducer.should_stop());
        let (raw, _) = generated.map_err(Halt::Failed)?.ok_or(Halt::OutOfTime)?;
        fruitless += 1;
        if raw.bytes.len() < best.bytes.len() {
            let run = reproducer.run_within(reproducer.limits_with_margin(), Input::Raw(&raw))?;
            if run.verdict.is_some() {
                (reproducer.best, fruitless) = (Finding::new(Input::Raw(&raw), run), 0);
            }
        }
    }
    Ok(())
}
