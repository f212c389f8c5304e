//! Hints at a cause that the picture does not show. Each is proven by an experiment on the shrunk failure.

use super::hunt::Finding;
use super::input::Input;
use super::process::Limits;
use super::reproducer::{Halt, Reproducer};
use super::run::Verdict;
use crate::generate::Generator;
use rescue::{Case, Format, Token};

/// An experiment on one small map can succeed by luck, so some must also succeed on this many others.
const SAMPLES: usize = 20;
const SAMPLE_SIDE: usize = 7;
const LINE_BREAK: &str = r"\n";

type Hint = Result<Option<String>, Halt>;

pub fn find(reproducer: &mut Reproducer) -> Hint {
    if reproducer.setup.is_raw {
        // The other experiments need maps.
        return full_stack(reproducer);
    }
    for experiment in [unused_streams, full_stack, case_alone, header_order] {
        if let Some(hint) = experiment(reproducer)? {
            return Ok(Some(hint));
        }
    }
    Ok(None)
}

fn samples(reproducer: &Reproducer) -> Vec<Case> {
    let setup = reproducer.setup;
    let request = setup.bounds.up_to(SAMPLE_SIDE.max(setup.bounds.smallest() + 2));
    let mut generator = Generator::new(&setup.format, setup.seed);
    (0..SAMPLES).filter_map(|_| generator.case(&request)).collect()
}

/// A program that still has its `freopen` leaves stdin or stdout alone, and so prints the same for any input.
fn unused_streams(reproducer: &mut Reproducer) -> Hint {
    let failure = reproducer.best.run.usage.clone();
    let unused = match (failure.has_read, failure.output_bytes) {
        _ if reproducer.best.run.mistake.is_none() => return Ok(None),
        (_, 0) => "prints nothing",
        (false, _) => "reads nothing from stdin",
        (true, _) => return Ok(None),
    };
    for case in samples(reproducer) {
        let usage = reproducer.run(&[case])?.usage;
        if (usage.has_read, usage.output_bytes) != (failure.has_read, failure.output_bytes) {
            return Ok(None);
        }
    }
    Ok(Some(format!("it {unused}, whatever the input; does it use a file (freopen)?")))
}

/// Detects a stack overflow by running the program again with another stack size.
fn full_stack(reproducer: &mut Reproducer) -> Hint {
    const FACTOR: u64 = 4;
    /// A smaller change in the peak memory may be chance.
    const NOISE_BYTES: u64 = 1 << 20;
    let (run, limits) = (reproducer.best.run.clone(), reproducer.setup.limits);
    if !run.is_crash_by_signal() && run.verdict != Some(Verdict::MemoryLimit) {
        return Ok(None);
    }
    let stack = limits.stack_bytes.min(limits.memory_bytes);
    let mut run_with = |stack_bytes| reproducer.repeat(Limits { stack_bytes, ..limits });
    let smaller = run_with(stack / FACTOR)?;
    let saved_bytes = run.usage.peak_bytes.saturating_sub(smaller.usage.peak_bytes);
    let is_ended_sooner = smaller.is_crash_by_signal() && saved_bytes >= NOISE_BYTES.max(stack / 2);
    let is_full = is_ended_sooner || run_with(limits.memory_bytes.max(stack * FACTOR))?.verdict.is_none();
    let question = "is there deep recursion, or a large local array?";
    Ok(is_full.then(|| format!("the stack of {} MB overflows; {question}", stack >> 20)))
}

/// A map that passes alone can only fail by what the program carries from one case to the next.
fn case_alone(reproducer: &mut Reproducer) -> Hint {
    let Finding { cases, run, .. } = reproducer.best.clone();
    if cases.len() == 1 || run.is_over_limit() {
        return Ok(None);
    }
    let number = run.rejected_case().unwrap_or(cases.len());
    let passes = reproducer.run(&cases[number - 1..number])?.verdict.is_none();
    let question = "is something left over from the case before, or does it read only one case?";
    Ok(passes.then(|| format!("map {number} passes alone; {question}")))
}

/// A program that reads two numbers of the header the wrong way around is right once they are swapped.
fn header_order(reproducer: &mut Reproducer) -> Hint {
    /// If the answers hardly depend on the header, any order passes. So at least this many samples must fail
    /// in the original order.
    const LEAST_FAILURES: usize = 3;
    let (setup, best) = (reproducer.setup, reproducer.best.cases.clone());
    if setup.reference.is_some() || reproducer.best.run.is_over_limit() {
        return Ok(None);
    }
    let (header, samples) = (header_words(&setup.format), samples(reproducer));
    let pairs = (0..header.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    'pairs: for (first, second) in pairs.filter(|&(a, b)| header[a] != LINE_BREAK && header[b] != LINE_BREAK)
    {
        let mut swapped = header.clone();
        swapped.swap(first, second);
        let Ok(format) = setup.format.with_flags(["--header", &swapped.join(" ")]) else { continue };
        for cases in [&best[..]].into_iter().chain(samples.chunks(1)) {
            if reproducer.run_within(setup.limits, Input::Cases(&format, cases))?.verdict.is_some() {
                continue 'pairs;
            }
        }
        let mut failures = 0;
        for case in samples.chunks(1) {
            failures += usize::from(reproducer.run(case)?.verdict.is_some());
        }
        let (first, second) = (&header[first], &header[second]);
        let hint = format!(
            "it passes when the input gives '{second}' before '{first}'; are they read in that order?"
        );
        return Ok((failures >= LEAST_FAILURES).then_some(hint));
    }
    Ok(None)
}

/// As `--header` takes them.
fn header_words(format: &Format) -> Vec<String> {
    let lines = format.layout().header().iter().map(|line| line.iter().map(Token::to_string).collect());
    lines.collect::<Vec<Vec<String>>>().join(&LINE_BREAK.to_string())
}
