//! `check` and `validate`, called as a judge calls testlib's programs.

mod common;

use common::*;
use std::fs;

const CASE: &str = "1\n2 3 4\nS*P\n...\n";

/// An input, its right answer, a wrong one, and a path with no file.
fn files(test: &str) -> [String; 4] {
    let paths = ["in", "right", "wrong", "absent"].map(|name| scratch(&format!("{test}.{name}")));
    for (path, text) in paths.iter().zip([CASE, "YES\n", "NO\n"]) {
        fs::write(path, text).unwrap();
    }
    let _ = fs::remove_file(&paths[3]);
    paths
}

#[test]
fn the_verdict_goes_to_the_report_file_whatever_flags_come_along() {
    let ([input, right, wrong, absent], report) = (files("report"), scratch("report.txt"));
    let calls: [([&str; 3], i32, &str); 5] = [
        ([&input, &right, &right], 0, "ok"),
        ([&input, &wrong, &right], 1, "wrong answer"),
        ([&input, &absent, &right], 2, "wrong output format"),
        ([&input, &right, &wrong], 3, "FAIL"),
        ([&wrong, &right, &right], 3, "FAIL"),
    ];
    for (operands, code, start) in calls {
        for extras in [&[][..], &["-appes"], &["--testset", "tests", "-APPES", "--group", ""]] {
            fs::write(&report, "wrong answer: a stale one\n").unwrap();
            let ran = rescue(&[&["check"], &operands[..], &[&report], extras].concat(), "");
            let line = fs::read_to_string(&report).unwrap();
            assert!(ran.code == code && ran.stderr.is_empty(), "{ran:?}");
            assert!(line.starts_with(start) && line.lines().count() == 1, "{line}");
        }
    }
}

#[test]
fn a_missing_output_is_the_contestants_fault_unless_the_jury_has_one_too() {
    let [input, right, wrong, absent] = files("missing");
    let calls: [(&[&str], i32); 6] = [
        (&[&input, &absent], 2),
        (&["-", &absent], 2),
        (&[&input, &absent, &wrong], 3),
        (&[&wrong, &absent], 3),
        (&[&absent, &right], 3),
        (&[&input, &right, &absent], 3),
    ];
    for (operands, code) in calls {
        let ran = rescue(&[&["check"], operands].concat(), "0\n");
        let start = if code == 2 { "wrong output format: cannot open" } else { "FAIL" };
        assert!(ran.code == code && ran.stderr.starts_with(start), "{ran:?}");
    }
}

#[test]
fn a_report_never_replaces_what_is_checked_and_one_that_fails_is_no_verdict() {
    let [input, right, wrong, absent] = files("spared");
    for report in [&input, &right, &wrong, &format!("{absent}/report")] {
        assert_eq!(rescue(&["check", &input, &wrong, &right, report], "").code, 3);
    }
    assert_eq!(rescue(&["validate", &input, "--testOverviewLogFileName", &input], "").code, 3);
    assert_eq!([input, right, wrong].map(|path| fs::read_to_string(path).unwrap()), [CASE, "YES\n", "NO\n"]);
}

#[test]
fn a_report_replaces_only_an_empty_file_or_an_earlier_report() {
    let [input, right, _, report] = files("replaced");
    let olds = [("", 0), ("FAIL: why\n", 0), ("YES\n", 3), ("ok\n", 3), ("ok: 1\nok: 2\n", 3), (CASE, 3)];
    for (old, code) in olds {
        fs::write(&report, old).unwrap();
        assert_eq!(rescue(&["check", &input, &right, &right, &report], "").code, code, "{old}");
        assert_eq!(fs::read_to_string(&report).unwrap(), if code == 0 { "ok: 1 case\n" } else { old });
    }
}

#[test]
fn validate_takes_testlibs_flags_and_spares_the_files_that_they_name() {
    for flag in ["--testOverviewLogFileName", "--testMarkupFileName", "--testCaseFileName"] {
        let [_, right, _, log] = files("validate");
        let call = |log| ["validate", "--testset", "tests", "--group", "1", "--testCase", "1", flag, log];
        assert_eq!([CASE, "1\n"].map(|input| rescue(&call(&log), input).code), [0, 3]);
        assert_eq!(rescue(&call(&right), CASE).code, 3);
        assert_eq!([&log, &right].map(|path| fs::read_to_string(path).unwrap()), ["", "YES\n"]);
    }
}
