//! What a hunt finds, shrinks and reports on the plain problem.

use crate::hunt::*;
use std::fs;

#[test]
fn a_right_solution_with_other_routes_is_cleared() {
    let hunt = stress("right", "--budget 2", &[&SOLUTION]);
    hunt.expect(0, &["bounds: sides 1..40", "worst memory", "no failure found"]);
    assert!(!hunt.folder.join("failures").exists());
}

#[test]
fn an_off_by_one_is_shrunk_explained_and_saved_beside_earlier_finds() {
    let hunt = stress("strict", "", &[&SOLUTION, "strict"]);
    hunt.expect(
        1,
        &["wrong answer: case 1", "only when the distance equals T", "| rescue check --answer moves"],
    );
    assert!(
        ["1\n1 2 1\n", "1\n2 1 1\n"].iter().any(|start| hunt.saved("wrong-answer-1.in").starts_with(start))
    );
    fs::write(hunt.folder.join("failures/wrong-answer-1.out"), "mine").unwrap();
    stress_command(&hunt.folder, "", "", &[&SOLUTION, "strict"]).output().unwrap();
    assert_eq!(
        (hunt.saved("wrong-answer-1.out").as_str(), hunt.saved("wrong-answer-2.out").len()),
        ("mine", 4)
    );
}

#[test]
fn a_failure_on_wide_maps_shrinks_to_one_row_or_to_the_least_allowed() {
    stress("wide", "", &[&SOLUTION, "wide"]).expect(1, &["on one map of 1 x 18"]);
    stress("walled", "--promise walled,reachable", &[&SOLUTION, "wide"]).expect(1, &["on one map of 3 x 19"]);
}

#[test]
fn a_failure_that_needs_the_case_before_keeps_it() {
    stress("state", "", &[&SOLUTION, "state"])
        .expect(1, &["on 2 maps", "passes alone, and fails after the case before"]);
}

#[test]
fn a_bad_step_is_marked() {
    stress("backwards", "", &[&SOLUTION, "backwards"])
        .expect(1, &["step 1 enters a wall", "X at step 1", " X"]);
}

#[test]
fn each_kind_of_failure_is_told_apart() {
    stress("crash", "", &[&SOLUTION, "crash"]).expect(1, &["crash: exit code 101", "on one map of 3 x 1"]);
    stress("signal", "", &["sh", "-c", r"printf 'oops\033[2J' >&2; kill -SEGV $$"])
        .expect(1, &["signal 11", r"oops\u{1b}[2J"]);
    stress("flood", "--budget 1", &["yes"]).expect(1, &["endless output"]);
    stress("spin", "--budget 1 --time-limit 0.1", &["sh", "-c", "while :; do :; done"])
        .expect(1, &["time limit"]);
    stress("hoard", "--budget 1 --memory-limit 30", &["tail", "/dev/zero"]).expect(1, &["memory limit"]);
    stress("absent", "", &["./no-such-program"]).expect(2, &["cannot start ./no-such-program"]);
}

#[test]
fn a_failure_that_does_not_repeat_is_told_as_that() {
    let program = ["sh", "-c", r#"mkdir once || exec "$0""#, &SOLUTION];
    stress("flaky", "--jobs 1", &program).expect(1, &["did not repeat"]);
}

#[test]
fn one_slow_map_among_many_is_shown_alone() {
    let hunt = stress("stuck", "--jobs 1 --time-limit 0.2", &[&SOLUTION, "stuck"]);
    hunt.expect(1, &["time limit", "on one map of"]);
    assert_eq!(hunt.saved("time-limit-1.in").replace('\n', "").matches("S*.P").count(), 1);
    assert!(!hunt.report.contains("hint"), "{}", hunt.report);
}
