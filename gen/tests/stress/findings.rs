//! What a hunt finds, shrinks and reports on the plain problem.

use crate::common::*;
use crate::hunt::*;
use std::fs;

#[test]
fn a_right_solution_with_other_routes_is_cleared() {
    let hunt = stress("right", "--budget 0.5", &[&SOLUTION]);
    hunt.expect(0, &["bounds: sides 1..40", "slowest run: ", "no failure found"]);
    assert!(!hunt.folder.join("failures").exists());
}

#[test]
fn an_off_by_one_is_shrunk_and_saved_beside_earlier_finds() {
    let hunt = stress("strict", "", &[&SOLUTION, "strict"]);
    hunt.expect(1, &["wrong answer: case 1"]);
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
    stress("wide", "", &[&SOLUTION, "wide"]).expect(1, &["on one map of 1 x 10"]);
    stress("walled", "--promise walled,reachable", &[&SOLUTION, "wide"]).expect(1, &["on one map of 3 x 11"]);
}

#[test]
fn a_bad_step_is_marked() {
    stress("backwards", "", &[&SOLUTION, "backwards"])
        .expect(1, &["step 1 enters a wall", "X at step 1", "[X]"]);
}

#[test]
fn a_crash_is_shrunk_too() {
    stress("crash", "", &[&SOLUTION, "crash"]).expect(1, &["crash: exit code 101", "on one map of 3 x 1"]);
}

#[test]
fn a_failure_that_does_not_repeat_is_told_as_that() {
    let program = ["sh", "-c", r#"mkdir once || exec "$0""#, &SOLUTION];
    stress("flaky", "--jobs 1", &program).expect(1, &["did not repeat"]);
}

#[test]
fn one_slow_map_among_many_is_found_by_halves_and_shown_alone() {
    let script = r#"head -n 1 /dev/stdin >> counts; exec "$0" stuck"#;
    let hunt = stress("stuck", "--jobs 1 --time-limit 0.2", &["sh", "-c", script, &SOLUTION]);
    hunt.expect(1, &["time limit", "on one map of"]);
    assert!(hunt.saved("time-limit-1.in").replace('\n', "").ends_with("S*.P"));
    assert_eq!(hunt.line("hint: "), None);

    let counts = fs::read_to_string(hunt.folder.join("counts")).unwrap();
    let mut counts: Vec<usize> = counts.lines().map(|count| count.parse().unwrap()).collect();
    counts.dedup();
    let first_drop = counts.windows(2).find(|pair| pair[1] < pair[0]).unwrap();
    assert_eq!(first_drop[1], first_drop[0] / 2, "{counts:?}");
}

#[test]
fn the_repeat_line_is_the_users_own_command_on_the_saved_input() {
    let hunt = stress("repeat", "--out 'my finds'", &[&SOLUTION, "strict"]);
    let flags = "--input 'my finds/wrong-answer-1.in' --answer moves --max-side 40 --time-limit 60 --";
    hunt.expect(1, &[&format!("rescue-gen stress {flags} "), "solution strict\n"]);
    hunt.repeat().expect(1, &["wrong answer: case 1", "the right answer, 1 step"]);
    assert_eq!(names_in(&hunt.folder.join("my finds")).len(), 2);
    assert!(!hunt.folder.join("failures").exists());
}

#[test]
fn a_given_input_is_run_as_it_is_and_a_bad_one_blames_nobody() {
    let same_bytes = ["sh", "-c", r#"cmp one.in /dev/stdin >&2 && exec "$0""#, &SOLUTION];
    run_once(r"printf '1\r\n1  2  1\r\nSP' > one.in", "given", "", &same_bytes).expect(0, &["passed, in "]);
    run_once("echo 1 2 2 9 S > one.in", "given", "", &["false"]).expect(2, &["error: "]);
    run_once("rm one.in", "given", "", &["false"]).expect(2, &["cannot open one.in"]);
}
