//! The one-file submission, compiled and run. `RESCUE_RUSTC` names another compiler to try.

mod common;

use common::*;
use rescue::PRESETS;

fn bundle(flags: &[&str]) -> String {
    rescue(&[&["bundle"], flags].concat(), "").stdout
}

fn rustc(args: &[&str], source: &str) -> Ran {
    run(std::env::var("RESCUE_RUSTC").unwrap_or("rustc".into()), args, source)
}

fn compile(name: &str, flags: &[&str], options: &[&str]) -> String {
    let ran = rustc(&[&["-", "-o", &scratch(name)], options].concat(), &bundle(flags));
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""), "{name}");
    scratch(name)
}

#[test]
fn the_committed_one_is_current() {
    let is_current = bundle(&[]) == include_str!("../docs/submission.rs");
    assert!(is_current, "run: cargo run -- bundle > docs/submission.rs");
}

#[test]
fn every_preset_is_ascii_and_under_the_size_limit() {
    for preset in PRESETS {
        let source = bundle(&["--format", preset.name]);
        assert!(
            source.is_ascii() && (10_000..64_000).contains(&source.len()),
            "{}: {} bytes",
            preset.name,
            source.len()
        );
    }
}

#[test]
fn it_builds_without_warnings_in_every_edition() {
    let has_2024 = rustc(&["--edition", "2024", "--print", "sysroot"], "").code == 0;
    for edition in ["2015", "2018", "2021"].into_iter().chain(has_2024.then_some("2024")) {
        compile(edition, &["--format", "luogu-p1746"], &["--edition", edition, "--emit=metadata"]);
    }
}

#[test]
fn it_answers_as_the_naive_search_does_and_ignores_what_follows() {
    let program = compile("moves", &["--answer", "moves"], &["-O"]);
    let mut rng = rng(1);
    let sizes =
        [(1, 70), (9, 9), (20, 30), (60, 90), (300, 200)].repeat(20).into_iter().chain([(1100, 1000); 3]);
    let cases: Vec<_> = sizes.map(|(rows, cols)| random_case(&mut rng, rows, cols)).collect();
    let ran = run(&program, &[], native(&cases) + "\x1a whatever follows");
    assert!(
        ran.code == 0 && ran.stdout == cases.iter().map(naive_answer).collect::<String>(),
        "{}",
        ran.stderr
    );
    let ran = run(&program, &[], "2\n1 2 1\nSP\n1 2 1\nS#\n");
    assert!(ran.code == 1 && ran.stdout == "1\nR\n" && ran.stderr.contains("line 5"), "{ran:?}");
}

#[test]
fn text_in_flags_stays_text() {
    let text = "\"); panic!(\"{} */ // \\ \\\" é ✓ \r\t pub mod x;";
    let flags =
        ["--found", &format!("{text}{{path}}"), "--join", text, "--wall", "'\\\"", "--point", "{r}\"{c}"];
    let ran = run(compile("text", &flags, &[]), &[], "1\n2 3 9\nSP'\n\\\".\n");
    assert_eq!(ran.stdout, format!("{text}0\"0{text}0\"1\n"));
}
