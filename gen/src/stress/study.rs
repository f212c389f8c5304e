//! Repeats a failure, shrinks it and looks for a hint.

use super::hunt::Finding;
use super::lab::{Halt, Lab};
use super::setup::Setup;
use super::{hints, shrink};
use rescue::cli::Failure;
use std::time::Instant;

/// The rest of the budget is kept for the hint.
const SHARE_FOR_SHRINKING: f64 = 0.75;
const NOT_REPEATED: &str = "note: this failure did not repeat on the same input, so it was not shrunk; \
                            the program may depend on chance, on unset memory or on the machine's load";
const CUT_SHORT: &str = "note: shrinking was cut short, so a smaller input may fail too";

pub struct Study {
    pub finding: Finding,
    pub notes: Vec<String>,
    pub runs: u64,
}

pub fn study(setup: &Setup, finding: Finding) -> Result<Study, Failure> {
    if finding.run.is_of_reference {
        return Ok(Study { finding, notes: Vec::new(), runs: 0 });
    }
    let began = Instant::now();
    let (mut lab, mut notes) = (Lab::new(setup, finding, began + setup.budget)?, Vec::new());
    match experiment(&mut lab, began, &mut notes) {
        Err(Halt::Failed(failure)) => Err(failure),
        Err(Halt::ReferenceFailed(finding)) => Ok(Study { finding: *finding, notes, runs: lab.runs }),
        Ok(()) | Err(Halt::OutOfTime) => Ok(Study { finding: lab.best, notes, runs: lab.runs }),
    }
}

/// `lab` and `notes` hold the best so far, wherever this halts.
fn experiment(lab: &mut Lab, began: Instant, notes: &mut Vec<String>) -> Result<(), Halt> {
    *notes = vec![CUT_SHORT.into()];
    let again = lab.run(&lab.best.cases.clone())?;
    if again.verdict.is_none() {
        *notes = vec![NOT_REPEATED.into()];
        return Ok(());
    }
    lab.best.run = again;
    lab.last_start = began + lab.setup.budget.mul_f64(SHARE_FOR_SHRINKING);
    match shrink::shrink(lab) {
        Ok(()) => notes.clear(),
        Err(Halt::OutOfTime) => {}
        Err(other) => return Err(other),
    }
    lab.last_start = began + lab.setup.budget;
    notes.extend(hints::find(lab)?.map(|hint| format!("hint: {hint}")));
    Ok(())
}
