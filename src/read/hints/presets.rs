//! The presets that fit an input.

use crate::problem::format::Format;
use crate::problem::presets::{PRESETS, Preset};
use crate::read::blanks::is_blank;
use crate::read::hints::trial::{Outcome, Sample};
use crate::text::listed;

const MAX_NAMED: usize = 5;

/// A few of those that read `sample` and suit it best, the plain problems first.
pub fn fitting(sample: &Sample) -> Vec<&'static str> {
    let try_out = |preset: &Preset| {
        let format = Format::from_flags(["--format", preset.name()]).expect("a preset is valid");
        Some((misfits(&format, sample)?, !format.is_plain(), preset.name()))
    };
    let mut fitting: Vec<_> = PRESETS.iter().filter_map(try_out).collect();
    fitting.sort_by_key(|&(misfits, has_rules, _)| (misfits, has_rules));
    fitting
        .iter()
        .take_while(|preset| preset.0 == fitting[0].0)
        .take(MAX_NAMED)
        .map(|preset| preset.2)
        .collect()
}

/// In how many ways `sample` is unlike the format's own tests, unless it cannot be one of them at all.
fn misfits(format: &Format, sample: &Sample) -> Option<usize> {
    let Outcome::Read(findings) = sample.read_as(format) else { return None };
    let (layout, legend) = (format.layout(), format.legend());
    let touch = |pair: &[u8]| legend.has(pair[0]) && legend.has(pair[1]);
    let is_packed_row =
        |line: &[u8]| !line.trim_ascii().iter().any(|&byte| is_blank(byte)) && line.windows(2).any(touch);
    // The first line may be a number of several digits.
    let is_packed = sample.lines().skip(1).any(is_packed_row);
    let is_unlikely =
        findings.is_empty || findings.has_closed_ends || (findings.breaks_bounds && !layout.has_map());
    let is_spaced_otherwise = layout.has_map() && layout.is_spaced() == is_packed;
    (!is_unlikely).then_some(usize::from(findings.breaks_bounds) + usize::from(is_spaced_otherwise))
}

pub fn hint(names: &[&str]) -> Option<String> {
    (!names.is_empty()).then(|| format!("the input fits --format {}", listed(names, "or")))
}
