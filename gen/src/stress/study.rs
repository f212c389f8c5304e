//! Repeats a failure, shrinks it and looks for a hint.

use super::hunt::Finding;
use super::lab::{Halt, Lab};
use super::setup::Setup;
use super::{hints, shrink};
use rescue::cli::Failure;
use std::time::Instant;

/// The rest of the budget is kept for the hint.
const SHARE_FOR_SHRINKING: f64 = 0.9;
const NOT_REPEATED: &str = "note: this failure did not repeat on the same input, so it was not shrunk; \
                            the program may depend on chance, on unset memory or on the machine's load";
const CUT_SHORT: &str = "note: shrinking was cut short, so a smaller input may fail too";

pub struct Study {
    pub finding: Finding,
    pub note: Option<String>,
    pub runs: u64,
}

pub fn study(setup: &Setup, finding: Finding) -> Result<Study, Failure> {
    let began = Instant::now();
    let (mut lab, mut note) = (Lab::new(setup, finding, began + setup.budget)?, None);
    match experiment(&mut lab, began, &mut note) {
        Err(Halt::Failed(failure)) => Err(failure),
        Ok(()) | Err(Halt::OutOfTime) => Ok(Study { finding: lab.best, note, runs: lab.runs }),
    }
}

/// `lab` and `note` hold the best so far, wherever this halts.
fn experiment(lab: &mut Lab, began: Instant, note: &mut Option<String>) -> Result<(), Halt> {
    let again = lab.run(&lab.best.cases.clone())?;
    if again.verdict.is_none() {
        *note = Some(NOT_REPEATED.into());
        return Ok(());
    }
    lab.best.run = again;
    lab.last_start = began + lab.setup.budget.mul_f64(SHARE_FOR_SHRINKING);
    match shrink::shrink(lab) {
        Err(Halt::OutOfTime) => *note = Some(CUT_SHORT.into()),
        other => other?,
    }
    lab.last_start = began + lab.setup.budget;
    if let Some(hint) = hints::find(lab)? {
        *note = Some(format!("hint: {hint}"));
    }
    Ok(())
}
