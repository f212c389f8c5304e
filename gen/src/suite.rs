//! Writes a whole test set, with its answers.

use crate::bounds::Bounds;
use crate::generate::{Generator, write_file};
use crate::progress::Progress;
use crate::request::max_cases;
use crate::{scenarios, tiny};
use rand::seq::SliceRandom;
use rescue::cli::{Failure, files, printable};
use rescue::{Case, Format};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The most files for the tiny maps, and for the small ones where a file holds only a few.
const SAMPLE_FILES: usize = 30;

/// The input's path and the answer's.
pub fn paths(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")))
}

pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Saves `cases` and their answers as `NAME.in` and `NAME.out`.
pub fn save_test(format: &Format, folder: &Path, name: &str, cases: &[Case]) -> Result<(), Failure> {
    let [input, answer] = paths(folder, name);
    fs::create_dir_all(folder).map_err(|error| files::about("create", folder, error))?;
    files::save(&input, |file| write_file(format, cases, file))?;
    let answered = files::save(&answer, |file| rescue::solve_batch(format, File::open(&input)?, file));
    Ok(answered.inspect_err(|_| drop(fs::remove_file(&input)))?)
}

/// Gives the number of tests.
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

    let names = tiny.iter().map(|test| &test.0).chain(scenarios.iter().map(|scenario| &scenario.name));
    if let Some(taken) = names.flat_map(|name| paths(folder, name)).find(|path| is_taken(path)) {
        let taken = printable(taken.as_os_str().as_encoded_bytes());
        return Err(Failure::Other(format!(
            "{taken} is there already, so nothing was written; use another folder"
        )));
    }
    for (name, cases) in &tiny {
        save_test(format, folder, name, cases)?;
    }
    let mut progress = Progress::new();
    for (done, scenario) in scenarios.iter().enumerate() {
        progress.show(|| format!("{done} of {} written, now {}", scenarios.len(), scenario.name));
        save_test(format, folder, &scenario.name, &scenario.cases(&mut generator))?;
    }
    Ok(tiny.len() + scenarios.len())
}
