//! The short submission.

use crate::common::{answers, format, rng, run};
use crate::compiler::{bundle, check_in_every_edition, compile, editions, in_parallel, joined};
use crate::effects::needed_rules;
use crate::inputs::compare;
use crate::problems::{self, Flags, flags};
use rescue::{Format, PRESETS, Question, Rule, Rules};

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
                let for_answer = if answer.is_empty() { 0 } else { 10 };
                assert_fits(
                    &flags,
                    if format.is_plain() { PLAIN_SIZE } else { (ANY_SIZE.0 + for_answer, ANY_SIZE.1) },
                );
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
    for flags in [problems::plain(&mut rng(1), 2), problems::with_rules(&mut rng(1), 2)].concat() {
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
    assert_eq!(modules("rescue"), "bfs input row");
    assert_eq!(modules("poj-3984"), "bfs route input lines");
    assert_eq!(modules("boj-7562"), "bfs input");
    assert_eq!(modules("boj-7576"), "bfs fill input signed");
    assert_eq!(modules("boj-2206"), "walls breaks dijkstra input row");
    assert_eq!(modules("cses-1194"), "walls fire dijkstra border input row");
}

/// Builds them all as one program, and compares each with the library on more and more inputs, until those are
/// enough. `is_enough` gets the rules that each case so far has needed.
fn compare_all(name: &str, problems: &[Flags], edition: &str, is_enough: fn(Rules, &[Vec<Rule>]) -> bool) {
    const MOST_ROUNDS: usize = 20;
    let source = joined(&Vec::from_iter(problems.iter().map(bundle)));
    assert!(source.is_ascii());
    let program = compile(&format!("{name}-{edition}"), &source, &["--edition", edition]);
    for (index, flags) in problems.iter().enumerate() {
        let (format, mut rng, mut needed) =
            (Format::from_flags(flags).unwrap(), rng(index as u64), Vec::new());
        let is_tested = (0..MOST_ROUNDS).any(|_| {
            needed.extend(needed_rules(&format, &compare(&mut rng, flags, &program, &[&index.to_string()])));
            is_enough(format.rules(), &needed)
        });
        assert!(is_tested, "the inputs do not need the rules of {flags:?}");
    }
}

#[test]
fn every_preset_answers_as_the_library_does() {
    compare_all("all-presets", &problems::presets(), editions().pop().unwrap(), |rules, needed| {
        rules.list().all(|rule| needed.iter().any(|of_case| of_case.contains(&rule)))
    });
}

#[test]
fn every_two_rules_answer_as_the_library_does() {
    compare_all("pairs", &problems::pairs_of_rules(), editions().pop().unwrap(), |rules, needed| {
        needed.iter().any(|of_case| of_case.len() == rules.count())
    });
}

#[test]
fn a_preset_of_each_topic_builds_as_a_file_of_its_own() {
    for presets in PRESETS.chunk_by(|one, next| one.topic() == next.topic()) {
        let name = presets[0].name();
        compile(name, &bundle(&flags(&format!("--format {name}"))), &["--emit=metadata"]);
    }
}

#[test]
fn the_manual_s_rule_of_your_own_can_be_added_to_the_chain() {
    let manual = include_str!("../../docs/submitting.md");
    let chain = manual.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();
    let source = bundle(&flags("--format boj-1194"));
    let begin = source.find("let obey").unwrap();
    let end = begin + source[begin..].find("};\n").unwrap() + "};\n".len();
    let lines = |text: &str| Vec::from_iter(text.lines().map(|line| line.trim().to_string()));
    let mut printed = lines(chain);
    printed.retain(|line| !line.ends_with("// new"));
    assert_eq!(printed, lines(&source[begin..end]));
    let changed = [&source[..begin], chain, &source[end..]].concat();
    let input = "2 4\n0aA1\n....\n";
    let answers = [("without-own-rule", source), ("with-own-rule", changed)]
        .map(|(name, source)| run(compile(name, &source, &[]), &[], input).stdout);
    assert_eq!(answers, ["3\n", "5\n"]);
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
    in_parallel(&shares, |(problems, edition)| compare_all("flags", problems, edition, |_, _| true));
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
