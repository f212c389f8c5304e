//! Hints at a cause that the picture does not show. Each is one experiment on the shrunk failure, and says
//! what came of it.

use super::hunt::Finding;
use super::process::Limits;
use super::reproducer::{Halt, Reproducer};
use super::run::Verdict;
use crate::generate::Generator;
use rescue::{Case, Token};

/// An experiment on one small map can succeed by luck, so some must also succeed on this many others.
const SAMPLES: usize = 20;
const SAMPLE_SIDE: usize = 7;

type Hint = Result<Option<String>, Halt>;

pub fn find(reproducer: &mut Reproducer) -> Hint {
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
    (0..SAMPLES).map(|_| generator.case(&request)).collect()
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

/// Tells a full stack from other crashes, and from a full heap, by a run with another stack.
fn full_stack(reproducer: &mut Reproducer) -> Hint {
    const FACTOR: u64 = 4;
    let (Finding { cases, run }, limits) = (reproducer.best.clone(), reproducer.setup.limits);
    let stack = limits.stack_bytes.min(limits.memory_bytes);
    if run.usage.peak_bytes < stack
        || !(run.is_crash_by_signal() || run.verdict == Some(Verdict::MemoryLimit))
    {
        return Ok(None);
    }
    let mut run_with = |stack_bytes| reproducer.run_within(Limits { stack_bytes, ..limits }, &cases);
    let smaller = run_with(stack / FACTOR)?;
    let proof =
        if smaller.is_crash_by_signal() && smaller.usage.peak_bytes + stack / 2 <= run.usage.peak_bytes {
            "a smaller one ends it sooner"
        } else if run_with(limits.memory_bytes.max(stack * FACTOR))?.verdict.is_none() {
            "it passes with a larger one"
        } else {
            return Ok(None);
        };
    Ok(Some(format!("the stack of {} MB overflows: {proof}; is the recursion too deep?", stack >> 20)))
}

fn case_alone(reproducer: &mut Reproducer) -> Hint {
    let Finding { cases, run } = reproducer.best.clone();
    let number = run.rejected_case().unwrap_or(cases.len());
    if cases.len() == 1
        || run.is_over_limit()
        || reproducer.run(&cases[number - 1..number])?.verdict.is_some()
    {
        return Ok(None);
    }
    Ok(Some(format!(
        "map {number} passes alone; is something left over from the case before, or does it read only one?"
    )))
}

/// A program that reads two numbers of the header the wrong way round is right once they are swapped.
fn header_order(reproducer: &mut Reproducer) -> Hint {
    /// Where the answers hardly depend on the header, any order passes. Then few samples fail as they are.
    const LEAST_FAILURES: usize = 3;
    let (setup, best) = (reproducer.setup, reproducer.best.cases.clone());
    if setup.reference.is_some() || reproducer.best.run.is_over_limit() {
        return Ok(None);
    }
    let (header, samples) = (setup.format.layout().header(), samples(reproducer));
    'swaps: for swapped in swaps(header) {
        let Ok(format) = setup.format.with_flags(["--header", &spell(&swapped, "\\n")]) else { continue };
        for cases in [&best[..]].into_iter().chain(samples.chunks(1)) {
            if reproducer.run_as(&format, setup.limits, cases)?.verdict.is_some() {
                continue 'swaps;
            }
        }
        let mut failures = 0;
        for case in samples.chunks(1) {
            failures += usize::from(reproducer.run(case)?.verdict.is_some());
        }
        let [given, read] = [header, &swapped].map(|header| spell(header, " "));
        return Ok((failures >= LEAST_FAILURES).then(|| {
            format!("the input gives '{given}', and it passes when given '{read}'; does it read them in that order?")
        }));
    }
    Ok(None)
}

/// The header with each pair of its numbers swapped.
fn swaps(header: &[Vec<Token>]) -> Vec<Vec<Vec<Token>>> {
    let numbers: Vec<&Token> =
        header.iter().flatten().filter(|token| matches!(token, Token::Number(_))).collect();
    let pairs = (0..numbers.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let swap = |(first, second): (usize, usize)| {
        let mut swapped = header.to_vec();
        for token in swapped.iter_mut().flatten() {
            if token == numbers[first] {
                *token = numbers[second].clone();
            } else if token == numbers[second] {
                *token = numbers[first].clone();
            }
        }
        swapped
    };
    pairs.map(swap).collect()
}

fn spell(header: &[Vec<Token>], line_break: &str) -> String {
    let line = |line: &Vec<Token>| line.iter().map(Token::to_string).collect::<Vec<_>>().join(" ");
    header.iter().map(line).collect::<Vec<_>>().join(line_break)
}
