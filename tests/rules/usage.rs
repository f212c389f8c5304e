//! Which flags go together, what a refusal says, and the size limit of each rule.

use crate::common::answers;
use crate::naive::problem::{Ask, Problem, Spot, World};
use crate::{format_from, words};
use rescue::Format;

#[test]
fn a_combination_is_taken_exactly_when_it_is_allowed() {
    // An end's flag is ignored where there is no map for its symbol, or no use for it.
    let is_moot = |problem: &Problem| {
        (problem.world == World::NoMap && [problem.start, problem.goal].contains(&Spot::Symbol))
            || (!problem.seeks_goal() && matches!(problem.goal, Spot::Fixed | Spot::Border))
            || (problem.ask == Ask::Regions && problem.start == Spot::Fixed)
    };
    for problem in Problem::all().into_iter().filter(|problem| !is_moot(problem)) {
        let outcome = Format::from_flags(problem.flags()).map(drop);
        assert_eq!(outcome.is_ok(), problem.is_allowed(), "{problem:?}: {outcome:?}");
    }
}

#[test]
fn a_contradiction_names_both_flags() {
    let contradictions = [
        ("--found {moves} --moves 8", "{moves}", "--moves"),
        ("--answer moves --moves knight", "--answer moves", "--moves"),
        ("--answer moves --starts S", "--answer moves", "--starts"),
        ("--answer moves --layers 2", "--answer moves", "--layers"),
        ("--answer moves --goal all", "--answer moves", "--goal all"),
        ("--answer path --goal all", "--answer path", "--goal all"),
        ("--found {path} --header layers~rows~cols", "--found", "'layers' in --header"),
        ("--order DRUL --moves 8", "--order", "--moves"),
        ("--order DRUL --starts S", "--order", "--starts"),
        ("--order DRUL --layers 3", "--order", "--layers"),
        ("--order DRUL --cost .=2", "--order", "--cost"),
        ("--order DRUL --accept any", "--order", "--accept any"),
        ("--layers 2 --goal border", "--goal border", "--layers"),
        ("--layers 2 --from 0,0", "--from", "--layers"),
        ("--layers 2 --to 0,0", "--to", "--layers"),
        ("--layers 2 --header rows~cols~r1~c1", "'r1 c1' in --header", "--layers"),
        ("--layers 2 --header layers~rows~cols", "--layers", "--header"),
        ("--breaks 1 --header rows~cols~breaks", "--breaks", "--header"),
        ("--goal all --header rows~cols~r2~c2", "--goal all", "'r2 c2' in --header"),
        ("--found {steps}{table}", "{steps}", "{table}"),
        ("--found {reached}{regions}", "{reached}", "{regions}"),
        ("--lift L", "--lift", "--layers 2"),
        ("--lift L --layers 3", "--lift", "--layers 2"),
        ("--turn 1 --moves 8", "--turn", "--moves"),
        ("--turn 1 --moves knight", "--turn", "--moves"),
        ("--answer moves --portals a", "--answer moves", "--portals"),
        ("--answer path --portals a --turn 1", "--answer path", "--portals with --turn"),
        ("--order DRUL --turn 1", "--order", "--turn"),
        ("--order DRUL --portals a", "--order", "--portals"),
        ("--order DRUL --accept short", "--order", "--accept short"),
        ("--keys a --doors A --answer regions", "--keys", "--answer regions"),
        ("--portals a --answer regions", "--portals", "--answer regions"),
        ("--turn 1 --answer regions", "--turn", "--answer regions"),
        ("--keys a --doors A --no-map", "--keys", "--no-map"),
        ("--portals a --no-map", "--portals", "--no-map"),
        ("--turn 1 --no-map", "--turn", "--no-map"),
        ("--keys ab --doors A", "--keys", "--doors"),
        ("--doors A", "--keys", "--doors"),
        ("--keys a --doors a", "--keys", "--doors"),
        ("--keys abcdefghijk --doors ABCDEFGHIJK", "--keys", "at most 10"),
        ("--keys a --doors A --cost a=2", "--cost", "--open"),
        ("--portals P", "--portals", "--goal"),
        ("--facing R", "--facing", "--turn"),
        ("--layers 2 --goal exit", "--goal exit", "--layers"),
        ("--goal exit --header rows~cols~r2~c2", "--goal exit", "'r2 c2' in --header"),
        ("--fire F --no-map", "--fire", "--no-map"),
        ("--breaks 1 --found {largest}", "--breaks", "{largest} in --found"),
        ("--cost x=2", "--cost", "--open"),
        ("--fire .", "--fire", "--open"),
        ("--lift S --layers 2", "--lift", "--start"),
        ("--starts P", "--starts", "--goal"),
        ("--wall -1 --open -", "--wall", "--open"),
        ("--start A --starts B", "--start ", "--starts"),
        ("--goal A --goals B", "--goal ", "--goals"),
        ("--starts S --no-map", "--starts", "--no-map"),
        ("--no-map --header limit", "--no-map", "--header"),
        ("--from 0,0 --base 1", "--from", "--base"),
        ("--promise unique --moves 8", "--promise unique", "--moves"),
        ("--promise one-route --breaks 1", "--promise one-route", "--breaks"),
        ("--promise reachable --answer regions", "--promise reachable", "--answer regions"),
        ("--promise walled --goal border", "--promise walled", "--goal border"),
        ("--promise corner-start --from 1,1", "--promise corner-start", "--from"),
    ];
    for (flags, one, other) in contradictions {
        let message = Format::from_flags(words(flags)).expect_err(flags).to_string();
        assert!(message.contains(one) && message.contains(other), "{flags}: {message}");
    }
}

#[test]
fn a_size_past_its_rule_s_limit_is_refused_before_any_row() {
    // The first header of each pair is at the limit, and so lacks only its rows.
    let limits = [
        ("--moves 8", "40000 50000 9", "40000 50001 9"),
        ("--answer table", "40000 50000 9", "40001 50000 9"),
        ("--layers 2", "10000 12500 9", "10000 12501 9"),
        ("--layers 2 --lift L", "10000 12500 9", "10001 12500 9"),
        ("--header layers~rows~cols", "250 1000 1000", "251 1000 1000"),
        ("--cost .=2", "20000 25000 9", "20000 25001 9"),
        ("--fire F", "20000 25000 9", "20000 25001 9"),
        ("--portals a", "20000 25000 9", "20000 25001 9"),
        ("--turn 1", "10000 12500 9", "10000 12501 9"),
        ("--keys abc --doors ABC", "5000 12500 9", "5000 12501 9"),
        ("--keys a --doors A --turn 1 --breaks 4", "1000 12500 9", "1000 12501 9"),
        // Alone, breaks count as at most the sum of the sides. With another rule, as at most the cells.
        ("--breaks 999999", "629 629 9", "630 630 9"),
        ("--breaks 999999 --fire F", "1 22360 9", "1 22361 9"),
        ("--breaks 1", "20000 12500 9", "20000 12501 9"),
        ("--header rows~cols~breaks", "1000 1000 499", "1000 1000 500"),
    ];
    for (flags, at_limit, past_limit) in limits {
        let error = |header: &str| answers(&format_from(flags), format!("{header}\n").as_bytes()).1.unwrap();
        assert!(!error(at_limit).contains("size limit"), "{flags}: {}", error(at_limit));
        assert!(error(past_limit).contains("size limit"), "{flags}: {}", error(past_limit));
    }
    let error = answers(&format_from("--no-map"), "100000 100000 9\n".as_bytes()).1.unwrap();
    assert!(error.contains("size limit"), "{error}");
}

#[test]
fn more_breaks_than_can_help_are_no_burden() {
    let format = format_from("--answer distance --header rows~cols~breaks");
    assert_eq!(answers(&format, "1 4 1000000000000\nS**P\n".as_bytes()), ("3\n".into(), None));
}
