//! Runs the program on variants of a failing input until a deadline, and keeps the simplest that fails.

use super::edits::keeps_guarantees;
use super::hunt::Finding;
use super::input::Input;
use super::process::{self, Limits};
use super::run::{Run, Verdict};
use super::runner::Runner;
use super::setup::Setup;
use crate::progress::Progress;
use rescue::cli::Failure;
use rescue::{Case, Solver, breach};
use std::io;
use std::time::Instant;

/// A shrunk input must exceed a limit by about 12%, or it would fail only now and then.
const MARGIN: u32 = 8;
/// A T within this of the distance follows the distance when the map changes.
const TIGHT: u64 = 2;

/// Why the experiments ended early.
pub enum Halt {
    OutOfTime,
    ReferenceFailed(Box<Finding>),
    Failed(Failure),
}

pub struct Reproducer<'a> {
    pub setup: &'a Setup,
    /// The simplest input so far that fails in the original way.
    pub best: Finding,
    pub solver: Solver,
    pub runs: u64,
    deadline: Instant,
    runner: Runner<'a>,
    progress: Progress,
}

impl<'a> Reproducer<'a> {
    pub fn new(setup: &'a Setup, best: Finding, deadline: Instant) -> io::Result<Reproducer<'a>> {
        let (runner, progress) = (Runner::new(setup, 0)?, Progress::new());
        Ok(Reproducer { setup, best, solver: Solver::new(), runs: 0, deadline, runner, progress })
    }

    pub fn should_stop(&self) -> bool {
        process::is_interrupted() || Instant::now() >= self.deadline
    }

    pub fn check_time(&self) -> Result<(), Halt> {
        if self.should_stop() { Err(Halt::OutOfTime) } else { Ok(()) }
    }

    pub fn run(&mut self, cases: &[Case]) -> Result<Run, Halt> {
        self.run_within(self.setup.limits, Input::Cases(&self.setup.format, cases))
    }

    /// Runs on the best input again.
    pub fn repeat(&mut self, limits: Limits) -> Result<Run, Halt> {
        self.run_within(limits, self.best.clone().input(&self.setup.format))
    }

    pub fn run_within(&mut self, limits: Limits, input: Input) -> Result<Run, Halt> {
        self.check_time()?;
        self.progress.show(|| {
            let found = self.best.run.verdict.map_or("", Verdict::name);
            format!("{found}; shrinking: {}", self.best.input(&self.setup.format).extent())
        });
        self.runs += 1;
        match self.runner.run(input, limits, &|| self.should_stop()).map_err(Halt::Failed)? {
            Some(run) if run.is_of_reference => {
                Err(Halt::ReferenceFailed(Box::new(Finding::new(input, run))))
            }
            run => run.ok_or(Halt::OutOfTime),
        }
    }

    /// The limits that a smaller input must exceed.
    pub fn limits_with_margin(&self) -> Limits {
        let mut limits = self.setup.limits;
        if self.best.run.is_over_limit() || self.best.run.is_crash_by_signal() {
            limits.cpu_time += limits.cpu_time / MARGIN;
            limits.memory_bytes += limits.memory_bytes / u64::from(MARGIN);
            limits.stack_bytes += limits.stack_bytes / u64::from(MARGIN);
        }
        limits
    }

    /// Keeps `cases` as the best if they fail in the same way.
    pub fn attempt(&mut self, cases: Vec<Case>) -> Result<bool, Halt> {
        let run = self.run_within(self.limits_with_margin(), Input::Cases(&self.setup.format, &cases))?;
        let is_alike = run.fails_like(&self.best.run);
        if is_alike {
            self.best = Finding { cases, raw: None, run };
        }
        Ok(is_alike)
    }

    /// Whether `cases` seem to fail in the same way. Runs that exceed the time limit are slow, so the limit
    /// is divided among the `probes` runs.
    pub fn probe(&mut self, cases: &[Case], probes: u32) -> Result<bool, Halt> {
        let mut limits = self.setup.limits;
        if self.best.run.verdict == Some(Verdict::TimeLimit) {
            limits.cpu_time /= probes;
        }
        Ok(self.run_within(limits, Input::Cases(&self.setup.format, cases))?.fails_like(&self.best.run))
    }

    pub fn is_valid(&mut self, case: &Case) -> bool {
        let format = &self.setup.format;
        breach(format, case, &mut self.solver).is_none() && keeps_guarantees(format, case)
    }

    /// Whether each case has a T, and we know the distance that T is compared with.
    pub fn knows_limits(&self) -> bool {
        let format = &self.setup.format;
        format.layout().states_limit() && format.question().has_goal() && self.setup.reference.is_none()
    }

    /// The distance, ignoring the limit.
    fn distance(&mut self, case: &Case) -> Option<i64> {
        self.solver.distance(case.query().unlimited()).map(|distance| distance as i64)
    }

    /// The T that is as close to the distance of `edited` as it was in `original`, if it was close.
    pub fn tight_limit(&mut self, original: &Case, edited: &Case) -> Option<i64> {
        if !self.knows_limits() {
            return None;
        }
        let before = self.distance(original).filter(|&before| original.limit.abs_diff(before) <= TIGHT)?;
        Some(original.limit - before + self.distance(edited)?)
    }
}
