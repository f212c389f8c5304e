//! `bundle --fast`.

use crate::common::{answers, format, native, random_case, rescue, rng, run};
use crate::compiler::{bundle, check_in_every_edition, compile, editions, in_parallel};
use crate::inputs::compare;
use crate::problems::{self, Flags, flags};
use rescue::Format;

fn bundle_fast(problem: &Flags) -> String {
    bundle(&[flags("--fast"), problem.clone()].concat())
}

/// The problem's own code, and the library's.
fn split(source: &str) -> (&str, &str) {
    source.split_at(source.find("\n#[allow(dead_code)]\nmod solver {").unwrap())
}

#[test]
fn each_is_under_the_size_limit_and_the_rest_are_refused() {
    for preset in problems::presets() {
        let ran = rescue(&["bundle", "--fast", &preset[0]], "");
        if Format::from_flags(&preset).unwrap().is_plain() {
            let size = ran.stdout.len();
            assert!(ran.code == 0 && ran.stdout.is_ascii() && size < 48_000, "{preset:?}: {size} bytes");
        } else {
            assert!(
                ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains("plain problem"),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn it_holds_the_engines_as_they_stand() {
    let source = bundle_fast(&flags("")).replace('\t', "    ");
    assert!(source.contains(include_str!("../../src/search/fast/board.rs")));
    assert!(source.contains(include_str!("../../src/search/fast/windows/side.rs")));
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
    // Each copy of the library would take seconds to build, so they share one.
    let sources = Vec::from_iter(problems.iter().map(bundle_fast));
    let own_parts =
        Vec::from_iter(sources.iter().map(|source| format!("use crate::solver;\n{}", split(source).0)));
    let source = crate::compiler::joined(&own_parts) + split(&sources[0]).1;
    let program = compile("fast-flags", &source, &["--edition", edition]);
    for (index, flags) in problems.iter().enumerate() {
        compare(&mut rng(index as u64), flags, &program, &[&index.to_string()]);
    }
}
