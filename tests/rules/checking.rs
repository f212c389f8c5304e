//! The checker accepts exactly the right outputs under every rule.

use crate::common::{answers, rng};
use crate::naive::dijkstra::Solved;
use crate::naive::judge::{input, is_right};
use crate::naive::problem::{Ask, Problem};
use crate::{check, format_from, format_of, read_all, small_cases};
use rescue::Checker;

fn route_problems() -> impl Iterator<Item = Problem> {
    Problem::allowed().into_iter().filter(Problem::prints_route)
}

#[test]
fn our_own_answers_pass_under_every_combination() {
    let mut rng = rng(4);
    for problem in Problem::allowed() {
        let (format, input) = (format_of(problem), input(&small_cases(&mut rng, problem, 4, 6)));
        assert_eq!(
            check(&format, &input, &answers(&format, input.as_bytes()).0),
            Ok(4),
            "{problem:?}\n{input}"
        );
    }
}

#[test]
fn a_random_walk_passes_exactly_when_it_is_right() {
    let (mut rng, mut verdicts) = (rng(5), [[0; 2]; 2]);
    for problem in route_problems() {
        let formats =
            ["best", "any"].map(|accept| format_of(problem).with_flags(["--accept", accept]).unwrap());
        for case in small_cases(&mut rng, problem, 8, 4) {
            let (input, cases) = (case.map.text(), std::slice::from_ref(&case));
            let outputs = [(); 8].map(|()| {
                let (cells, length) = case.stroll(&mut rng);
                case.route_answer(&cells, length)
            });
            for (format, takes_any) in formats.iter().zip([false, true]) {
                let mut checker = Checker::new(format).unwrap();
                let judged =
                    checker.check(input.as_bytes(), outputs.each_ref().map(|output| output.as_bytes()));
                for (verdict, output) in judged.unwrap().iter().zip(&outputs) {
                    let due = is_right(cases, output.as_bytes(), takes_any);
                    assert_eq!(verdict.is_ok(), due, "{problem:?} {takes_any}\n{input}{output}{verdict:?}");
                    verdicts[usize::from(takes_any)][usize::from(due)] += 1;
                }
            }
        }
    }
    assert!(verdicts.as_flattened().iter().all(|&count| count > 2000), "{verdicts:?}");
}

/// With a point a line and no length, nothing shows where one case's path ends and the next begins.
#[test]
fn legal_paths_pass_even_where_they_run_into_each_other() {
    let mut rng = rng(6);
    for problem in route_problems().filter(|problem| problem.ask == Ask::Path) {
        let mut cases = small_cases(&mut rng, problem, 30, 3);
        let mut output = String::new();
        cases.retain(|case| {
            let (cells, length) = case.stroll(&mut rng);
            let answer = case.length(&cells).map(|_| case.route_answer(&cells, length));
            output += &answer
                .as_ref()
                .map_or(String::new(), |answer| answer.split_once('\n').unwrap().1.replace('>', "\n"));
            answer.is_some()
        });
        if cases.is_empty() {
            continue;
        }
        let format = format_of(problem).with_flags(["--found={path}", r"--join=\n", "--accept=any"]).unwrap();
        assert_eq!(check(&format, &input(&cases), &output), Ok(cases.len() as u64), "{problem:?}\n{output}");
    }
}

#[test]
fn a_long_batch_that_can_be_read_in_countless_ways_is_judged() {
    let format = format_from(r"--found={path} --join=\n --accept=any");
    let (input, output) = ("1 2 1000000\nSP\n".repeat(20_000), "(0,0)\n(0,1)\n".repeat(20_000));
    assert_eq!(check(&format, &input, &output), Ok(20_000));
    assert!(check(&format, &input, &output[12..]).is_err());
}

/// Whether some best route begins with `cells`.
fn can_be_best(case: &Solved, cells: &[usize]) -> bool {
    let begin = case.begin(cells[0]);
    let walker =
        begin.and_then(|first| cells[1..].iter().try_fold(first, |walker, &cell| case.step(walker, cell)));
    let (best, mut walkers) = (case.distance().unwrap(), Vec::from_iter(walker));
    let mut seen = std::collections::BTreeSet::new();
    while let Some(walker) = walkers.pop() {
        if walker.time <= best && case.map.is_goal(walker.cell) {
            return true;
        } else if walker.time <= best && seen.insert(walker) {
            walkers.extend(case.map.neighbours(walker.cell).filter_map(|cell| case.step(walker, cell)));
        }
    }
    false
}

#[test]
fn the_bad_step_of_a_legal_route_is_the_first_that_no_best_route_takes() {
    let (mut rng, mut bad_steps) = (rng(7), 0);
    for problem in route_problems() {
        let format = format_of(problem);
        let (mut checker, cases) = (Checker::new(&format).unwrap(), small_cases(&mut rng, problem, 10, 5));
        for (solved, case) in cases.iter().zip(read_all(&format, input(&cases).as_bytes())) {
            let (cells, length) = solved.stroll(&mut rng);
            if cells.len() > 1 && solved.length(&cells).is_some() {
                let answer = solved.route_answer(&cells, length);
                let printed = checker.printed_route(&case, answer.as_bytes()).unwrap();
                let is_lost =
                    |&step: &usize| solved.map.is_open(cells[step]) && !can_be_best(solved, &cells[..=step]);
                let due = (0..cells.len()).find(is_lost);
                assert_eq!(
                    (printed.bad_step(), printed.slip()),
                    (due, None),
                    "{problem:?}\n{}{answer}",
                    solved.map.text()
                );
                assert_eq!(
                    (printed.route().len() + 1, printed.route().steps() as i64),
                    (cells.len(), length)
                );
                bad_steps += usize::from(due.is_some());
            }
        }
    }
    assert!(bad_steps > 300, "{bad_steps}");
}
