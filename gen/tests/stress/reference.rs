//! `--reference`: another program's output is the right one.

use crate::hunt::*;

/// A question that `rescue` cannot answer: how many walls are there?
const WALLS: (&str, &str) = (
    "walls.c",
    "#include <stdio.h>
int main() {
    int walls = 0;
    for (int next; (next = getchar()) != EOF;) walls += next == '#';
    printf(\"walls:\\n%d\\n\", walls);
}",
);
const FLAGS: &str = "--format cses-1193 --max-side 9 --time-limit 60";

#[test]
fn other_spacing_is_no_difference() {
    let program = r#"sh -c 'printf " walls:\t%s \r\n\n" $(tr -cd \# | wc -c)'"#;
    stress_among("same-tokens", &[WALLS], &format!("{FLAGS} --budget 0.3 --reference walls.c -- {program}"))
        .expect(0, &["no failure found"]);
}

#[test]
fn the_report_and_the_saved_answer_rest_on_the_reference() {
    let lines_with_walls = r#"sh -c 'echo walls: $(grep -c "[#]")'"#;
    let hunt =
        stress_among("other-tokens", &[WALLS], &format!("{FLAGS} --reference walls.c -- {lines_with_walls}"));
    hunt.expect(1, &["token 2: the reference prints '2', and the program '1'", "the map:"]);
    assert!(!hunt.report.contains("route") && !hunt.report.contains("hint"), "{}", hunt.report);
    assert_eq!(hunt.saved("wrong-answer-1.in").matches(['#', '.']).count(), 2);
    assert_eq!(hunt.saved("wrong-answer-1.out"), "walls:\n2\n");
    assert!(hunt.repeat().contains("> walls: 1"));
}

#[test]
fn a_reference_that_fails_blames_nobody() {
    let failing = |source| {
        stress_among("bad-reference", &[("a.c", source)], &format!("{FLAGS} --reference a.c -- false"))
    };
    let hunt = failing("int main() { return 3; }");
    hunt.expect(2, &["the reference failed", "exit code 3", "saved: failures/reference-1.in"]);
    assert!(hunt.saved("reference-1.in").contains('A'));
    failing("int main() {}").expect(2, &["the reference failed", "reads nothing and prints nothing"]);
    failing("nonsense").expect(2, &["a.c does not compile"]);
    stress_among("no-reference", &[], "--reference ./absent -- false").expect(2, &["cannot start ./absent"]);
}
