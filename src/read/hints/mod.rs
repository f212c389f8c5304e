//! What to try when an input is refused. Nothing is guessed at: each hint has been followed on the start
//! of the input, and has read it.

mod edits;
mod flags;
mod presets;
mod remedies;
pub mod trial;

use crate::problem::format::Format;
use crate::read::fault::Fault;
use crate::read::hints::trial::{Outcome, Sample};
use std::io::Read;

/// Ways to read `input`, which `format` refuses: other flags, presets that fit, or a change to the text.
/// There are none if it is not refused.
///
/// It reads up to 32 MiB. A read that fails only cuts the input short.
///
/// ```
/// let hints = rescue::hints(&rescue::Format::default(), "1 3 9\nS#P\n".as_bytes());
/// assert_eq!(hints, ["'#' looks like a wall; if so, pass --wall '#'"]);
/// ```
pub fn hints(format: &Format, input: impl Read) -> Vec<String> {
    let sample = Sample::of(input);
    let Outcome::Refused(refusal) = sample.read_as(format) else { return Vec::new() };
    // That message names its own remedies, between which only the user can choose.
    if refusal.bad.fault() == Fault::OneRowMaps {
        return Vec::new();
    }
    let presets = presets::fitting(&sample);
    // A preset is a better way to the same end than a row of flags.
    let flags =
        flags::search(format, &sample, &refusal).filter(|found| presets.is_empty() || found.is_simple());
    let mut hints = Vec::from_iter(flags.map(|found| found.to_string()));
    hints.extend(edits::find(format, &sample, &refusal).filter(|_| hints.is_empty()));
    hints.extend(presets::hint(&presets));
    hints
}
