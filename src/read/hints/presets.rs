//! The presets that fit an input.

use crate::problem::format::Format;
use crate::problem::presets::{PRESETS, Preset};
use crate::read::blanks::is_blank;
use crate::read::hints::trial::{Trial, lines};
use crate::text::listed;

const MAX_NAMED: usize = 5;

/// A preset that reads the input.
struct Fit {
    name: &'static str,
    misfits: usize,
    is_plain: bool,
}

/// Names a few of those that read `text` and suit it best, the plain problems first.
pub fn hint(text: &[u8]) -> Option<String> {
    let try_out = |preset: &Preset| {
        let format = Format::from_flags(["--format", preset.name()]).expect("a preset is valid");
        Some(Fit { name: preset.name(), misfits: misfits(&format, text)?, is_plain: format.is_plain() })
    };
    let fits: Vec<Fit> = PRESETS.iter().filter_map(try_out).collect();
    let fewest = fits.iter().map(|fit| fit.misfits).min()?;
    let (plain, others): (Vec<Fit>, Vec<Fit>) =
        fits.into_iter().filter(|fit| fit.misfits == fewest).partition(|fit| fit.is_plain);
    let names: Vec<&str> = plain.iter().chain(&others).take(MAX_NAMED).map(|fit| fit.name).collect();
    Some(format!("the input fits --format {}", listed(&names, "or")))
}

/// In how many ways `text` differs from the format's own tests. `None` if it cannot be such a test at all.
fn misfits(format: &Format, text: &[u8]) -> Option<usize> {
    let (trial, layout, legend) = (Trial::run(format, text), format.layout(), format.legend());
    let is_unlikely =
        (format.is_plain() && !trial.has_open_ends) || (trial.breaks_bounds && !layout.has_map());
    if !trial.is_read() || is_unlikely {
        return None;
    }
    let touch = |pair: &[u8]| legend.has(pair[0]) && legend.has(pair[1]);
    let is_packed_row =
        |line: &[u8]| !line.trim_ascii().iter().any(|&byte| is_blank(byte)) && line.windows(2).any(touch);
    // The first line may be a number of several digits.
    let is_packed = lines(text).skip(1).any(is_packed_row);
    let is_spaced_otherwise = layout.has_map() && layout.is_spaced() == is_packed;
    Some(usize::from(trial.breaks_bounds) + usize::from(is_spaced_otherwise))
}
