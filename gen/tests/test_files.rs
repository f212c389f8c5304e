//! Generated tests use every symbol, and keep the bounds on symbols, numbers, ends and regions.

mod common;

use common::*;
use rescue::{Case, Format, Solver, Square};
use std::collections::BTreeSet;

/// Flags are separated by spaces, and `~` stands for a space inside one.
fn words(flags: &str) -> Vec<String> {
    flags.split_whitespace().map(|word| word.replace('~', " ")).collect()
}

fn format(flags: &str) -> Format {
    Format::from_flags(words(flags)).unwrap().keeping_symbols()
}

fn valid_cases(request: &str, flags: &str) -> Vec<Case> {
    let output = command(&format!("{request} --seed 1")).args(words(flags)).output().unwrap();
    assert!(output.status.success(), "{request} {flags}: {}", text(&output.stderr));
    rescue::validate(&format(flags), &output.stdout[..]).unwrap_or_else(|why| panic!("{flags}: {why}"));
    cases(&format(flags), &output.stdout)
}

/// How many cells of each case hold one of `symbols`, and how many cells it has.
fn tally(flags: &str, symbols: &str) -> Vec<(usize, usize)> {
    let legend = format(flags).legend().clone();
    let count = |case: &Case| {
        let shown = case.grid.cells().filter_map(|cell| legend.symbol_of(case.grid.meaning(cell)));
        (shown.filter(|symbol| symbols.contains(&symbol.to_string())).count(), case.grid.cell_count())
    };
    valid_cases("mixed --cases 400", flags).iter().map(count).collect()
}

fn amounts(flags: &str, symbols: &str) -> Vec<usize> {
    tally(flags, symbols).iter().map(|entry| entry.0).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn every_listed_symbol_is_absent_rare_and_dense_in_some_maps() {
    let (listed, ruled) = ("--open .abAB --wall *#", "--keys a --doors 1 --portals uv");
    for (flags, symbol) in
        [(listed, "a"), (listed, "B"), (listed, "#"), (ruled, "a"), (ruled, "1"), (ruled, "v")]
    {
        let tally = tally(flags, symbol);
        assert!(tally.iter().any(|&(count, _)| count == 0), "{symbol}");
        assert!(tally.iter().filter(|&&(count, _)| (1..=3).contains(&count)).count() > 40, "{symbol}");
        assert!(tally.iter().any(|&(count, cells)| count > cells / 5), "{symbol}");
    }
    assert!(amounts("--fire FM", "M").len() > 2);
}

#[test]
fn the_symbol_of_an_end_that_is_given_otherwise_is_not_generated() {
    assert_eq!(amounts("--from 0,0", "S"), [0]);
}

#[test]
fn counts_are_kept_for_every_kind_of_symbol() {
    assert_eq!(amounts("--open .k --count k=1", "k"), [1]);
    assert_eq!(amounts("--open .ab --count ab=2..4~a=1..", "ab"), [2, 3, 4]);
    assert_eq!(amounts("--fire F --count F=1 --promise reachable", "F"), [1]);
    assert_eq!(amounts("--starts S --count S=..2", "S"), [0, 1, 2]);
    assert_eq!(amounts("--starts S --count S=3..4", "S"), [3, 4]);
    assert_eq!(amounts("--count *=5", "*"), [5]);
    assert_eq!(amounts("--open .x --cost x=3 --count x=30", "x"), [30]);
}

#[test]
fn a_box_of_tomatoes_may_have_no_ripe_one_but_is_never_empty() {
    let flags = "--format boj-7576 --framing count";
    assert!(tally(flags, "1").iter().filter(|entry| entry.0 == 0).count() > 10);
    assert!(!amounts(flags, "01").contains(&0));
}

#[test]
fn numbers_cover_their_ranges() {
    let cases = valid_cases("mixed --cases 300", "--header rows~cols~3..6~_ --footer -5..1000000");
    let seen = |index: usize| cases.iter().map(|case| case.numbers[index]).collect::<BTreeSet<_>>();
    assert_eq!((seen(0), seen(1)), (BTreeSet::from([3, 4, 5, 6]), BTreeSet::from([0])));
    assert!(seen(2).contains(&-5) && seen(2).contains(&1_000_000) && seen(2).len() > 50);
}

#[test]
fn ends_are_blocked_only_where_that_is_allowed() {
    let blocked = |flags: &str| {
        let cases = valid_cases("mixed --cases 200", flags);
        let count = |end: fn(&Case) -> _| cases.iter().filter(|case| !case.grid.is_open(end(case))).count();
        [count(|case| case.start) > 0, count(|case| case.goal) > 0]
    };
    assert_eq!(blocked("--format matrix"), [false, false]);
    assert_eq!(blocked("--format matrix --blocked-ends"), [true, true]);
    assert_eq!(blocked("--goal= --blocked-ends"), [false, true]);
}

#[test]
fn regions_come_up_to_their_bound() {
    for request in ["mixed --cases 40 --rows 50..100 --cols 50..100", "open --rows 100 --cols 100"] {
        let cases = valid_cases(request, "--format hdu-1241");
        assert_eq!(cases.iter().map(|case| Solver::new().regions(case).largest()).max(), Some(100));
    }
}

#[test]
fn a_suite_has_a_dense_crowd_and_a_case_without_a_start() {
    let folder = format!("{}/dense-suite", env!("CARGO_TARGET_TMPDIR"));
    let _ = std::fs::remove_dir_all(&folder);
    let flags = "--format boj-7576 --max-side 40";
    assert!(command(&format!("suite --seed 1 {flags}")).arg(&folder).output().unwrap().status.success());
    let starts = |name: &str| {
        let case = &cases(&format(flags), &std::fs::read(format!("{folder}/{name}.in")).unwrap())[0];
        case.grid.cells().filter(|&cell| case.grid.square(cell) == Square::Start).count()
    };
    assert!(starts("starts-chequered") >= 40 * 40 / 2 - 1);
    assert_eq!(starts("ends-missing"), 0);
}

#[test]
fn bounds_that_no_map_keeps_are_refused() {
    for (request, reason) in [
        ("open --count S=2", "found no map"),
        ("open --wall= --max-region 1", "found no map"),
        ("open --rows 3 --cols 3 --count *=8", "the symbols of --count"),
        ("open --count x=1", "not a symbol of this format"),
        ("open --count .=3..1", "--count takes"),
    ] {
        let output = run(request);
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains(reason), "{output:?}");
    }
}

/// Both programs are the solver that `bench` times: with the rule of keys, and with doors that never open.
#[cfg(unix)]
#[test]
fn a_reference_exposes_a_program_that_ignores_keys_which_the_format_only_lists() {
    let folder = fresh_folder("ignores-keys");
    std::fs::create_dir(&folder).unwrap();
    let script = r#"printf '#!/bin/sh\nexec "%s" bench-solver --keys abc --doors ABC\n' "$0" > right; chmod +x right
        "$0" stress --seed 1 --jobs 1 --budget 120 --open .abcABC --reference ./right \
            -- "$0" bench-solver --open .abc --wall '*ABC'"#;
    let output = shell(&folder, script).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{}", text(&output.stderr));
    let shrunk =
        cases(&format("--open .abcABC"), &std::fs::read(folder.join("failures/wrong-answer-1.in")).unwrap());
    assert!(shrunk.len() == 1 && shrunk[0].grid.cell_count() <= 6, "{}", text(&output.stdout));
}
