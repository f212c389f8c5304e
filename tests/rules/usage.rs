//! Which flags go together, and what a refusal says.

use crate::common::rng;
use crate::naive::problem::{
    ACCEPTS, End, GOALS, LAYOUTS, Layout, MOVES, Problem, QUESTIONS, Question, STARTS, Turns,
};
use crate::words;
use rescue::Format;

/// The problems that differ from `problem` in at most one thing.
fn variations(problem: Problem) -> Vec<Problem> {
    let mut all = vec![
        Problem { has_portals: true, ..problem },
        Problem { has_breaks: true, ..problem },
        Problem { keys: 10, ..problem },
        Problem { has_costs: true, ..problem },
        Problem { turns: Some(Turns { cost: 1, facing: None }), ..problem },
        Problem { has_fire: true, ..problem },
        Problem { is_strict: true, ..problem },
    ];
    all.extend(MOVES.map(|moves| Problem { moves, ..problem }));
    all.extend(LAYOUTS.map(|layout| Problem { layout, ..problem }));
    all.extend(STARTS.map(|start| Problem { start, ..problem }));
    all.extend(GOALS.map(|goal| Problem { goal, ..problem }));
    all.extend(QUESTIONS.map(|question| Problem { question, ..problem }));
    all.extend(ACCEPTS.map(|accept| Problem { accept, ..problem }));
    all
}

/// One change away from an allowed problem, no clash can hide behind another.
#[test]
fn a_combination_is_taken_exactly_when_it_is_allowed() {
    // An end's flag is ignored where there is no map for its symbol, or no use for it.
    let is_moot = |problem: &Problem| {
        (problem.layout == Layout::NoMap && [problem.start, problem.goal].contains(&End::Symbol))
            || (!problem.seeks_goal() && matches!(problem.goal, End::Fixed | End::Border | End::Exit))
            || (problem.question == Question::Regions && problem.start == End::Fixed)
    };
    let problems = Problem::sample(&mut rng(12), 250, |_| true).into_iter().flat_map(variations);
    for problem in problems.filter(|problem| !is_moot(problem)) {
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
        ("--keys aab --doors ABB", "--keys", "each only once"),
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
