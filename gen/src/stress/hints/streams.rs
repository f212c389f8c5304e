//! A program that leaves stdin or stdout alone, as one does that still has its `freopen`.

use super::Outcome;
use super::samples::small_cases;
use crate::stress::reproducer::Reproducer;
use crate::stress::run::Verdict;

/// The other inputs on which it must behave the same.
const TRIES: usize = 12;

pub fn unused(reproducer: &mut Reproducer) -> Outcome {
    let first = reproducer.best.run.clone();
    let is_silent = first.usage.output_bytes == 0;
    // What a crash leaves unread or unprinted says nothing, unless it is everything.
    let (mut is_deaf, mut is_mute) =
        (!first.has_read, is_silent && first.verdict == Some(Verdict::WrongAnswer));
    for case in small_cases(reproducer.setup).take(if first.is_over_limit() { 1 } else { TRIES }) {
        if !is_deaf && !is_mute {
            return Ok(None);
        }
        let run = reproducer.run(&[case])?;
        // One that maps its input seems to read nothing too, but its answers differ.
        is_deaf &= !run.has_read && run.usage.output_bytes == first.usage.output_bytes;
        is_deaf &= run.mistake.is_none() || run.output == first.output;
        is_mute &= run.usage.output_bytes == 0;
    }
    // Such a crash has its own words, which say more than a guess.
    let has_explained = first.verdict == Some(Verdict::Crash) && !first.errors.is_empty();
    Ok(Some(
        match (is_deaf, is_mute) {
            _ if has_explained => return Ok(None),
            (true, _) if is_silent => {
                "it reads nothing from stdin and prints nothing, whatever the input; does it use files (freopen)?"
            }
            (true, _) => "it reads nothing from stdin, whatever the input; does it read a file (freopen)?",
            (_, true) => "it prints nothing, whatever the input; does it write to a file (freopen), or never flush?",
            _ => return Ok(None),
        }
        .into(),
    ))
}
