//! Suites are valid, have the right answers, and defeat the mistakes that people make.

#[path = "../common/mod.rs"]
mod common;
mod maze;
mod naive;
mod wrong;
mod wrong_rules;

use common::*;
use maze::Maze;
use rescue::{Case, Format, PRESETS};
use std::fs;
use std::path::Path;
use wrong::{Killed, MISTAKES, MISTAKES_AT_SCALE, Mistake, Solution};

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

/// Returns the cases of each test.
fn valid_suite_with_right_answers(flags: &str) -> Vec<Vec<Case>> {
    let format = Format::from_flags(flags.split_whitespace()).unwrap();
    let tests = suite(&format!("suite {flags}"), flags);
    assert!(tests.len() >= 15, "{flags}");
    let check = |Test { name, input, answers }| {
        rescue::validate(&format, &input[..]).unwrap_or_else(|why| panic!("{flags} {name}: {why}"));
        let cases = cases(&format, &input);
        assert!(text(&answers) == naive::answers(&format, &cases, text(&answers)), "{flags} {name}");
        cases
    };
    tests.into_iter().map(check).collect()
}

/// The mistakes under this preset's rules that get every case right.
fn undefeated(preset: &str, files: &[Vec<Case>]) -> Vec<&'static str> {
    let format = Format::from_flags(["--format", preset]).unwrap();
    let mut left: Vec<_> =
        wrong_rules::MISTAKES.iter().filter(|mistake| mistake.0.contains(&preset)).collect();
    for case in files.iter().flatten() {
        if !left.is_empty() {
            let maze = Maze::of(case);
            let right = Some(naive::outcome(&format, &maze));
            left.retain(|(_, _, solution)| solution(maze.clone()) == right);
        }
    }
    left.into_iter().map(|mistake| mistake.1).collect()
}

#[test]
fn every_mistake_is_tried_on_presets_that_exist() {
    let mut names = wrong_rules::MISTAKES.iter().flat_map(|mistake| mistake.0);
    assert_eq!(names.find(|&&name| PRESETS.iter().all(|preset| preset.name() != name)), None);
}

#[test]
fn every_preset_has_a_valid_suite_with_right_answers_that_keeps_to_its_statement_and_defeats_mistakes() {
    for preset in PRESETS {
        let flags = format!("--format {} --max-cells {}", preset.name(), wrong_rules::CELLS);
        let files = valid_suite_with_right_answers(&flags);
        assert_eq!(undefeated(preset.name(), &files), [""; 0], "{}", preset.name());
        for file in files {
            let keeps_to_statement = |case: &Case| match preset.name() {
                "atcoder-abc007-c" => case.start != case.goal,
                "acwing-1101" => case.grid.rows().min(case.grid.cols()) >= 2,
                "nowcoder-hj43" => file.len() == 1 && naive::routes(case, &mut vec![case.start]) == 1,
                "lanqiao-2019" => (case.grid.rows(), case.grid.cols()) == (30, 50),
                _ => true,
            };
            assert!(file.iter().all(keeps_to_statement), "{}", preset.name());
        }
    }
}

#[test]
fn rows_and_columns_each_reach_their_own_bounds() {
    let bounds = [
        ("--min-side 2x5 --max-side 7x70", [(2, 5), (7, 70)]),
        ("--max-side 90x1", [(2, 1), (90, 1)]),
        ("--header size --min-side 3x2 --max-side 9x30", [(3, 3), (9, 9)]),
    ];
    for (flags, due) in bounds {
        let cases = valid_suite_with_right_answers(&format!("{flags} --max-cases 300")).concat();
        let sizes = || cases.iter().map(|case| (case.grid.rows(), case.grid.cols()));
        assert_eq!([sizes().min().unwrap(), sizes().max().unwrap()], due, "{flags}");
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
    let tests = suite("default", "--max-cells 1000000");
    let survives = |mistake, tests: &[&Test]| {
        let is_passed =
            |test: &&Test| passes(mistake, &cases(&Format::default(), &test.input), &test.answers);
        tests.iter().all(|test| is_passed(test).unwrap_or(false))
    };
    let small: Vec<_> = tests.iter().filter(|test| test.input.len() < 140_000).collect();
    assert!(survives(Mistake::Flawless, &small));
    assert_eq!(MISTAKES.into_iter().filter(|&mistake| survives(mistake, &small)).collect::<Vec<_>>(), []);
    for (mistake, prefix) in MISTAKES_AT_SCALE {
        let named: Vec<_> = tests.iter().filter(|test| test.name.starts_with(prefix)).collect();
        assert!(survives(Mistake::Flawless, &named) && !survives(mistake, &named), "{mistake:?}");
    }
}

/// The cases and the cells of the largest input, and whether the user hears of a cap.
fn largest(flags: &str) -> (usize, usize, bool) {
    let (folder, format) = (fresh_folder("largest"), Format::from_flags(flags.split_whitespace()).unwrap());
    let output = command(&format!("suite --seed 1 {flags}")).arg(&folder).output().unwrap();
    let cases = cases(&format, &fs::read(folder.join("largest.in")).unwrap());
    fs::remove_dir_all(folder).unwrap();
    let cells = cases.iter().map(|case| case.grid.cell_count()).sum();
    (cases.len(), cells, text(&output.stderr).contains("is limited to 20 million cells; --max-cells"))
}

#[test]
fn the_largest_input_is_at_the_bounds_or_at_a_cap_that_is_told() {
    assert_eq!(largest("--max-side 30x40 --max-cases 7"), (7, 8400, false));
    assert_eq!(largest("--max-side 30 --max-cells 5000"), (5, 4500, false));
    assert_eq!(largest("--format poj-2251 --max-side 9 --max-layers 5 --max-cases 2"), (2, 810, false));
    assert_eq!(largest("--max-side 50 --max-cases 9000 --limit 3 --header size"), (8000, 20_000_000, true));
}

#[test]
fn files_are_sized_by_their_states() {
    let flags = "--keys abcdefghij --doors ABCDEFGHIJ --header size";
    let (format, mut sides) = (Format::from_flags(flags.split_whitespace()).unwrap(), Vec::new());
    for test in suite("states", flags) {
        let cases = cases(&format, &test.input);
        let states: usize = cases.iter().map(|case| case.grid.cell_count() << 10).sum();
        assert!(states <= if test.name == "largest" { 20_000_000 } else { 1_000_000 }, "{}", test.name);
        sides.extend(cases.iter().map(|case| case.grid.rows()));
    }
    assert_eq!(sides.into_iter().max(), Some(31));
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
