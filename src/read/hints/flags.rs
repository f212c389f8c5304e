//! Looks for the fewest flags that read an input. Each fault suggests remedies, and each remedy leads to
//! success or to the next fault.

use crate::problem::format::Format;
use crate::read::hints::remedies::{Remedy, remedies};
use crate::read::hints::trial::{Outcome, Refusal, Sample};
use crate::text::{listed, shell_word};
use std::collections::VecDeque;
use std::fmt;

const MAX_TRIALS: usize = 200;

/// Remedies that read the input together.
pub struct Found(Vec<Remedy>);

pub fn search(format: &Format, sample: &Sample, refusal: &Refusal) -> Option<Found> {
    let extended = |taken: &[Remedy], refusal: &Refusal| -> Vec<Found> {
        let with = |remedy: Remedy| {
            let kept = taken.iter().filter(|earlier| earlier.flag != remedy.flag).cloned();
            Found(kept.chain([remedy.clone()]).collect())
        };
        remedies(sample, refusal, taken).into_iter().map(with).collect()
    };
    let mut waiting = VecDeque::from(extended(&[], refusal));
    for _ in 0..MAX_TRIALS {
        let candidate = waiting.pop_front()?;
        // The user's own lack of a header would override a preset's header.
        let kept = ["--header", ""].into_iter().filter(|_| format.layout().header().is_empty());
        let flags = kept.chain(candidate.0.iter().flat_map(|remedy| [remedy.flag, &remedy.value]));
        let Ok(format) = format.with_flags(flags) else { continue };
        match sample.read_as(&format) {
            Outcome::Read(findings)
                if findings.has_closed_ends && candidate.0.iter().any(Remedy::takes_corner) => {}
            Outcome::Read(findings) if findings.is_empty => {}
            Outcome::Read(_) => return Some(candidate),
            Outcome::Refused(refusal) => waiting.extend(extended(&candidate.0, &refusal)),
        }
    }
    None
}

impl Found {
    /// Whether it is worth saying even where a preset fits: it is one flag, or builds on a preset itself.
    pub fn is_simple(&self) -> bool {
        self.0.len() == 1 || self.0.iter().any(|remedy| remedy.flag == "--format")
    }
}

impl fmt::Display for Found {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let reasons: Vec<&str> = self.0.iter().map(|remedy| remedy.reason.as_str()).collect();
        write!(out, "{}; if so, pass", listed(&reasons, "and"))?;
        self.0.iter().try_for_each(|remedy| write!(out, " {} {}", remedy.flag, shell_word(&remedy.value)))
    }
}
