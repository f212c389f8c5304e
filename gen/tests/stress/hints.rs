//! Each cause gets its own hint, and no other's.

use crate::hunt::*;

fn hint(topic: &str, flags: &str, mistake: &str) -> Option<String> {
    let words = format!("--time-limit 60 {flags} -- '{}' {mistake}", solution(topic));
    let hunt = stress_among(&format!("hint-{mistake}"), &[], &words);
    hunt.expect(1, &[]);
    hunt.report.lines().find_map(|line| line.strip_prefix("hint: ")).map(Into::into)
}

#[track_caller]
fn expect(hint: Option<String>, part: &str) {
    assert!(hint.as_ref().is_some_and(|hint| hint.contains(part)), "{hint:?} lacks {part:?}");
}

#[test]
fn the_usual_mistakes_in_hero_in_maze_are_told_apart() {
    let hint = |mistake| hint("maze", "--format hero-in-maze", mistake);
    expect(hint("rows-first"), "passes when given 'rows cols limit'");
    expect(hint("wrap"), "does a row wrap round");
    expect(hint("stride"), "rows and columns mixed up");
    expect(hint("strict"), "only when the distance equals T");
    expect(hint("state"), "left over");
    expect(hint("one-case"), "stop after one case");
    expect(hint("freopen"), "reads nothing from stdin and prints nothing");
    expect(hint("output-to-file"), "does it write to a file");
    assert_eq!(hint("last-column"), None);
}

#[test]
fn a_full_stack_is_told_from_a_full_heap() {
    let hint = |flags, mistake| hint("maze", &format!("--format hero-in-maze {flags}"), mistake);
    expect(hint("--stack-limit 1", "deep"), "the stack of 1 MB overflows");
    expect(hint("--memory-limit 32", "endless"), "the stack of 32 MB overflows");
    let hoard =
        stress("hint-heap", "--budget 1 --memory-limit 32", &["sh", "-c", "cat; exec tail /dev/zero"]);
    hoard.expect(1, &["memory limit"]);
    assert!(!hoard.report.contains("hint"), "{}", hoard.report);
}

#[test]
fn layers_have_hints_too() {
    let hint = |mistake| hint("layers", "--format poj-2251", mistake);
    expect(hint("sides-in-another-order"), "passes when given 'cols rows layers'");
    expect(hint("layer-runs-on"), "in the next layer");
    assert_eq!(hint("no-way-back"), None);
}

#[test]
fn a_header_that_happens_to_pass_in_another_order_is_no_hint() {
    assert_eq!(hint("regions", "--format boj-1926 --moves 8", "eight-less-one"), None);
}
