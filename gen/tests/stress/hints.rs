//! Each cause gets its own hint, and no other's.

use crate::hunt::*;

fn mistaken(flags: &str, mistake: &str) -> Hunt {
    stress(&format!("hint-{mistake}"), flags, &[&SOLUTION, mistake])
}

#[test]
fn a_header_that_is_read_in_another_order_is_named() {
    mistaken("", "cols-first").expect(1, &["hint: it passes when the input gives 'cols' before 'rows'"]);
}

#[test]
fn a_failure_that_needs_the_case_before_keeps_it() {
    for mistake in ["state", "one-case"] {
        mistaken("", mistake).expect(1, &["on 2 maps", "hint: map 2 passes alone"]);
    }
}

#[test]
fn files_in_place_of_stdin_or_stdout_are_noticed() {
    let hunt = |script| stress("hint-files", "", &["sh", "-c", script, &SOLUTION]);
    hunt(r#""$0" > output.txt"#).expect(1, &["hint: it prints nothing, whatever the input"]);
    hunt("echo -1").expect(1, &["hint: it reads nothing from stdin, whatever the input"]);
}

#[test]
fn a_full_stack_is_told_from_a_full_heap() {
    mistaken("--stack-limit 4", "deep")
        .expect(1, &["with 4 MB of stack", "hint: the stack of 4 MB overflows"]);
    mistaken("--memory-limit 32", "endless").expect(1, &["hint: the stack of 32 MB overflows"]);
    let hoard = mistaken("--memory-limit 32", "hoard");
    hoard.expect(1, &["memory limit"]);
    assert_eq!(hoard.line("hint: "), None);
}

#[test]
fn what_the_picture_shows_gets_no_hint() {
    for mistake in ["strict", "backwards"] {
        let hunt = mistaken("", mistake);
        hunt.expect(1, &["wrong answer"]);
        assert_eq!(hunt.line("hint: "), None);
    }
}

#[test]
fn an_input_whose_shrinking_was_cut_short_gets_no_hint_and_no_map_is_blamed() {
    // It crashes on any file of several cases, and from its fourth run on it outlasts the budget on those.
    let script = r#"read count < /dev/stdin; [ $count = 1 ] && exec "$0"
        echo >> runs; [ $(wc -l < runs) -gt 3 ] && sleep 600; exit 1"#;
    let hunt = stress("cut-short", "--jobs 1 --budget 0.5", &["sh", "-c", script, &SOLUTION]);
    hunt.expect(1, &["crash", "cells in total", "shrinking ran out of time"]);
    assert!(!hunt.report.contains("hint") && !hunt.report.contains("is drawn"), "{}", hunt.report);
}

#[test]
#[ignore = "needs g++"]
fn a_header_that_happens_to_pass_in_another_order_is_no_hint() {
    let words =
        format!("--time-limit 60 --format boj-1926 --moves 8 -- '{}' eight-less-one", solution("regions"));
    let hunt = stress_among("hint-by-luck", &[], &words);
    hunt.expect(1, &["wrong answer"]);
    assert_eq!(hunt.line("hint: "), None);
}
