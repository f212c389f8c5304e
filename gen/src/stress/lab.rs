//! Experiments on a failure, within a deadline.

use super::edits::cells;
use super::hunt::Finding;
use super::runner::{Run, Runner, Verdict};
use super::setup::Setup;
use super::unix;
use crate::progress::Progress;
use rescue::cli::{Failure, counted};
use rescue::{Case, Solver, breach};
use std::time::Instant;

/// Why the experiments ended early.
pub enum Halt {
    OutOfTime,
    Failed(Failure),
}

pub struct Lab<'a> {
    pub setup: &'a Setup,
    /// The simplest input so far that fails in the original way.
    pub best: Finding,
    pub solver: Solver,
    pub runs: u64,
    /// No run begins after this. One that has begun is stopped at `deadline`.
    pub last_start: Instant,
    deadline: Instant,
    runner: Runner<'a>,
    progress: Progress,
}

impl<'a> Lab<'a> {
    pub fn new(setup: &'a Setup, best: Finding, deadline: Instant) -> Result<Lab<'a>, Failure> {
        let (runner, progress) = (Runner::new(setup)?, Progress::new());
        Ok(Lab {
            setup,
            best,
            solver: Solver::new(),
            runs: 0,
            last_start: deadline,
            deadline,
            runner,
            progress,
        })
    }

    pub fn check_time(&self) -> Result<(), Halt> {
        if unix::is_interrupted() || Instant::now() >= self.last_start {
            Err(Halt::OutOfTime)
        } else {
            Ok(())
        }
    }

    pub fn run(&mut self, cases: &[Case]) -> Result<Run, Halt> {
        self.check_time()?;
        let cells = self.best.cases.iter().map(cells);
        self.progress.show(|| {
            format!("shrinking: {}, {}", counted(cells.len(), "case"), counted(cells.sum::<usize>(), "cell"))
        });
        self.runs += 1;
        let should_stop = || unix::is_interrupted() || Instant::now() >= self.deadline;
        self.runner.run(cases, should_stop).map_err(Halt::Failed)?.ok_or(Halt::OutOfTime)
    }

    /// Keeps `cases` as the best if they fail in the same way.
    pub fn attempt(&mut self, cases: Vec<Case>) -> Result<bool, Halt> {
        let run = self.run(&cases)?;
        let old = &self.best.run;
        // A crash must be the same crash. A run over a limit may or may not have had to be killed.
        if run.verdict == old.verdict
            && (run.verdict != Some(Verdict::Crash) || run.usage.status == old.usage.status)
        {
            self.best = Finding { cases, run };
            return Ok(true);
        }
        Ok(false)
    }

    pub fn is_valid(&mut self, case: &mut Case) -> bool {
        breach(&self.setup.format, case, &mut self.solver).is_none()
    }

    /// Whatever the limit.
    pub fn distance(&mut self, case: &mut Case) -> Option<i64> {
        let distance = self.solver.distance(case.query().unlimited());
        distance.map(|distance| distance as i64)
    }
}
