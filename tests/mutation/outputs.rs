//! A mutated output is accepted exactly when it is right.

use crate::common::*;
use crate::naive::dijkstra::Solved;
use crate::naive::judge;
use crate::naive::map::Map;
use crate::naive::problem::Problem;
use crate::{mutate, mutations, small_cases};
use rand::RngExt;
use rand::seq::IndexedMutRandom;
use rescue::{Case, Cell, Checker, DEFAULT_ORDER, Format, Order};

type Tokens<'a> = dyn Iterator<Item = &'a str> + 'a;

/// Whether `output` gives each case's distance and a route of that length, or -1.
fn is_right(cases: &[Case], output: &[u8], has_route: fn(&Case, usize, &mut Tokens) -> bool) -> bool {
    let text = String::from_utf8_lossy(output);
    let mut tokens = text
        .strip_prefix('\u{feff}')
        .unwrap_or(&text)
        .split([' ', '\t', '\n', '\r', '\x0b', '\x0c'])
        .filter(|token| !token.is_empty());
    let mut is_answered = |case: &Case| {
        let due = naive_answer(case);
        let steps = due.lines().next().unwrap();
        tokens.next() == Some(steps)
            && (steps == "-1" || has_route(case, steps.parse().unwrap(), &mut tokens))
    };
    cases.iter().all(&mut is_answered) && tokens.next().is_none()
}

fn has_moves(case: &Case, steps: usize, tokens: &mut Tokens) -> bool {
    let step = |at: Cell, letter: u8| {
        let towards = DEFAULT_ORDER.into_iter().find(|&towards| towards as u8 == letter)?;
        Some(at.step(towards)).filter(|&next| case.grid.is_open(next))
    };
    tokens.next().is_some_and(|route| {
        route.len() == steps && route.bytes().try_fold(case.start, step) == Some(case.goal)
    })
}

fn point(cell: Cell) -> String {
    format!("({},{})", cell.row, cell.col)
}

fn has_path(case: &Case, steps: usize, tokens: &mut Tokens) -> bool {
    let is_at_start = tokens.next() == Some(&point(case.start));
    let step = |at: Cell, _| {
        let (arrow, token) = (tokens.next()?, tokens.next()?);
        let mut neighbours = DEFAULT_ORDER.into_iter().map(|towards| at.step(towards));
        neighbours.find(|&next| arrow == "->" && case.grid.is_open(next) && token == point(next))
    };
    is_at_start && (0..steps).try_fold(case.start, step) == Some(case.goal)
}

/// Puts a cell nearby in place of one point. That leaves a path well formed, and now and then right.
fn swap_one_point(rng: &mut Rng, output: &str) -> String {
    let mut tokens: Vec<String> = output.split_whitespace().map(String::from).collect();
    let token = tokens.choose_mut(rng).unwrap();
    if let Some((row, col)) = token.trim_matches(['(', ')']).split_once(',') {
        let [row, col] = [row, col].map(|index| index.parse::<i64>().unwrap() + rng.random_range(-1..=1));
        *token = format!("({row},{col})");
    }
    tokens.join(" ")
}

fn in_order(format: &Format, order: Order) -> Format {
    format.with_flags(["--order", &String::from_iter(order.map(|towards| towards as u8 as char))]).unwrap()
}

#[test]
fn outputs_are_accepted_exactly_when_right() {
    let (mut rng, format, paths) = (rng(2), format(&["--answer", "moves"]), format(&["--answer", "path"]));
    let (mut checker, mut path_checker) = (Checker::new(&format).unwrap(), Checker::new(&paths).unwrap());
    for _ in 0..mutations() {
        let cases = small_cases(&mut rng);
        let (input, order) = (native(&cases), random_order(&mut rng));
        let output = mutate(&mut rng, &answers(&in_order(&format, order), input.as_bytes()).0);
        let [verdict] = checker.check(input.as_bytes(), [&output[..]]).unwrap();
        assert_eq!(verdict.is_ok(), is_right(&cases, &output, has_moves), "{input}{}", output.escape_ascii());

        let right = answers(&in_order(&paths, order), input.as_bytes()).0;
        let output = mutate(&mut rng, &right);
        let [unchanged, changed] = path_checker.check(input.as_bytes(), [right.as_bytes(), &output]).unwrap();
        assert!(unchanged.is_ok(), "{input}{right}");
        assert_eq!(changed.is_ok(), is_right(&cases, &output, has_path), "{input}{}", output.escape_ascii());

        let output = swap_one_point(&mut rng, &right);
        let [verdict] = path_checker.check(input.as_bytes(), [output.as_bytes()]).unwrap();
        assert_eq!(verdict.is_ok(), is_right(&cases, output.as_bytes(), has_path), "{input}{output}");
    }
}

#[test]
fn outputs_under_every_rule_are_accepted_exactly_when_right() {
    const OUTPUTS: usize = 20;
    let (mut rng, mut accepted) = (rng(4), 0);
    let mut problems = Problem::sample(&mut rng, mutations() / 20, |_| true);
    problems.extend(Problem::sample(&mut rng, mutations() / 20, Problem::prints_route));
    for problem in problems {
        let format = Format::from_flags(problem.flags()).unwrap();
        let cases = [(); 2].map(|()| Solved::new(Map::small(&mut rng, problem, 5)));
        let input = judge::input(&cases);
        let right = answers(&format, input.as_bytes()).0;
        let outputs = [(); OUTPUTS].map(|()| mutate(&mut rng, &right));
        let mut checker = Checker::new(&format).unwrap();
        let verdicts = checker.check(input.as_bytes(), outputs.each_ref().map(Vec::as_slice)).unwrap();
        for (verdict, output) in verdicts.iter().zip(&outputs) {
            let due = judge::is_right(&cases, output);
            assert_eq!(verdict.is_ok(), due, "{problem:?}\n{input}{}", output.escape_ascii());
            accepted += usize::from(due);
        }
    }
    assert!(accepted > mutations() / 50);
}
