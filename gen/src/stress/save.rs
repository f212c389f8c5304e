//! Saves a failing input and its right answer.

use super::hunt::Finding;
use super::setup::Setup;
use crate::generate::write_file;
use crate::test_files::{TestFiles, paths, taken_path};
use rescue::cli::save::NewFiles;
use rescue::cli::{Failure, files};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Takes the first name that is free, and gives the paths. Another `stress` may be saving to the same folder.
pub fn save(setup: &Setup, folder: &Path, finding: &Finding) -> Result<[PathBuf; 2], Failure> {
    let kind = if finding.run.is_of_reference { "reference" } else { finding.verdict().name() };
    let (kind, mut number) = (kind.replace(' ', "-"), 0u64);
    loop {
        number += 1;
        let name = format!("{kind}-{number}");
        if taken_path(folder, &name).is_some() {
            continue;
        }
        let published = if setup.reference.is_some() {
            with_references_answer(setup, folder, &name, finding)?.publish()
        } else {
            let mut files = TestFiles::new(&setup.format, folder)?;
            files.add(&name, &finding.cases)?;
            files.publish()
        };
        match published {
            Ok(()) => return Ok(paths(folder, &name)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error.into()),
        }
    }
}

fn with_references_answer(
    setup: &Setup,
    folder: &Path,
    name: &str,
    finding: &Finding,
) -> io::Result<NewFiles> {
    std::fs::create_dir_all(folder).map_err(|error| files::about("create", folder, error))?;
    let ([input_path, answer_path], mut files) = (paths(folder, name), NewFiles::default());
    files.add(&input_path, |file| write_file(&setup.format, &finding.cases, file))?;
    if let Some(answer) = &finding.run.answer {
        files.add(&answer_path, |file| file.write_all(answer))?;
    }
    Ok(files)
}
