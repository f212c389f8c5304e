//! The short submission.

use crate::common::{answers, format, rng, run};
use crate::compiler::{bundle, check_in_every_edition, compile, editions, in_parallel, joined};
use crate::inputs::compare;
use crate::problems::{self, Flags, flags};
use rescue::{Format, Question};

#[test]
fn the_committed_one_is_current() {
    let is_current = bundle(&flags("")) == include_str!("../../docs/submission.rs");
    assert!(is_current, "run: cargo run -- bundle > docs/submission.rs");
}

/// The most lines and bytes.
const PLAIN_SIZE: (usize, usize) = (200, 8_000);
const ANY_SIZE: (usize, usize) = (300, 12_000);
/// What each rule may add, outside the presets.
const RULE_SIZE: (usize, usize) = (60, 2_500);

fn assert_fits(flags: &Flags, (lines, bytes): (usize, usize)) {
    let source = bundle(flags);
    let size = (source.lines().count(), source.len());
    assert!(size.0 <= lines && size.1 <= bytes, "{size:?} {flags:?}");
    assert!(source.is_ascii() && !source.contains("unsafe"), "{flags:?}");
}

#[test]
fn every_preset_is_short_with_every_answer() {
    for preset in problems::presets() {
        for answer in ["", "--answer verdict", "--answer distance", "--answer moves", "--answer path"] {
            let flags = [preset.clone(), flags(answer)].concat();
            if let Ok(format) = Format::from_flags(&flags) {
                let (lines, bytes) = if format.is_plain() { PLAIN_SIZE } else { ANY_SIZE };
                assert_fits(&flags, (lines + if answer.is_empty() { 0 } else { 10 }, bytes));
            }
        }
    }
}

#[test]
fn no_preset_with_a_rule_has_dead_code() {
    let has_rule = |flags: &Flags| Format::from_flags(flags).unwrap().rules().count() > 0;
    for flags in problems::presets().into_iter().filter(has_rule) {
        assert!(!bundle(&flags).contains("allow("), "{flags:?}");
    }
}

#[test]
fn other_problems_are_short() {
    for flags in [problems::plain(&mut rng(1), 4), problems::with_rules(&mut rng(1), 4)].concat() {
        let format = Format::from_flags(&flags).unwrap();
        let is_small = format.is_plain() && format.question() != Question::Route;
        let (lines, bytes) = if is_small { PLAIN_SIZE } else { ANY_SIZE };
        let rules = format.rules().count();
        assert_fits(&flags, (lines + rules * RULE_SIZE.0, bytes + rules * RULE_SIZE.1));
    }
}

#[test]
fn each_holds_only_its_own_files() {
    let modules = |preset: &str| {
        let source = bundle(&flags(&format!("--format {preset}")));
        let names = source.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(" {"));
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(modules("rescue"), "bfs input number row");
    assert_eq!(modules("poj-3984"), "bfs route input lines");
    assert_eq!(modules("boj-7562"), "bfs input number");
    assert_eq!(modules("boj-7576"), "bfs fill input number signed");
    assert_eq!(modules("boj-2206"), "walls breaks dijkstra input number row");
    assert_eq!(modules("cses-1194"), "walls fire dijkstra border input number row");
}

#[test]
fn every_preset_answers_as_the_library_does() {
    let edition = editions().pop().unwrap();
    in_parallel(&problems::presets(), |flags| {
        let program =
            compile(&flags[0].replace("--format=", "preset-"), &bundle(flags), &["--edition", edition]);
        compare(&mut rng(2), flags, &program, &[]);
    });
}

#[test]
fn every_preset_builds_in_every_edition() {
    check_in_every_edition("presets", &joined(&Vec::from_iter(problems::presets().iter().map(bundle))));
}

#[test]
fn other_flags_answer_as_the_library_does() {
    let problems =
        [problems::plain(&mut rng(3), 1), problems::with_rules(&mut rng(3), 1), problems::awkward().into()]
            .concat();
    let editions = editions();
    let shares: Vec<(&[Flags], _)> =
        problems.chunks(problems.len().div_ceil(editions.len())).zip(editions).collect();
    in_parallel(&shares, |(problems, edition)| {
        let source = joined(&Vec::from_iter(problems.iter().map(bundle)));
        assert!(source.is_ascii());
        let program = compile(&format!("flags-{edition}"), &source, &["--edition", edition]);
        for (index, flags) in problems.iter().enumerate() {
            compare(&mut rng(index as u64), flags, &program, &[&index.to_string()]);
        }
    });
}

#[test]
fn it_reads_what_random_inputs_lack() {
    let wide_row = format!("1\n1 200000 200000\nS{}P\n", ".".repeat(199_998));
    let samples: [(&str, &[&str]); 7] = [
        (
            "--answer distance",
            &[&wide_row, "0\n", "\u{feff}1\r1 2 1\rSP\r", "1 2 1\nSP\n0 0 0\n", "1\n2 1 0\nS\nP"],
        ),
        ("--format hero-in-maze", &["2 1 1\nSP\n", "0 0 0\n"]),
        ("--format matrix", &["1 1\n0\n1 1\n1\n"]),
        ("--format poj-3984", &["0 1\n0 0\n", "\n0 1\n\n0 0\n\n"]),
        ("--open   --answer moves", &["2\n3 3 9\nS\n\n**P\n2 2 9\nS\nP\n"]),
        ("--open   --framing one --header rows --answer moves", &["3\nS\n\n**P\n"]),
        ("--open   --framing count --header  --answer moves", &["2  \nS  \n** \nP  \n\n S\n P\n"]),
    ];
    let source = joined(&samples.map(|(text, _)| bundle(&flags(text))));
    let program = compile("samples", &source, &[]);
    for (index, (text, inputs)) in samples.into_iter().enumerate() {
        let flags = flags(text);
        let format = format(&Vec::from_iter(flags.iter().map(String::as_str)));
        for input in inputs {
            let ran = run(&program, &[&index.to_string()], input);
            assert_eq!((ran.stdout, None), answers(&format, input.as_bytes()), "{text}: {}", ran.stderr);
        }
    }
}
