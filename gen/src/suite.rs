//! Writes a whole test set, with its answers.

use crate::bounds::SizeBounds;
use crate::generate::Generator;
use crate::progress::Progress;
use crate::scenarios::{Largest, Scenario};
use crate::test_files::{TestFiles, taken_path};
use crate::{scenarios, tiny};
use rand::seq::SliceRandom;
use rescue::cli::{Failure, printable, tell};
use rescue::{Case, Format};
use std::path::Path;

/// The most files for the tiny maps, and for the small ones where a file holds only a few.
const SAMPLE_FILES: usize = 30;
const TINY_CELLS: usize = 6;
const MOST_TINY_CASES: usize = 30_000;

/// Returns the number of tests. If it is interrupted, it leaves no file behind, so it can simply be run again.
pub fn write(format: &Format, folder: &Path, seed: u64) -> Result<usize, Failure> {
    let bounds = SizeBounds::of(format).map_err(Failure::Usage)?;
    let mut scenarios = scenarios::basic(format, bounds);
    scenarios.extend(more_small_maps(&scenarios));
    // One stream of random numbers serves all in turn, so a new test goes last, where it changes no other.
    scenarios.extend(scenarios::further(format, bounds));
    let (largest, note) = Largest::of(format, bounds).map(|largest| (largest.scenario, largest.note)).unzip();
    scenarios.extend(largest);

    let mut generator = Generator::new(format, seed);
    let per_file = tiny::per_file(format, TINY_CELLS, MOST_TINY_CASES);
    let most_tiny = per_file.saturating_mul(SAMPLE_FILES).min(MOST_TINY_CASES);
    let mut tiny: Vec<Case> = tiny::cases(format, TINY_CELLS).collect();
    if tiny.len() > most_tiny {
        tiny.shuffle(&mut generator.rng);
        tiny.truncate(most_tiny);
    }
    let tiny: Vec<(String, &[Case])> = tiny
        .chunks(per_file)
        .enumerate()
        .map(|(index, cases)| (format!("tiny-{:02}", index + 1), cases))
        .collect();

    let mut names = tiny.iter().map(|test| &test.0).chain(scenarios.iter().map(|scenario| &scenario.name));
    if let Some(taken) = names.find_map(|name| taken_path(folder, name)) {
        let taken = printable(taken.as_os_str().as_encoded_bytes());
        return Err(Failure::Other(format!(
            "{taken} is there already, so nothing was written; use another folder"
        )));
    }
    let mut files = TestFiles::new(format, folder)?;
    for (name, cases) in &tiny {
        files.add(name, cases)?;
    }
    let (mut progress, mut written) = (Progress::new(), tiny.len());
    for (done, scenario) in scenarios.iter().enumerate() {
        progress.show(|| format!("{done} of {} written, now {}", scenarios.len(), scenario.name));
        let cases = scenario.cases(&mut generator);
        if !cases.is_empty() {
            files.add(&scenario.name, &cases)?;
            written += 1;
        }
    }
    files.publish()?;
    if let Some(note) = note.flatten() {
        tell(&format!("note: {note}"), 0);
    }
    Ok(written)
}

/// Where a file holds only a few cases, further files like the first.
fn more_small_maps(scenarios: &[Scenario]) -> Vec<Scenario> {
    let like = |first: &Scenario| {
        (2..=SAMPLE_FILES / first.case_count()).map(|number| first.numbered(number)).collect()
    };
    scenarios.first().map(like).unwrap_or_default()
}
