//! Writes a whole test set, with its answers.

use crate::bounds::Bounds;
use crate::generate::Generator;
use crate::progress::Progress;
use crate::request::max_cases;
use crate::test_files::{TestFiles, taken_path};
use crate::{scenarios, tiny};
use rand::seq::SliceRandom;
use rescue::cli::{Failure, printable};
use rescue::{Case, Format};
use std::path::Path;

/// The most files for the tiny maps, and for the small ones where a file holds only a few.
const SAMPLE_FILES: usize = 30;

/// Gives the number of tests. If it is cut short, none of them is left to stand in a rerun's way.
pub fn write(format: &Format, folder: &Path, seed: u64) -> Result<usize, Failure> {
    let mut scenarios = scenarios::all(format, Bounds::of(format).map_err(Failure::Usage)?);
    let mut generator = Generator::new(format, seed);
    let per_file = max_cases(format).min(usize::MAX as u64) as usize;
    if per_file < SAMPLE_FILES {
        let numbered = |number: usize| scenarios[0].numbered(number);
        let more: Vec<_> = (2..=SAMPLE_FILES / per_file).map(numbered).collect();
        scenarios.extend(more);
    }
    let mut tiny: Vec<Case> = tiny::cases(format, 6).collect();
    if tiny.len().div_ceil(per_file) > SAMPLE_FILES {
        tiny.shuffle(&mut generator.rng);
        tiny.truncate(per_file * SAMPLE_FILES);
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
    let mut progress = Progress::new();
    for (done, scenario) in scenarios.iter().enumerate() {
        progress.show(|| format!("{done} of {} written, now {}", scenarios.len(), scenario.name));
        files.add(&scenario.name, &scenario.cases(&mut generator))?;
    }
    files.publish()?;
    Ok(tiny.len() + scenarios.len())
}
