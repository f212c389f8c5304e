//! Saves a failing input and its right answer.

use super::hunt::Finding;
use super::setup::Setup;
use crate::test_files::{paths, taken_path};
use rescue::cli::save::NewFiles;
use rescue::cli::{Failure, files};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Takes the first name that is free, and returns the paths. Another `stress` may be saving to the same folder.
pub fn save(setup: &Setup, folder: &Path, finding: &Finding) -> Result<[PathBuf; 2], Failure> {
    let run = &finding.run;
    std::fs::create_dir_all(folder).map_err(|error| files::about("create", folder, error))?;
    let verdict = run.verdict.filter(|_| !run.is_of_reference);
    let kind = verdict.map_or("reference".into(), |verdict| verdict.name().replace(' ', "-"));
    let names = (1u64..).map(|number| format!("{kind}-{number}"));
    let mut free_names = names.filter(|name| taken_path(folder, name).is_none());
    loop {
        let [input, answer] = paths(folder, &free_names.next().expect("the numbers never end"));
        let mut files = NewFiles::default();
        let written = files.add(&input, |file| finding.input(&setup.format).write(file))?;
        if setup.reference.is_none() {
            files.add(&answer, |file| rescue::solve_batch(&setup.format.for_tests(), written, file))?;
        } else if let Some(printed) = &run.answer {
            files.add(&answer, |file| file.write_all(printed))?;
        }
        match files.publish() {
            Ok(()) => return Ok([input, answer]),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error.into()),
        }
    }
}
