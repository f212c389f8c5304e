//! Repeats a failure, shrinks it and looks for a hint.

use super::hunt::Finding;
use super::reproducer::{Halt, Reproducer};
use super::setup::Setup;
use super::{hints, shrink};
use rescue::cli::Failure;
use std::time::Instant;

const NOT_REPEATED: &str = "note: this failure did not repeat on the same input, so it was not shrunk; \
                            the program may depend on chance, on unset memory or on the machine's load";
const CUT_SHORT: &str = "note: shrinking was cut short, so a smaller input may fail too";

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

/// Only an input that is fully shrunk gets a hint: what else it holds would mislead the experiments.
fn shrink_and_explain(reproducer: &mut Reproducer) -> Result<Option<String>, Halt> {
    // A case that fails alone has repeated the failure, which saves a run that may be slow.
    if !shrink::isolate_case(reproducer)? {
        let again = reproducer.run(&reproducer.best.cases.clone())?;
        if again.verdict.is_none() {
            return Ok(Some(NOT_REPEATED.into()));
        }
        reproducer.best.run = again;
    }
    shrink::shrink(reproducer)?;
    match hints::find(reproducer) {
        Err(Halt::OutOfTime) => Ok(None),
        hint => Ok(hint?.map(|hint| format!("hint: {hint}"))),
    }
}
