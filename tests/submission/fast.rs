//! `bundle --fast`.

use crate::common::{answers, format, native, random_case, rescue, rng, run};
use crate::compiler::{bundle, check_in_every_edition, compile, editions, in_parallel};
use crate::inputs::compare;
use crate::problems::{self, Flags, flags};
use rescue::{Format, Question};
use std::collections::BTreeSet;

fn bundle_fast(problem: &Flags) -> String {
    bundle(&[flags("--fast"), problem.clone()].concat())
}

/// Fast submissions as one program, whose argument is the index of the one to run. Each copy of the library
/// would take seconds to build, so they share the one for `answer`.
fn joined(sources: &[String], answer: &str) -> String {
    let own_parts: Vec<String> = sources.iter().map(|source| split(source).0.into()).collect();
    // A submission keeps each function that it calls, even if that is only the text of an answer.
    let words =
        own_parts.iter().flat_map(|part| part.split(|symbol: char| !symbol.is_alphabetic() && symbol != '_'));
    let names: String = BTreeSet::from_iter(words).iter().map(|word| format!(".{word}()")).collect();
    let widest = bundle_fast(&flags(&format!("--answer {answer} --failed {names}")));
    crate::compiler::joined(&own_parts) + split(&widest).1
}

/// The problem's own code, and the library's.
fn split(source: &str) -> (&str, &str) {
    source.split_at(source.find("\n#[allow(dead_code,unused").unwrap())
}

#[test]
fn each_is_under_the_size_limit_and_the_rest_are_refused() {
    for preset in problems::presets() {
        let ran = rescue(&["bundle", "--fast", &preset[0]], "");
        if !Format::from_flags(&preset).unwrap().is_plain() {
            assert!(
                ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains("plain problem"),
                "{ran:?}"
            );
            continue;
        }
        let (size, library) = (ran.stdout.len(), split(&ran.stdout).1);
        assert!(ran.code == 0 && ran.stdout.is_ascii() && size < 128_000, "{preset:?}: {size} bytes");
        assert!(!library.contains("//") && !library.contains("(test)"), "{preset:?}");
        assert_eq!(ran.stderr, format!("note: {size} bytes is too long for Luogu, Codeforces and DMOJ\n"));
    }
}

#[test]
fn it_holds_no_engine_that_it_has_no_use_for() {
    let has = |answer: &str| {
        let source = bundle_fast(&flags(answer));
        ["flood", "retrace", "wave", "bfs"].map(|module| source.contains(&format!("mod {module}{{")))
    };
    assert_eq!(has("--answer verdict"), [true, false, false, false]);
    assert_eq!(has("--answer distance"), [false; 4]);
    assert_eq!(has("--answer moves"), [false, true, false, false]);
}

#[test]
fn it_builds_in_every_edition_and_solves_maps_of_every_size() {
    let mut rng = rng(1);
    let sizes = [(1, 70), (9, 9), (20, 30), (60, 62), (300, 200)].repeat(8);
    let input = native(&Vec::from_iter(sizes.iter().map(|&(rows, cols)| random_case(&mut rng, rows, cols))));
    in_parallel(&["verdict", "distance", "moves"], |answer| {
        let (name, source) = (format!("fast-{answer}"), bundle_fast(&flags(&format!("--answer {answer}"))));
        if *answer != "distance" {
            check_in_every_edition(&name, &source);
        }
        let ran = run(compile(&name, &source, &[]), &[], &input);
        let expected = answers(&format(&["--answer", answer]), input.as_bytes());
        assert_eq!((ran.code, (ran.stdout, None)), (0, expected), "{answer}: {}", ran.stderr);
    });
}

#[test]
fn every_plain_format_is_answered_as_the_library_does() {
    let [awkward, ..] = problems::awkward();
    let mut problems = [problems::presets(), problems::plain(&mut rng(2), 1), vec![awkward]].concat();
    problems.retain(|flags| Format::from_flags(flags).unwrap().is_plain());
    let edition = editions().pop().unwrap();
    in_parallel(&[true, false], |&is_route| {
        let asks =
            |flags: &&Flags| (Format::from_flags(*flags).unwrap().question() == Question::Route) == is_route;
        let problems: Vec<&Flags> = problems.iter().filter(asks).collect();
        let sources = Vec::from_iter(problems.iter().copied().map(bundle_fast));
        let source = joined(&sources, if is_route { "moves" } else { "verdict" });
        let program = compile(&format!("fast-flags-{is_route}"), &source, &["--edition", edition]);
        for (index, flags) in problems.iter().enumerate() {
            compare(&mut rng(index as u64), flags, &program, &[&index.to_string()]);
        }
    });
}
