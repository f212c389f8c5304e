//! The search for a failing input, on several threads.

use super::runner::{Run, Runner, Verdict};
use super::schedule::{Schedule, Task};
use super::setup::Setup;
use super::unix;
use crate::generate::Generator;
use crate::progress::Progress;
use rescue::Case;
use rescue::cli::Failure;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Cases, and the run that failed on them.
#[derive(Clone)]
pub struct Finding {
    pub cases: Vec<Case>,
    pub run: Run,
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        self.run.verdict.expect("a finding is a run that failed")
    }
}

/// What the program went through, and its worst, on one family of inputs.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub runs: u64,
    pub cases: u64,
    /// The rows and columns of the largest map.
    pub largest: (usize, usize),
    pub cpu_time: Duration,
    pub peak_bytes: u64,
}

#[derive(Default)]
pub struct Tally {
    pub groups: BTreeMap<&'static str, Record>,
    pub time: Duration,
    /// Aimed inputs that the budget left no time for.
    pub untried: usize,
}

impl Tally {
    pub fn total(&self, of: fn(&Record) -> u64) -> u64 {
        self.groups.values().map(of).sum()
    }

    fn add(&mut self, group: &'static str, cases: &[Case], run: &Run) {
        let record = self.groups.entry(group).or_default();
        let sizes = cases.iter().map(|case| (case.grid.rows(), case.grid.cols()));
        *record = Record {
            runs: record.runs + 1,
            cases: record.cases + cases.len() as u64,
            largest: sizes.chain([record.largest]).max_by_key(|size| size.0 * size.1).unwrap_or_default(),
            cpu_time: record.cpu_time.max(run.usage.cpu_time),
            peak_bytes: record.peak_bytes.max(run.usage.peak_bytes),
        };
    }
}

struct Shared {
    schedule: Schedule<'static>,
    tally: Tally,
    /// The first failure, or the first error.
    outcome: Option<Result<Finding, Failure>>,
    is_over: bool,
    /// The threads that have the program running, or may be about to.
    running: usize,
}

#[derive(Clone)]
struct Hunt {
    setup: &'static Setup,
    shared: Arc<Mutex<Shared>>,
}

/// Searches until something fails, the budget is spent or the user interrupts.
pub fn hunt(setup: &'static Setup) -> Result<(Option<Finding>, Tally), Failure> {
    let schedule = Schedule::new(&setup.format, setup.bounds, setup.limits.cpu_time, setup.seed);
    let shared = Shared { schedule, tally: Tally::default(), outcome: None, is_over: false, running: 0 };
    let (hunt, began) = (Hunt { setup, shared: Arc::new(Mutex::new(shared)) }, Instant::now());
    for _ in 0..setup.jobs {
        let (hunt, runner) = (hunt.clone(), Runner::new(setup)?);
        // Not joined: one may be deep in generating a huge map that is no longer wanted.
        thread::Builder::new().spawn(move || hunt.work(runner))?;
    }
    let mut progress = Progress::new();
    loop {
        thread::sleep(Duration::from_millis(5));
        let mut shared = hunt.lock();
        let (cases, runs, time) = (
            shared.tally.total(|record| record.cases),
            shared.tally.total(|record| record.runs),
            began.elapsed(),
        );
        shared.is_over |=
            shared.outcome.is_some() || unix::is_interrupted() || (time >= setup.budget && runs > 0);
        if shared.is_over && shared.running == 0 {
            let tally =
                Tally { time, untried: shared.schedule.aimed_left(), ..std::mem::take(&mut shared.tally) };
            return Ok((shared.outcome.take().transpose()?, tally));
        }
        progress.show(|| {
            format!("{} of {} s: {cases} cases in {runs} runs", time.as_secs(), setup.budget.as_secs())
        });
    }
}

impl Hunt {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(self, mut runner: Runner) {
        loop {
            let began = Instant::now();
            let (stream, task) = self.lock().schedule.next();
            let (group, cases) = match task {
                Task::Ready(cases) => ("tiny", cases),
                Task::Planned(scenario, seed) => {
                    (scenario.group, scenario.cases(&mut Generator::new(&self.setup.format, seed)))
                }
            };
            match &mut *self.lock() {
                shared if shared.is_over => return,
                shared => shared.running += 1,
            }
            // A run that outlasts the budget may still finish, since it may be the one that hangs.
            let outcome = match runner.run(&cases, || unix::is_interrupted() || self.lock().outcome.is_some())
            {
                Ok(Some(run)) => {
                    let mut shared = self.lock();
                    shared.tally.add(group, &cases, &run);
                    if run.verdict.is_none() {
                        shared.schedule.charge(stream, &cases, began.elapsed(), run.usage.cpu_time);
                        shared.running -= 1;
                        continue;
                    }
                    Some(Ok(Finding { cases, run }))
                }
                Ok(None) => None,
                Err(failure) => Some(Err(failure)),
            };
            drop(runner);
            let mut shared = self.lock();
            shared.outcome = shared.outcome.take().or(outcome);
            shared.running -= 1;
            return;
        }
    }
}
