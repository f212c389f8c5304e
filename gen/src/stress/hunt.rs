//! The search for a failing input, on several threads.

use super::edits::size;
use super::run::Run;
use super::runner::Runner;
use super::schedule::{Schedule, Standing, Stream, Task};
use super::setup::Setup;
use super::{process, report};
use crate::generate::Generator;
use crate::progress::Progress;
use rescue::Case;
use rescue::cli::Failure;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Cases, and the program's run on them.
#[derive(Clone)]
pub struct Finding {
    pub cases: Vec<Case>,
    pub run: Run,
}

/// What the program went through, and its worst, on one family of inputs.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub runs: u64,
    pub cases: u64,
    /// The layers, rows and columns of the largest map.
    pub largest: [usize; 3],
    pub cpu_time: Duration,
    pub peak_bytes: u64,
}

#[derive(Default)]
pub struct Tally {
    pub groups: BTreeMap<&'static str, Record>,
    pub time: Duration,
    /// Aimed inputs that were not run to their end, for want of time or as too many cases for the program.
    pub untried: usize,
    /// A note on each failure that took a larger file than the format is known to allow.
    pub notes: String,
}

impl Tally {
    pub fn total(&self, of: fn(&Record) -> u64) -> u64 {
        self.groups.values().map(of).sum()
    }

    fn add(&mut self, group: &'static str, cases: &[Case], run: &Run) {
        let record = self.groups.entry(group).or_default();
        let sizes = cases.iter().map(size).chain([record.largest]);
        *record = Record {
            runs: record.runs + 1,
            cases: record.cases + cases.len() as u64,
            largest: sizes.max_by_key(|size| size.iter().product::<usize>()).unwrap_or_default(),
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
    let schedule = Schedule::new(setup);
    let tally = Tally { untried: schedule.aimed_left(), ..Tally::default() };
    let shared = Shared { schedule, tally, outcome: None, is_over: false, running: 0 };
    let (hunt, began) = (Hunt { setup, shared: Arc::new(Mutex::new(shared)) }, Instant::now());
    let runners: io::Result<Vec<Runner>> = (0..setup.jobs).map(|job| Runner::new(setup, job)).collect();
    for runner in runners? {
        let hunt = hunt.clone();
        // Not joined: one may be deep in generating a huge map that is no longer wanted.
        thread::Builder::new().spawn(move || hunt.work(&runner))?;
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
        shared.is_over |= process::is_interrupted() || (time >= setup.budget && runs > 0);
        if shared.is_over && shared.running == 0 {
            let tally = Tally { time, ..std::mem::take(&mut shared.tally) };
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

    fn work(&self, runner: &Runner) {
        loop {
            let began = Instant::now();
            let (stream, task) = self.lock().schedule.next();
            let (group, standing, cases) = match task {
                Task::Ready(cases) => ("tiny", Standing::Usual, cases),
                Task::Planned(scenario, standing, seed) => {
                    let cases = scenario.cases(&mut Generator::new(&self.setup.format, seed));
                    (scenario.group, standing, cases)
                }
            };
            match &mut *self.lock() {
                shared if shared.is_over => return,
                _ if cases.is_empty() => continue,
                shared => shared.running += 1,
            }
            let outcome = self.run(runner, &cases).and_then(|run| {
                let Some(run) = run else { return Ok(None) };
                self.record(stream, group, &cases, &run, began.elapsed());
                match run.verdict {
                    None => Ok(None),
                    Some(_) if standing == Standing::Oversized => self.excuse(runner, &cases, run),
                    Some(_) => Ok(Some(Finding { cases, run })),
                }
            });
            let mut shared = self.lock();
            shared.running -= 1;
            shared.outcome = shared.outcome.take().or(outcome.transpose());
            shared.is_over |= shared.outcome.is_some() || process::is_interrupted();
            if shared.is_over {
                return;
            }
        }
    }

    /// A run that outlasts the budget may still finish, since it may be the one that hangs.
    fn run(&self, runner: &Runner, cases: &[Case]) -> Result<Option<Run>, Failure> {
        let should_stop = || process::is_interrupted() || self.lock().outcome.is_some();
        runner.run_cases(cases, &self.setup.format, self.setup.limits, &should_stop)
    }

    fn record(&self, stream: Stream, group: &'static str, cases: &[Case], run: &Run, time: Duration) {
        let mut shared = self.lock();
        shared.schedule.charge(stream, cases, time, run.usage.cpu_time);
        if !run.is_of_reference {
            shared.tally.add(group, cases, run);
            shared.tally.untried -= usize::from(matches!(stream, Stream::Aimed));
        }
    }

    /// The program may fairly be too slow for such a file, or have no room for it. But a case that it gets
    /// wrong with only the one before is a failure like any other.
    fn excuse(&self, runner: &Runner, cases: &[Case], run: Run) -> Result<Option<Finding>, Failure> {
        if let Some(end) = run.rejected_case() {
            let cases = cases[end.saturating_sub(2)..end].to_vec();
            let Some(run) = self.run(runner, &cases)? else { return Ok(None) };
            if run.mistake.is_some() {
                return Ok(Some(Finding { cases, run }));
            }
        }
        self.lock().tally.notes += &report::excuse(self.setup, cases, &run);
        Ok(None)
    }
}
