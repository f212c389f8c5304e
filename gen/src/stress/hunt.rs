//! The search for a failing input, on several threads.

use super::input::{Input, RawInput};
use super::process::Usage;
use super::run::Run;
use super::runner::Runner;
use super::schedule::{InputSize, Schedule, Stream, Task};
use super::setup::Setup;
use super::user_generator::UserGenerator;
use super::{process, report};
use crate::generate::Generator;
use crate::progress::Progress;
use rescue::cli::Failure;
use rescue::{Case, Format};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

/// An input, and the program's run on it.
#[derive(Clone)]
pub struct Finding {
    /// Empty if the input is raw.
    pub cases: Vec<Case>,
    pub raw: Option<RawInput>,
    pub run: Run,
}

impl Finding {
    pub fn new(input: Input, run: Run) -> Finding {
        match input {
            Input::Cases(_, cases) => Finding { cases: cases.to_vec(), raw: None, run },
            Input::Raw(raw) => Finding { cases: Vec::new(), raw: Some(raw.clone()), run },
        }
    }

    pub fn input<'a>(&'a self, format: &'a Format) -> Input<'a> {
        self.raw.as_ref().map_or(Input::Cases(format, &self.cases), Input::Raw)
    }
}

#[derive(Default)]
pub struct Tally {
    pub runs: u64,
    pub cases: u64,
    /// The run that took the most CPU time, and what its input was.
    pub slowest: Option<(Usage, String)>,
    pub time: Duration,
    /// The edge-case tests that did not run, for lack of time or because they had too many cases for the
    /// program.
    pub untried: usize,
    /// A note on each failure that took a larger file than the format is known to allow.
    pub notes: String,
}

impl Tally {
    fn add(&mut self, source: &str, input: Input, usage: &Usage) {
        let [cases, _] = input.counts();
        (self.runs, self.cases) = (self.runs + 1, self.cases + cases);
        if self.slowest.as_ref().is_none_or(|(slowest, _)| usage.cpu_time > slowest.cpu_time) {
            self.slowest = Some((usage.clone(), format!("{} ({source})", input.extent())));
        }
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
    let untried = if setup.generator.is_some() { 0 } else { schedule.suite_left() };
    let tally = Tally { untried, ..Tally::default() };
    let shared = Shared { schedule, tally, outcome: None, is_over: false, running: 0 };
    let (hunt, began) = (Hunt { setup, shared: Arc::new(Mutex::new(shared)) }, Instant::now());
    let start = |job| {
        let generator = setup.generator.as_ref().map(|generator| UserGenerator::new(setup, generator, job));
        Ok((Runner::new(setup, job)?, generator.transpose()?))
    };
    for (runner, generator) in (0..setup.jobs).map(start).collect::<io::Result<Vec<_>>>()? {
        let hunt = hunt.clone();
        // Not joined: one may be deep in generating a huge map that is no longer wanted.
        thread::Builder::new().spawn(move || hunt.work(&runner, generator.as_ref()))?;
    }
    let mut progress = Progress::new();
    loop {
        thread::sleep(Duration::from_millis(5));
        let mut shared = hunt.lock();
        let (cases, runs, time) = (shared.tally.cases, shared.tally.runs, began.elapsed());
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

    fn work(&self, runner: &Runner, generator: Option<&UserGenerator>) {
        while !self.lock().is_over {
            match generator {
                Some(generator) => self.unless_over(|| self.try_generated(runner, generator)),
                None => self.try_scheduled(runner),
            }
        }
    }

    /// Does `work` unless the search is over. The search waits for it, since it starts programs.
    fn unless_over(&self, work: impl FnOnce() -> Result<Option<Finding>, Failure>) {
        match &mut *self.lock() {
            shared if shared.is_over => return,
            shared => shared.running += 1,
        }
        let outcome = work();
        let mut shared = self.lock();
        shared.running -= 1;
        shared.outcome = shared.outcome.take().or(outcome.transpose());
        shared.is_over |= shared.outcome.is_some() || process::is_interrupted();
    }

    fn try_scheduled(&self, runner: &Runner) {
        let began = Instant::now();
        let (stream, task) = self.lock().schedule.next();
        let (group, input_size, cases) = match task {
            Task::Ready(cases) => ("tiny", InputSize::Usual, cases),
            Task::Planned(scenario, input_size, seed) => {
                let cases = scenario.cases(&mut Generator::new(&self.setup.format, seed));
                (scenario.group, input_size, cases)
            }
        };
        if cases.is_empty() {
            return;
        }
        self.unless_over(|| {
            let input = Input::Cases(&self.setup.format, &cases);
            let Some(run) = self.run(runner, group, input)? else { return Ok(None) };
            self.lock().schedule.charge(stream, &cases, began.elapsed(), run.usage.cpu_time);
            self.lock().tally.untried -= usize::from(matches!(stream, Stream::Suite) && !run.is_of_reference);
            match run.verdict {
                None => Ok(None),
                Some(_) if input_size == InputSize::Oversized => self.excuse(runner, group, &cases, run),
                Some(_) => Ok(Some(Finding { cases, raw: None, run })),
            }
        });
    }

    /// The size is the square root of the number of calls, so small sizes get many tries and a slow reference
    /// keeps up. It stops at the format's largest side.
    fn try_generated(&self, runner: &Runner, generator: &UserGenerator) -> Result<Option<Finding>, Failure> {
        let Setup { format, is_raw, .. } = self.setup;
        let largest = *format.bounds().rows().end().min(format.bounds().cols().end()) as u64;
        let size_of = |calls: u64| (1 + calls.isqrt()).min(largest);
        let Some((raw, cases)) = generator.generate(size_of, &|| self.should_stop())? else {
            return Ok(None);
        };
        let input = if *is_raw { Input::Raw(&raw) } else { Input::Cases(format, &cases) };
        let run = self.run(runner, &format!("size {}", raw.size), input)?;
        Ok(run.filter(|run| run.verdict.is_some()).map(|run| Finding::new(input, run)))
    }

    /// A run that outlasts the budget may still finish, since it may be the one that hangs.
    fn should_stop(&self) -> bool {
        process::is_interrupted() || self.lock().outcome.is_some()
    }

    fn run(&self, runner: &Runner, source: &str, input: Input) -> Result<Option<Run>, Failure> {
        let run = runner.run(input, self.setup.limits, &|| self.should_stop())?;
        if let Some(run) = run.as_ref().filter(|run| !run.is_of_reference) {
            self.lock().tally.add(source, input, &run.usage);
        }
        Ok(run)
    }

    /// Handles a failure on an oversized file. A right program may be too slow or too small for such a file,
    /// so that only gets a note. A wrong answer still counts if it repeats on that case and the one before
    /// it.
    fn excuse(
        &self,
        runner: &Runner,
        group: &str,
        cases: &[Case],
        run: Run,
    ) -> Result<Option<Finding>, Failure> {
        if let Some(end) = run.rejected_case() {
            let input = Input::Cases(&self.setup.format, &cases[end.saturating_sub(2)..end]);
            let Some(run) = self.run(runner, group, input)? else { return Ok(None) };
            if run.mistake.is_some() {
                return Ok(Some(Finding::new(input, run)));
            }
        }
        self.lock().tally.notes += &report::excuse(self.setup, cases, &run);
        Ok(None)
    }
}
