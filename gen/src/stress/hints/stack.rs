//! A full stack, told from other crashes and from a full heap by running with another stack.

use super::Outcome;
use crate::stress::messages::Limits;
use crate::stress::reproducer::Reproducer;
use crate::stress::run::Verdict;

/// The words of runtimes that keep their own count, and the hint for each.
const COMPLAINTS: [(&str, &str); 2] = [
    (
        "RecursionError",
        "the recursion passes Python's limit; use a loop, or raise it with sys.setrecursionlimit",
    ),
    ("StackOverflowError", "the stack overflows; is the recursion too deep, or endless?"),
];
/// How many times smaller, or larger, the other stack is.
const FACTOR: u64 = 4;
/// A smaller change in the peak memory may be chance.
const NOISE_BYTES: u64 = 1 << 20;

pub fn overflow(reproducer: &mut Reproducer) -> Outcome {
    let (run, cases) = (reproducer.best.run.clone(), reproducer.best.cases.clone());
    let (limits, stack) = (reproducer.setup.limits, reproducer.setup.stack.bytes);
    let errors = String::from_utf8_lossy(&run.errors);
    if let Some((_, hint)) = COMPLAINTS.iter().find(|(words, _)| errors.contains(words)) {
        return Ok((run.verdict == Some(Verdict::Crash)).then(|| hint.to_string()));
    } else if !run.is_crash_by_signal() && run.verdict != Some(Verdict::MemoryLimit) {
        return Ok(None);
    }
    let reach = stack.min(limits.memory_bytes);
    let smaller = reproducer.run_within(Limits { stack_bytes: reach / FACTOR, ..limits }, &cases)?;
    let saving = run.usage.peak_bytes.saturating_sub(smaller.usage.peak_bytes);
    if smaller.is_crash_by_signal() && saving >= NOISE_BYTES.max(reach / 2) && run.usage.peak_bytes >= reach {
        return Ok(Some(format!(
            "the stack of {} MB overflows: a smaller one ends it sooner; is the recursion too deep, or endless?",
            reach >> 20
        )));
    }
    let stack_bytes = limits.memory_bytes.max(stack * FACTOR);
    let is_cured = run.is_crash_by_signal()
        && reproducer.run_within(Limits { stack_bytes, ..limits }, &cases)?.verdict.is_none();
    Ok(is_cured.then(|| {
        format!(
            "the stack of {} MB overflows: it passes with a larger one; is there deep recursion, or a large local array?",
            stack >> 20
        )
    }))
}
