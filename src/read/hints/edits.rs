//! Changes to the text that make it read, where no flag does.

use crate::problem::format::Format;
use crate::read::hints::trial::{Refusal, Sample};

pub fn find(format: &Format, sample: &Sample, refusal: &Refusal) -> Option<String> {
    surplus_row(format, sample, refusal).or_else(|| table_labels(format, sample))
}

/// The line at which the next case should begin is as wide as the map before.
fn surplus_row(format: &Format, sample: &Sample, refusal: &Refusal) -> Option<String> {
    let index = usize::try_from(refusal.case_line).ok()?.checked_sub(1).filter(|_| refusal.good_cases > 0)?;
    let line = sample.lines().nth(index)?.trim_ascii();
    let cells = line.iter().filter(|&&byte| format.legend().has(byte)).count();
    let is_like_row = if line.first()?.is_ascii_digit() {
        cells == refusal.last_cols
    } else {
        2 * cells >= refusal.last_cols
    };
    let others = sample.lines().enumerate().filter(|&(other, _)| other != index);
    let is_mended =
        is_like_row && sample.edited(others.flat_map(|line| line.1).copied().collect()).is_read_by(format);
    is_mended.then(|| {
        format!("perhaps line {} is a row too many in case {}", refusal.case_line, refusal.good_cases)
    })
}

/// A data frame is saved with the numbers of its columns above it, and often of its rows beside it.
fn table_labels(format: &Format, sample: &Sample) -> Option<String> {
    let is_separator = |byte: &u8| b",;\t ".contains(byte);
    let top = sample.lines().next()?;
    let labels: Vec<_> = top.trim_ascii().split(is_separator).filter(|label| !label.is_empty()).collect();
    if labels.len() < 2 || !labels.iter().enumerate().all(|(col, label)| *label == col.to_string().as_bytes())
    {
        return None;
    }
    let has_index = top.first().is_some_and(is_separator);
    let cells = |line: &[u8]| {
        line.iter().skip_while(|byte| has_index && !is_separator(byte)).copied().collect::<Vec<_>>()
    };
    let sample = sample.edited(sample.lines().skip(1).flat_map(cells).collect());
    let hint = "the table seems to have labels; save it without, as to_csv(header=False, index=False) does";
    if sample.is_read_by(format) {
        return Some(hint.into());
    }
    sample
        .is_read_by(&format.with_flags(["--header", ""]).ok()?)
        .then(|| format!("{hint}, and pass --header ''"))
}
