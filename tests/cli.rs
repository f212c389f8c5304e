//! The built command, as a user calls it.

mod common;

use common::*;
use rescue::{Format, PRESETS};

const CASE: &str = "1\n2 3 4\nS*P\n...\n";

#[test]
fn every_sample_gives_its_answers_and_its_message() {
    for sample in samples() {
        let ran = rescue(&sample.flags, &sample.input);
        assert_eq!(ran.stdout, sample.stdout, "{}", sample.name);
        if sample.name.starts_with("ok/") {
            assert_eq!((ran.code, ran.stderr.as_str()), (0, ""), "{}", sample.name);
        } else {
            assert!(
                ran.code == 1 && ran.stderr.starts_with("error: ") && ran.stderr.contains(sample.message),
                "{ran:?}"
            );
            assert!(
                sample.error_line.is_empty() || ran.stderr.contains(&format!("line {}", sample.error_line)),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn flags_override_the_preset_wherever_they_stand() {
    for flags in
        [["--answer=moves", "--format", "matrix", "-"], ["-", "--format=matrix", "--answer", "moves"]]
    {
        assert_eq!(rescue(&flags, "2 2\n0 0\n0 0\n").stdout, "2\nDR\n");
    }
    assert_eq!(
        rescue(&["--found", "#{case} {moves}", "--answer", "path", "--order", "RDLU"], "2 2 9\nS.\n.P\n")
            .stdout,
        "#1 RD\n"
    );
}

#[test]
fn bad_usage_says_which_flags() {
    let refused: [(&[&str], &str); 19] = [
        (&["--wall", "."], "--open and --wall both use '.'"),
        (&["--limit", "5"], "--limit clashes"),
        (&["--spaced", "--packed"], "--spaced clashes with --packed"),
        (&["--format", "poj-3984", "--max-side", "4"], "--min-side 5 is above --max-side 4"),
        (&["--format", "lanqiao-2019", "--max-side", "40"], "--min-side 30x50 is above --max-side 40"),
        (&["--header", "size", "--min-side", "1x5", "--max-side", "4x9"], "allow no square"),
        (&["--max-side", "3x"], "--max-side takes"),
        (&["--min-side", "0x3"], "--min-side takes"),
        (&["--header", "size rows"], "'size' as well as"),
        (&["--header", "rows cols r1"], "both 'r1' and 'c1'"),
        (&["--failed", "{steps}"], "--failed cannot hold {steps}"),
        (&["--format", "matrix", "--promise", "walled"], "--promise walled clashes"),
        (&["--framing", "zeros", "--header", "cols"], "needs 'rows' or 'size'"),
        (&["--base", "1", "show"], "put 'show' before the flags"),
        (&["show", "testdata/bad/empty.in", "--svg", "./testdata/bad/empty.in"], "would overwrite the input"),
        (&["--order", "DDUL"], "--order takes"),
        (&["--format", "\x1b[2J"], r"no format is called '\u{1b}[2J'"),
        (&["--answer"], "--answer needs a value"),
        (&["--verbose"], "unknown flag '--verbose'"),
    ];
    for (flags, due) in refused {
        let ran = rescue(flags, CASE);
        assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(due), "{ran:?}");
    }
}

#[test]
fn every_command_has_help_with_an_example() {
    for command in ["-", "check", "validate", "show", "bundle", "formats"] {
        let ran = rescue(&[command, "--help"], "");
        assert!(ran.code == 0 && ran.stdout.contains("Example:"), "{ran:?}");
    }
    assert_eq!(rescue(&["--version"], "").stdout, concat!("rescue ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn the_format_flags_are_explained_once_and_every_help_points_there() {
    for command in [&[][..], &["check"], &["validate"], &["show"], &["bundle"]] {
        let help = rescue(&[command, &["--help"]].concat(), "").stdout;
        assert!(help.contains("`rescue help formats`") && !help.contains("--framing"), "{help}");
        assert_eq!(rescue(&[&["help"], command].concat(), "").stdout, help);
    }
    assert!(rescue(&["help", "formats"], "").stdout.contains("--framing"));
}

#[test]
fn a_mistaken_flag_points_to_the_help_that_explains_it() {
    for (flags, help) in
        [(["--order", "DDUL"], "rescue help formats"), (["show", "--case"], "rescue show --help")]
    {
        let ran = rescue(&flags, "");
        assert!(ran.stderr.ends_with(&format!("(see `{help}`)\n")), "{ran:?}");
    }
}

#[test]
fn a_mistaken_name_gets_advice_only_if_one_is_near() {
    let calls = [
        ("--format cses1193", "no format is called 'cses1193'; did you mean 'cses-1193'? ("),
        ("formats BOJ7576", "no format is called 'BOJ7576'; did you mean 'boj-7576'? ("),
        ("--format labyrinth", "no format is called 'labyrinth'; `rescue formats` lists them ("),
        ("--anwser moves", "unknown flag '--anwser'; did you mean '--answer'? ("),
        ("show -svg x", "unknown flag '-svg'; did you mean '--svg'? ("),
        ("-o x", "unknown flag '-o' ("),
        ("--hepl", "unknown flag '--hepl'; did you mean '--help'? ("),
        ("chek a.in a.out", "no command is called 'chek'; did you mean 'check'? ("),
        ("shwo --case 2", "no command is called 'shwo'; did you mean 'show'? ("),
        ("help bundel", "no command is called 'bundel'; did you mean 'bundle'? ("),
        ("help me", "no command is called 'me' ("),
        ("stress --budget 5 a.cpp", "'stress' is a command of rescue-gen: run `rescue-gen stress` ("),
        ("stress --help", "'stress' is a command of rescue-gen"),
        ("help suite", "'suite' is a command of rescue-gen"),
        ("--base 1 check a.in a.out", "put 'check' before the flags"),
    ];
    for (call, due) in calls {
        let ran = rescue(&Vec::from_iter(call.split(' ')), "");
        assert!(ran.code == 2 && ran.stderr.starts_with(&format!("error: {due}")), "{ran:?}");
    }
}

#[test]
fn a_missing_file_is_named() {
    let ran = rescue(&["no-such.in"], "");
    assert!(ran.code == 1 && ran.stderr.starts_with("error: cannot open no-such.in: "), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn printed_presets_can_be_pasted_into_a_shell() {
    for preset in PRESETS {
        let flags = rescue(&["formats", preset.name()], "").stdout;
        let words = run("sh", &["-c", &format!("printf '%s\\n' {flags}")], "").stdout;
        assert_eq!(Format::from_flags(words.lines()).unwrap(), format(&["--format", preset.name()]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_but_a_full_disk_and_no_memory_are_errors() {
    let shell = |script: &str| run("sh", &["-c", script, env!("CARGO_BIN_EXE_rescue")], CASE);
    let closed = shell(r#"yes "$(printf '1 2 1\nSP')" | { "$0"; echo "exit $?" >&2; } | head -1"#);
    assert!(closed.stdout == "YES\n" && closed.stderr.starts_with("exit 0\n"), "{closed:?}");
    let full = shell(r#""$0" > /dev/full"#);
    assert!(full.code == 1 && full.stderr.starts_with("error: cannot write stdout: No space"), "{full:?}");
    let starved = shell(r#"ulimit -v 60000; { echo 100000000 1 1; yes .; } | "$0""#);
    assert!(starved.code == 1 && starved.stderr.starts_with("error: out of memory"), "{starved:?}");
}

#[test]
fn check_exits_as_testlib_does() {
    let [input, right, wrong] = [("in", CASE), ("right", "YES\n"), ("wrong", "NO\n")].map(|(name, text)| {
        std::fs::write(scratch(name), text).unwrap();
        scratch(name)
    });
    let runs: [(&[&str], &str, i32, &str); 7] = [
        (&[&input, "-"], "YES", 0, "ok"),
        (&[&input, "-", &right], "NO", 1, "wrong answer: case 1 (input line 2): expected 'YES', found 'NO'"),
        (&[&input, "-"], "", 2, "wrong output format"),
        (&[&input, &right, &wrong], "", 3, "FAIL: ANSWER is wrong"),
        (&["-", &wrong], "2\n1 2 1\nSP\n", 3, "FAIL: line 3: 2 cases announced"),
        (&[&input], "", 3, "FAIL: check needs"),
        (
            &[&input, &right, "--answer", "path", "--point", "{r}{c}"],
            "",
            3,
            "FAIL: --point cannot be read back",
        ),
    ];
    for (args, stdin, code, start) in runs {
        let ran = rescue(&[&["check"], args].concat(), stdin);
        assert!(ran.code == code && ran.stderr.starts_with(start), "{ran:?}");
    }
    assert_eq!([CASE, "1\n1 2 1\nSP"].map(|input| rescue(&["validate"], input).code), [0, 3]);
}
