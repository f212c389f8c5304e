//! What to try when an input is refused. A hint names one cause, and is given only if the input shows it.

mod flags;
mod presets;
mod trial;

use crate::problem::format::Format;
use crate::read::fault::Fault;
use crate::read::hints::trial::{Trial, lines};
use crate::read::lenient::lines::is_title;
use std::io::Read;

const MAX_INPUT: u64 = 1 << 25;

/// Ways to read `input`, which `format` refuses: a flag, presets that fit, or a change to the text.
/// There are none if it is not refused.
///
/// It reads up to 32 MiB. A read that fails only cuts the input short.
///
/// ```
/// let hints = rescue::hints(&rescue::Format::default(), "1 3 9\nS#P\n".as_bytes());
/// assert_eq!(hints, ["'#' looks like a wall; if so, pass --wall '#'"]);
/// ```
pub fn hints(format: &Format, input: impl Read) -> Vec<String> {
    let mut text = Vec::new();
    let _ = input.take(MAX_INPUT).read_to_end(&mut text);
    let text = &text[..];
    let trial = Trial::run(format, text);
    // That message names its own remedies, and only the user can choose between them.
    let Some(bad) = trial.error.as_ref().filter(|bad| bad.fault != Fault::OneMapOrTwo) else {
        return Vec::new();
    };
    let change = flags::hint(bad, text).or_else(|| stray_line(format, text, &trial)).or_else(|| labels(text));
    change.into_iter().chain(presets::hint(text)).collect()
}

/// The faulty case begins with a title or with one more row of the map before, and reads without it.
fn stray_line(format: &Format, text: &[u8], trial: &Trial) -> Option<String> {
    let number = trial.case_line;
    let index = usize::try_from(number).ok()?.checked_sub(1)?;
    let line = lines(text).nth(index)?.trim_ascii();
    let cells = line.iter().filter(|&&byte| format.legend().has(byte)).count();
    let hint = if is_title(line, format.legend()) {
        format!("line {number} looks like a title, which may only stand above a header; delete it")
    } else if trial.cases > 0 && cells == trial.last_cols {
        format!("perhaps line {number} is a row too many in case {}", trial.cases)
    } else {
        return None;
    };
    let others: Vec<&[u8]> = lines(text).take(index).chain(lines(text).skip(index + 1)).collect();
    Trial::run(format, &others.concat()).is_read().then_some(hint)
}

/// A data frame is saved with the numbers of its columns above it.
fn labels(text: &[u8]) -> Option<String> {
    let top = str::from_utf8(lines(text).next()?).ok()?;
    let labels: Vec<&str> = top.trim().split([',', ';', '\t']).skip_while(|label| label.is_empty()).collect();
    let counts_columns =
        labels.len() > 2 && labels.iter().enumerate().all(|(col, label)| label.parse() == Ok(col));
    let hint = "the table seems to have labels; save it without, as to_csv(header=False, index=False) does";
    counts_columns.then(|| hint.into())
}
