//! Decides what to try next. Three streams share the time equally, so that a program that is slow
//! to start still meets every kind of input.

use super::edits::cells;
use super::setup::Setup;
use crate::bounds::SizeBounds;
use crate::families;
use crate::request::{Deadline, Request};
use crate::scenarios::{self, BATCH_CASES, Largest, Scenario};
use crate::{Rng, tiny};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rescue::{Case, Format};
use std::time::Duration;

const TINY_CELLS: usize = 12;
/// Reading and answering a case may take a right program as long as searching this many cells.
const CELLS_PER_CASE: f64 = 40.;
/// Runs of up to this many cases show what a cell costs the program.
const FEW_CASES: usize = 300;
/// Tiny maps run alone at first, since a failure among them needs the least explaining.
const HEAD_START: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub enum Stream {
    Tiny,
    Suite,
    Random,
}

/// Whether the format says that an input may be this large.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputSize {
    /// Modest enough for any judge to send.
    Usual,
    /// The largest that the format allows.
    AtTheBounds,
    /// The largest that we make, where the format does not say how large a file may be.
    Oversized,
}

pub enum Task {
    Ready(Vec<Case>),
    /// To be generated from this seed.
    Planned(Scenario, InputSize, u64),
}

pub struct Schedule<'a> {
    format: &'a Format,
    bounds: SizeBounds,
    rng: Rng,
    tiny: Box<dyn Iterator<Item = Case> + Send + 'a>,
    tiny_batch: usize,
    suite: std::vec::IntoIter<(Scenario, InputSize)>,
    /// The time spent on each stream, or `None` once the stream has run out.
    spent: [Option<Duration>; 3],
    time_limit: Duration,
    /// The program's CPU time on runs of few cases, and their cells.
    pace: (Duration, u64),
}

impl<'a> Schedule<'a> {
    pub fn new(setup: &'a Setup) -> Schedule<'a> {
        let (format, bounds) = (&setup.format, setup.bounds);
        Schedule {
            format,
            bounds,
            rng: Rng::seed_from_u64(setup.seed),
            tiny: Box::new(tiny::cases(format, TINY_CELLS)),
            tiny_batch: 16,
            time_limit: setup.limits.cpu_time,
            pace: (Duration::ZERO, 1),
            suite: suite(setup).into_iter(),
            spent: [Some(Duration::ZERO), Some(HEAD_START), Some(HEAD_START)],
        }
    }

    /// How many of the suite inputs have not been handed out.
    pub fn suite_left(&self) -> usize {
        self.suite.len()
    }

    /// Takes note of a run, which took `time` in all and `cpu_time` of the program's.
    pub fn charge(&mut self, stream: Stream, cases: &[Case], time: Duration, cpu_time: Duration) {
        if matches!(stream, Stream::Suite) && cases.len() <= FEW_CASES {
            self.pace = (
                self.pace.0 + cpu_time,
                self.pace.1 + cases.iter().map(|case| cells(case) as u64).sum::<u64>(),
            );
        }
        // The suite inputs are few and matter most.
        let weighted = if matches!(stream, Stream::Suite) { time / 4 } else { time };
        self.spent[stream as usize] = self.spent[stream as usize].map(|spent| spent + weighted);
    }

    pub fn next(&mut self) -> (Stream, Task) {
        loop {
            let streams = [Stream::Tiny, Stream::Suite, Stream::Random].into_iter();
            let stream = streams.min_by_key(|&stream| self.spent[stream as usize].unwrap_or(Duration::MAX));
            let stream = stream.unwrap_or(Stream::Random);
            let scenario = match stream {
                Stream::Tiny => match self.tiny_cases() {
                    cases if cases.is_empty() => None,
                    cases => return (stream, Task::Ready(cases)),
                },
                Stream::Suite => {
                    let most = self.fair_case_count();
                    self.suite.find(|(scenario, input_size)| {
                        *input_size == InputSize::AtTheBounds || scenario.case_count() <= most
                    })
                }
                Stream::Random => Some((self.random(), InputSize::Usual)),
            };
            match scenario {
                Some((scenario, input_size)) => {
                    return (stream, Task::Planned(scenario, input_size, self.rng.random()));
                }
                None => self.spent[stream as usize] = None,
            }
        }
    }

    /// The most cases that this program can be expected to answer in time. A right program in a slow language
    /// must not fail on a number of cases that we chose.
    fn fair_case_count(&self) -> usize {
        let per_case = CELLS_PER_CASE * self.pace.0.as_secs_f64() / self.pace.1 as f64;
        ((self.time_limit.as_secs_f64() / per_case) as usize).max(BATCH_CASES)
    }

    fn tiny_cases(&mut self) -> Vec<Case> {
        self.tiny_batch = (self.tiny_batch * 2).min(BATCH_CASES);
        self.tiny.by_ref().take(tiny::per_file(self.format, TINY_CELLS, self.tiny_batch)).collect()
    }

    /// Mostly small maps, where mistakes show soonest; each doubling of the side is half as likely.
    fn random(&mut self) -> Scenario {
        let (bounds, rng) = (self.bounds, &mut self.rng);
        let side = 6 << rng.random::<u16>().trailing_zeros();
        let family = families::all().choose(rng).filter(|_| rng.random_ratio(3, 4));
        let deadline = if rng.random_ratio(1, 5) { Deadline::Loose } else { Deadline::Tight };
        let batch = |family| {
            let request = Request { family, deadline, ..bounds.up_to(side) };
            Scenario::batch(self.format, String::new(), request, BATCH_CASES)
        };
        Some(batch(family)).filter(|scenario| scenario.fits(self.format)).unwrap_or_else(|| batch(None))
    }
}

/// The largest input comes last, unless the format bounds it and it has several maps. Then it comes
/// before the large maps, which a slow program may never get through.
fn suite(setup: &Setup) -> Vec<(Scenario, InputSize)> {
    let usual = scenarios::all(&setup.format, setup.bounds).into_iter();
    let mut all: Vec<_> = usual.map(|scenario| (scenario, InputSize::Usual)).collect();
    if let Some(Largest { scenario, is_bounded, .. }) = Largest::of(&setup.format, setup.bounds) {
        let first_large = all.iter().position(|(other, _)| other.has_large_map());
        let place = first_large.filter(|_| is_bounded && scenario.case_count() > 1).unwrap_or(all.len());
        all.insert(place, (scenario, if is_bounded { InputSize::AtTheBounds } else { InputSize::Oversized }));
    }
    all
}
