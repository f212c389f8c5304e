//! Each way to fail is told from the others, on one run.

use crate::hunt::*;

#[test]
fn a_crash_counts_even_after_right_answers() {
    run_once("", "late-crash", "", &["sh", "-c", r#""$0"; exit 7"#, &SOLUTION])
        .expect(1, &["crash: exit code 7"]);
}

#[test]
fn a_signal_is_named_and_stderr_stays_text() {
    run_once("", "signal", "", &["sh", "-c", r"printf 'oops\033[2J' >&2; kill -SEGV $$"])
        .expect(1, &["signal 11", r"oops\u{1b}[2J"]);
}

#[test]
fn endless_output_is_stopped() {
    run_once("", "flood", "", &["yes"]).expect(1, &["endless output"]);
}

#[test]
fn a_busy_program_and_a_sleeping_one_both_exceed_the_time_limit() {
    let hunt = |script| run_once("", "slow", "--time-limit 0.05", &["sh", "-c", script]);
    hunt("while :; do :; done").expect(1, &["time limit: more than 0.05 s of CPU time"]);
    hunt("while :; do :; done & wait").expect(1, &["time limit: more than 0.05 s of CPU time"]);
    hunt("exec sleep 600").expect(1, &["time limit: it sleeps or waits"]);
}

#[test]
fn memory_counts_in_any_process_of_the_program_once_it_is_used() {
    let hunt = |script| run_once("", "hoard", "--memory-limit 30", &["sh", "-c", script, &SOLUTION]);
    // Neither of these ends by itself.
    hunt(r#"exec "$0" hoard"#).expect(1, &["memory limit"]);
    hunt(r#""$0" hoard; true"#).expect(1, &["memory limit"]);
    hunt(r#"exec "$0" reserve"#).expect(0, &["passed"]);
}

#[test]
fn a_program_that_cannot_start_gets_no_verdict() {
    run_once("", "absent", "", &["./no-such-program"]).expect(2, &["error: cannot start ./no-such-program"]);
    run_once("", "absent", "", &["one.in"]).expect(2, &["write ./one.in"]);
}
