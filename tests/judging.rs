//! The checker and the validator.

mod common;

use common::*;
use rescue::{Breach, Case, Cell, Checker, DEFAULT_ORDER, Grid, Promise, Solver};

const ROOM: &str = "1\n2 3 9\nS..\n*.P\n";

/// The exit code and the reason.
fn check(flags: &[&str], input: &str, output: &str) -> (u8, String) {
    let [verdict] =
        Checker::new(&format(flags)).unwrap().check(input.as_bytes(), [output.as_bytes()]).unwrap();
    verdict.map_or_else(
        |rejection| (1 + u8::from(rejection.malformed), rejection.reason),
        |_| (0, String::new()),
    )
}

#[test]
fn moves_are_replayed() {
    let outputs = [
        ("3\nRDR\n", 0, ""),
        ("\u{feff}  3 \r\n\r\n\tRRD", 0, ""),
        ("3 DRR", 1, "step 1 enters a wall at row 1, column 0"),
        ("3 RUR", 1, "step 2 leaves the map at row -1, column 1"),
        ("3 RLRRD", 1, "the route takes 5 steps, but the shortest takes 3"),
        ("3 RD", 1, "step 3, from row 1, column 1: expected D, R, U or L"),
        ("3 R DR", 1, "step 2"),
        ("3 RDRL", 1, "expected 'RDR', found 'RDRL'"),
        ("3 rdr", 1, "found 'rdr'"),
        ("03 RDR", 1, "expected '3', found '03'"),
        ("3RDR", 1, "expected a space or a line break after '3', found '3RDR'"),
        ("3", 2, "found the end of the output"),
        ("3 RDR 0", 2, "expected the end of the output, found '0'"),
    ];
    for (output, code, reason) in outputs {
        let verdict = check(&["--answer", "moves"], ROOM, output);
        assert!(verdict.0 == code && verdict.1.contains(reason), "{output:?}: {verdict:?}");
    }
}

#[test]
fn paths_are_replayed() {
    let outputs = [
        ("1 1 1 2 1 3 2 3", 0, ""),
        ("1 2 1 3 2 3", 1, "expected a route from column 1, found column 2"),
        ("-1", 1, "expected a route from row 1, found row -1"),
        ("1 1 9", 1, "expected a cell next to row 1"),
        ("1 1 1 2 2 3", 1, "row 2, column 3 is not a neighbour"),
        ("1 1 1 2 1 +3 2 3", 1, "expected a number"),
        ("1 1 1 2 1 4294967299 2 3", 1, "found column 4294967299"),
        ("1 1 1 2 1 3", 2, "the end of the output"),
    ];
    for (output, code, reason) in outputs {
        let verdict =
            check(&["--found", "{path}", "--point", "{r} {c}", "--join", r"\n", "--base", "1"], ROOM, output);
        assert!(verdict.0 == code && verdict.1.contains(reason), "{output:?}: {verdict:?}");
    }
}

#[test]
fn an_order_demands_its_route() {
    let flags = ["--found", "{moves}", "--order", "DRUL"];
    assert_eq!(check(&flags, ROOM, "RDR").0, 0);
    assert_eq!(
        check(&flags, ROOM, "RRD"),
        (1, "step 2 goes Right, but the first route in the required order goes Down".into())
    );
}

#[test]
fn a_route_printed_twice_must_be_one_route() {
    let flags = ["--found", "{moves} {path}", "--point", "{r},{c}", "--join", ";"];
    assert_eq!(
        ["RRD 0,0;0,1;0,2;1,2", "RDR 0,0;0,1;0,2;1,2"].map(|output| check(&flags, ROOM, output).0),
        [0, 1]
    );
}

#[test]
fn a_route_of_no_steps_is_no_token() {
    assert_eq!(check(&["--format", "matrix", "--answer", "moves"], "1 1\n0\n1 2\n0 0\n", "0 1 R").0, 0);
}

#[test]
fn an_endless_route_is_cut_short() {
    let verdict = check(&["--found", "{moves}"], ROOM, &"RL".repeat(1_000_000));
    assert_eq!(verdict, (1, "the route is far longer than the shortest, 3".into()));
}

#[test]
fn only_the_strict_layout_within_the_rules_is_valid() {
    let inputs: [(&[&str], &str, &str); 27] = [
        (&[], ROOM, ""),
        (&["--wall", "*#", "--header", "_ rows cols"], "1\n-4 2 2\nS#\n*P\n", ""),
        (&["--format", "hero-in-maze"], "2 1 1\nSP\n0 0 0\n", ""),
        (&["--header", "", "--spaced"], "S P\n\nS . P\n", ""),
        (&["--format", "hero-in-maze"], "2 1 1\nSP\n", "found the end of the file, expected '0'"),
        (&[], "1 2 1\nSP\n", "the number of cases must come first"),
        (&[], "1\n1 2 1\nSP", "line 3, column 3: found the end of the file, expected a line feed"),
        (&[], "1\n1 2 1\nSP\n\n", "line 4, column 1: found a line feed, expected the end of the file"),
        (&[], "1\r\n1 2 1\r\nSP\r\n", "line 1, column 2: found a carriage return"),
        (&[], "1\n1 2 01\nSP\n", "line 2, column 5: found '0', expected '1'"),
        (&[], "1\n1 2 1\nsP\n", "found 's', expected 'S'"),
        (&[], "1\n1 2 1\nS P\n", "found a space"),
        (&[], "1\n1 2 -1\nSP\n", "T is -1, outside 0..2000000000"),
        (&["--max-side", "2"], ROOM, "a side of 3 is outside 1..2"),
        (&["--max-cases", "1"], "2\n1 2 1\nSP\n1 2 1\nSP\n", "case 2, line 4: a file holds at most 1 case"),
        (&["--promise", "reachable"], "1\n1 3 0\nS.P\n", ""),
        (&["--promise", "reachable"], "1\n1 3 9\nS*P\n", "there is none"),
        (&["--promise", "unique"], ROOM, "there are several"),
        (&["--promise", "unique"], "1\n2 2 9\nSP\n..\n", ""),
        (&["--promise", "one-route"], "1\n2 2 9\nSP\n..\n", "there is a second"),
        (&["--promise", "one-route"], "1\n2 4 9\nSP..\n**..\n", ""),
        (&["--format", "matrix", "--promise", "distinct"], "1\n1 1\n0\n", "the start is the goal"),
        (&["--min-side", "2x3", "--max-side", "2x3"], ROOM, ""),
        (&["--max-side", "3x2"], ROOM, "a side of 3 is outside 1..2"),
        (&["--min-side", "3x2"], ROOM, "a side of 2 is outside 3.."),
        (&["--promise", "walled"], ROOM, "row 1, column 1 is open"),
        (&["--format", "matrix"], "1\n1 2\n0 1\n", "the start or the goal is a wall"),
    ];
    for (flags, input, due) in inputs {
        let message =
            rescue::validate(&format(flags), input.as_bytes()).err().map(|invalid| invalid.to_string());
        assert!(
            message.as_ref().map_or(due.is_empty(), |message| !due.is_empty() && message.contains(due)),
            "{input:?}: {message:?}"
        );
    }
}

/// The routes that visit no cell twice and begin with `so_far`.
fn count_routes(case: &Case, so_far: &[Cell]) -> usize {
    let at = so_far[so_far.len() - 1];
    let onward = DEFAULT_ORDER.map(|towards| at.step(towards)).into_iter();
    let onward = onward.filter(|next| case.grid.is_open(*next) && !so_far.contains(next));
    if at == case.goal { 1 } else { onward.map(|next| count_routes(case, &[so_far, &[next]].concat())).sum() }
}

#[test]
fn one_route_is_kept_exactly_when_there_is_no_second_on_every_small_map() {
    let format = format(&["--header", "rows cols r1 c1 r2 c2", "--promise", "one-route"]);
    let mut solver = Solver::new();
    for walls in 0..1 << 12 {
        let grid = Grid::from_fn(3, 4, |cell| walls >> (cell.row * 4 + cell.col) & 1 == 0);
        let open = || (0..12).map(|place| Cell::new(place / 4, place % 4)).filter(|&cell| grid.is_open(cell));
        for (start, goal) in open().flat_map(|start| open().map(move |goal| (start, goal))) {
            let case = Case::new(grid.clone(), start, goal);
            let due = (count_routes(&case, &[start]) > 1).then_some(Breach::Promise(Promise::OneRoute));
            assert_eq!(rescue::breach(&format, &case, &mut solver), due, "{:?}", rows(&case));
        }
    }
}

#[test]
fn a_file_of_several_nowcoder_cases_is_still_answered_and_checked() {
    let (flags, input) = (["--format", "nowcoder-hj43"], "2 2\n0 1\n0 0\n".repeat(2));
    let due = "(0,0)\n(1,0)\n(1,1)\n".repeat(2);
    assert_eq!(answers(&format(&flags), input.as_bytes()), (due.clone(), None));
    assert_eq!(check(&flags, &input, &due).0, 0);
}
