//! Suites are valid, have the right answers, and defeat the mistakes that people make.

#[path = "../common/mod.rs"]
mod common;
mod wrong;

use common::*;
use rescue::{Case, Checker, Format, PRESETS};
use std::fs;
use std::path::Path;
use wrong::{Killed, MISTAKES, Mistake, Solution};

struct Test {
    name: String,
    input: Vec<u8>,
    answers: Vec<u8>,
}

/// The smallest first.
fn suite(name: &str, flags: &str) -> Vec<Test> {
    let folder = fresh_folder(name);
    assert!(
        command(&format!("suite --seed 1 {flags}")).arg(&folder).output().unwrap().status.success(),
        "{flags}"
    );
    let test = |path: &Path| Test {
        name: path.file_stem().unwrap().display().to_string(),
        input: fs::read(path).unwrap(),
        answers: fs::read(path.with_extension("out")).unwrap(),
    };
    let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    let mut tests: Vec<Test> =
        paths.iter().filter(|path| path.extension().unwrap() == "in").map(|path| test(path)).collect();
    assert_eq!(paths.len(), 2 * tests.len());
    fs::remove_dir_all(folder).unwrap();
    tests.sort_by_key(|test| test.input.len());
    tests
}

#[test]
fn every_preset_has_a_valid_suite_with_right_answers() {
    for preset in PRESETS {
        let format = Format::from_flags(["--format", preset.name]).unwrap();
        let tests = suite(preset.name, &format!("--format {}", preset.name));
        assert!(tests.len() >= 15, "{}", preset.name);
        for Test { name, input, answers } in tests {
            let cases = rescue::validate(&format, &input[..])
                .unwrap_or_else(|why| panic!("{} {name}: {why}", preset.name));
            assert_eq!(
                Checker::new(&format).unwrap().check(&input[..], [&answers[..]]).unwrap(),
                [Ok(cases)]
            );
        }
    }
}

fn passes(mistake: Mistake, cases: &[Case], answers: &[u8]) -> Result<bool, Killed> {
    let mut solution = Solution::new(mistake);
    for (case, answer) in cases.iter().zip(text(answers).lines()) {
        let is_found = solution.verdict(case)?;
        if is_found != (answer == "YES") {
            return Ok(false);
        } else if is_found && (solution.needs_route() || mistake == Mistake::Flawless) {
            let mut route = solution.route(case)?.into_iter();
            let end = route.try_fold(case.start, |at, towards| {
                Some(at.step(towards)).filter(|&next| case.grid.is_open(next))
            });
            if end != Some(case.goal) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

#[test]
fn the_default_suite_passes_a_right_solution_and_no_wrong_one() {
    let tests = suite("default", "");
    let tests: Vec<_> = tests.iter().map(|test| (test, cases(&Format::default(), &test.input))).collect();
    let defeat = |mistake| {
        tests
            .iter()
            .find(|(test, cases)| !passes(mistake, cases, &test.answers).unwrap_or(false))
            .map(|(test, _)| &test.name)
    };
    assert_eq!(defeat(Mistake::Flawless), None);
    assert_eq!(MISTAKES.into_iter().filter(|&mistake| defeat(mistake).is_none()).collect::<Vec<_>>(), []);
}

#[test]
fn nothing_is_overwritten() {
    let folder = fresh_folder("taken");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("snake-20.out"), "mine").unwrap();
    let output = command("suite --format hero-in-maze").arg(&folder).output().unwrap();
    assert!(
        output.status.code() == Some(1) && text(&output.stderr).contains("snake-20.out is there already"),
        "{output:?}"
    );
    assert_eq!(
        (fs::read(folder.join("snake-20.out")).unwrap(), folder.read_dir().unwrap().count()),
        (b"mine".to_vec(), 1)
    );
}
