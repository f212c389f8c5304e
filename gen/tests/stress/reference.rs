//! `--reference`: another program's output is the right one.

use crate::hunt::*;

const FLAGS: &str = "--format cses-1193 --max-side 9 --time-limit 60";

fn against_walls(name: &str, words: &str) -> Hunt {
    stress_among(name, &[], &format!("{FLAGS} --reference '{PROGRAMS}/walls.sh' {words}"))
}

#[test]
fn other_spacing_is_no_difference() {
    let program = r#"sh -c 'printf "\357\273\277 walls:\t%s \r\n\n" $(tr -cd \# | wc -c)'"#;
    against_walls("same-tokens", &format!("--budget 0.1 -- {program}")).expect(0, &["no failure found"]);
}

#[test]
fn the_report_and_the_saved_answer_rest_on_the_reference() {
    let hunt = against_walls("other-tokens", r#"-- sh -c 'echo walls: $(grep -c "[#]")'"#);
    let difference = "token 2: the reference prints '2', and the program '1'";
    hunt.expect(1, &[difference, "the map:"]);
    assert!(!hunt.report.contains("route") && !hunt.report.contains("hint"), "{}", hunt.report);
    assert_eq!(hunt.saved("wrong-answer-1.in").matches(['#', '.']).count(), 2);
    assert_eq!(hunt.saved("wrong-answer-1.out"), "walls:\n2\n");
    hunt.repeat().expect(1, &[difference]);
}

#[test]
fn a_late_difference_is_shown_from_its_line() {
    let setting = "(echo 12; for case in $(seq 12); do echo 1 2 $case; echo SP; done) > one.in";
    let hunt = run_once(setting, "late", "--reference cat", &["sed", "s/^1 2 11$/1 2 eleven/"]);
    hunt.expect(1, &["token 44: the reference prints '11', and the program 'eleven'", "got, from there:"]);
    let first_lines = hunt.line("12 ").unwrap().split_whitespace().collect::<Vec<_>>();
    assert_eq!(first_lines, ["1", "2", "11", "1", "2", "eleven"]);
}

#[test]
fn a_reference_that_fails_blames_nobody() {
    let failing =
        |reference| stress_among("bad-reference", &[], &format!("{FLAGS} --reference {reference} -- false"));
    let hunt = failing("false");
    hunt.expect(2, &["the reference failed", "exit code 1", "saved: failures/reference-1.in"]);
    assert!(hunt.saved("reference-1.in").contains('A'));
    failing("true").expect(2, &["the reference failed", "reads nothing and prints nothing"]);
    failing("./absent").expect(2, &["cannot start ./absent"]);
    run_once("", "bad-reference", "--reference false", &["false"]).expect(2, &["the reference failed"]);
}
