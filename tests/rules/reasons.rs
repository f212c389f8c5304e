//! What the checker says of a wrong output under each rule.

use crate::{check, format_from, read_all};
use rescue::Checker;

/// Each output is accepted if its reason is empty, and otherwise rejected for just that reason.
fn assert_reasons(flags: &str, input: &str, outputs: &[(&str, &str)]) {
    for (output, due) in outputs {
        let reason = check(&format_from(flags), input, output).err().map(|rejection| rejection.reason);
        assert_eq!(reason.unwrap_or_default(), *due, "{flags}: {output:?}");
    }
}

#[test]
fn fire_is_named_with_its_time() {
    let outputs = [
        ("YES 2 LL", ""),
        ("YES 4 LRLL", "step 2 enters row 1, column 2, which burns from time 2"),
        ("YES 1 R", "step 1 enters row 1, column 3, which burns from time 1"),
        ("YES 3 LL", "the route takes 2 steps, but its stated length is 3"),
        ("YES -2 LL", "expected the length of a route, found '-2'"),
        ("NO", "expected 'YES', found 'NO'"),
    ];
    assert_reasons("--format cses-1194", "3 5\n#####\n..A.M\n#####\n", &outputs);
    let reason = "expected 'NO', found 'YES'; step 1 enters row 1, column 2, which burns from time 1";
    assert_reasons("--format cses-1194", "3 4\n##M#\n#A..\n####\n", &[("YES 2 RR", reason)]);
}

#[test]
fn any_route_may_pass_a_goal_but_not_the_limit() {
    let outputs = [
        ("3 RLR", ""),
        ("3 RRL", ""),
        ("5 RRLLR", "the route takes 5 steps, which is more than T = 4"),
        (
            "2 RR",
            "step 3, from row 0, column 2: expected D, R, U or L on the way to the goal, found nothing more after 'RR'",
        ),
    ];
    assert_reasons("--answer moves --accept any", "1 3 4\nSP.\n", &outputs);
    let outputs = [("RRL 4", ""), ("R 2", ""), ("RRL 2", "expected '4', found '2'")];
    assert_reasons("--found {moves}~{cells} --accept any", "1 3 4\nSP.\n", &outputs);
    assert_reasons("--answer distance --accept any", "1 3 4\nSP.\n", &[("3", "expected '1', found '3'")]);
    assert!(Checker::new(&format_from("--found {steps}{moves}{cells} --accept any")).is_err());
}

#[test]
fn costs_are_added_up_and_free_loops_are_free() {
    let outputs = [
        ("2 DRRU", ""),
        ("2 DRRUDU", ""),
        ("2 RR", "the route costs 5, but the cheapest costs 2"),
        (
            "2 DRRUL",
            "step 6, from row 0, column 1: expected D, R, U or L on the way to the goal, found nothing more after 'DRRUL'",
        ),
    ];
    assert_reasons("--answer moves --open .ox --cost x=5~o=0~P=0~.=2", "2 3 9\nSxP\n.oo\n", &outputs);
}

#[test]
fn breaks_starts_and_knights_are_held_to_their_rules() {
    let reason =
        "expected '5', found '3'; step 2 enters a wall at row 0, column 2, with 1 break already used";
    assert_reasons("--answer moves --breaks 1", "2 4 9\nS**P\n.*..\n", &[("5 DRRRU", ""), ("3 RRR", reason)]);
    let outputs = [
        ("1 (0,3) -> (0,2)", ""),
        ("1 (0,0) -> (0,1) -> (0,2)", "the route takes 2 steps, but the shortest takes 1"),
        ("1 (0,1) -> (0,2)", "the route begins at row 0, column 1, which is not a start"),
        ("1 (-1,2) -> (0,2)", "the route begins at row -1, column 2, which is off the map"),
    ];
    assert_reasons("--answer path --starts S", "1 4 9\nS.PS\n", &outputs);
    let reason = "step 1, from row 0, column 0: row 1, column 1 is not a knight's move away";
    assert_reasons(
        "--answer path --moves knight",
        "2 3 9\nS**\n**P\n",
        &[("1 (0,0) -> (1,2)", ""), ("1 (0,0) -> (1,1)", reason)],
    );
}

#[test]
fn a_door_needs_its_own_key_and_takes_no_break() {
    let outputs = [
        ("7 LLRRRRR", ""),
        ("3 RRR", "expected '7', found '3'; step 2 enters a door at row 0, column 4 without its key"),
    ];
    assert_reasons("--answer moves --keys ab --doors AB --breaks 1", "1 6 9\na.SbAP\n", &outputs);
}

#[test]
fn turns_are_added_up_from_the_facing() {
    let outputs = [("7 RD", ""), ("7 DR", "the route costs 12, but the cheapest costs 7")];
    assert_reasons("--answer moves --turn 5 --facing R", "2 2 99\nS.\n.P\n", &outputs);
    assert_reasons("--answer moves --turn 5", "2 2 99\nS.\n.P\n", &[("7 RD", ""), ("7 DR", "")]);
}

#[test]
fn a_jump_goes_to_a_portal_of_the_same_kind() {
    let flags = "--found {path} --point {r},{c} --join > --portals ab";
    let no_twin = |col: usize| {
        format!(
            "step 2, from row 0, column 1: row 0, column {col} is not a neighbour, and not another portal of the same kind"
        )
    };
    let outputs = [
        ("0,0>0,1>0,3>0,4", ""),
        ("0,0>0,1>0,5>0,4", &no_twin(5)),
        ("0,0>0,1>0,1>0,3>0,4", &no_twin(1)),
        ("0,0>0,1>0,9>0,4", &no_twin(9)),
    ];
    assert_reasons(flags, "1 6 9\nSa*aPb\n", &outputs);
}

#[test]
fn a_route_that_is_printed_twice_makes_the_same_jumps() {
    let flags = "--found {path}~{path} --point {r},{c} --join > --portals a --accept any --framing one";
    let outputs = [
        ("0,0>0,1>0,4>0,6>0,5 0,0>0,1>0,4>0,6>0,5", ""),
        (
            "0,0>0,1>0,4>0,5 0,0>0,1>0,6>0,5",
            "step 2 jumps to row 0, column 6, but the route printed before jumps to row 0, column 4",
        ),
        (
            "0,0>0,1>0,4>0,6>0,5 0,0>0,1>0,4>0,5",
            "step 3 goes Right, but the route printed before jumps to row 0, column 6",
        ),
    ];
    assert_reasons(flags, "1 7 9\nSa**aPa\n", &outputs);
}

#[test]
fn a_short_route_has_no_more_steps_than_cells_unless_it_is_a_best_one() {
    let flags = "--answer moves --accept short --keys a --doors A";
    let too_long = |cells: usize| format!("the route takes more steps than the map's {cells} cells");
    assert_reasons(flags, "1 3 9\nSP.\n", &[("3 RRL", ""), ("5 RRLRL", &too_long(3))]);
    assert_reasons(flags, "1 6 9\na.S.AP\n", &[("7 LLRRRRR", ""), ("9 RLLLRRRRR", &too_long(6))]);
}

#[test]
fn with_costs_the_bad_step_of_a_long_route_is_the_first_too_many() {
    let format = format_from("--answer moves --accept short --cost .=2");
    let case = &read_all(&format, b"1 3 99\nS.P\n")[0];
    let bad_step =
        |answer: &[u8]| Checker::new(&format).unwrap().printed_route(case, answer).unwrap().bad_step();
    assert_eq!([bad_step(b"3 RR"), bad_step(b"9 RLRLRR")], [None, Some(4)]);
}

#[test]
fn a_strict_limit_and_an_exit_are_kept() {
    let outputs = [("1 R", ""), ("3 RRL", "the route takes 3 steps, which is not less than T = 3")];
    assert_reasons("--answer moves --accept any --strict", "1 3 3\nSP.\n", &outputs);
    let outputs = [
        ("1 R", ""),
        (
            "2 RL",
            "step 3, from row 0, column 0: expected D, R, U or L on the way to the goal, found nothing more after 'RL'",
        ),
    ];
    assert_reasons("--answer moves --accept any --goal exit", "1 2 9\nS.\n", &outputs);
}

#[test]
fn a_wrong_entry_is_named() {
    let outputs = [
        ("0 -1 -1\n1 2 -1", ""),
        ("0 -1 -1\n1 23 -1", "row 2, column 2: expected '2', found '23'"),
        ("0 0 -1\n1 2 -1", "row 1, column 2, a wall: expected '-1', found '0'"),
        ("0 -1 3\n1 2 -1", "row 1, column 3, which is not reached: expected '-1', found '3'"),
        ("0 -1 -1\n1 2 -11", "row 2, column 3, a wall: expected '-1', found '-11'"),
        ("0 -1 -1\n", "row 2, column 1: expected '1', found the end of the output"),
    ];
    assert_reasons("--answer table --goal= --base 1", "2 3 9\nS*.\n..*\n", &outputs);
    let reason = "layer 2, row 0, column 1: expected '2', found '1'";
    assert_reasons("--answer table --goal= --layers 2", "1 2 9\nS.\n..\n", &[("0 1 1 1", reason)]);
    let outputs = [("1,2", ""), ("1,3", "size 2 of 2, in ascending order: expected '1,2', found '1,3'")];
    assert_reasons("--found {sizes} --join , --start= --goal=", "1 4 9\n..*.\n", &outputs);
}

#[test]
fn a_spacing_slip_is_called_one() {
    let map = "1 2 9\nSP\n";
    assert_reasons(
        "--found {path} --point ({r},~{c})",
        map,
        &[("(0,0) -> (0,1)", "expected a space or a line break after '(0,', found '(0,0)'")],
    );
    let outputs = [
        ("(0, 0) -> (0, 1)", "expected no space after '(0,', found '(0, 0)'"),
        (
            "(0,0)->(0,1)",
            "step 1, from row 0, column 0: expected a space or a line break after '(0,0)', found '(0,0)->(0,1)'",
        ),
        ("( 0,0) -> (0,1)", "expected no space after '(', found '( 0,0)'"),
    ];
    assert_reasons("--found {path}", map, &outputs);
    let outputs = [
        ("Case 1:1", "expected a space or a line break after '1:', found '1:1'"),
        ("Case 1 : 1", "expected no space after '1', found '1 :'"),
        ("Case 1: 12", "expected '1', found '12'"),
        ("Cases 1: 1", "expected 'Case', found 'Cases'"),
    ];
    assert_reasons("--found Case~{case}:~{steps}", map, &outputs);
}

#[test]
fn bounds_and_promises_decide_no_verdict() {
    let flags = "--answer moves --promise reachable,unique,walled --max-side 3 --max-cases 1 --max-limit 1";
    assert_reasons(flags, "2 2 9\nS.\n.P\n1 4 9\nS**P\n", &[("2 RD -1", ""), ("2 DR -1", "")]);
}
