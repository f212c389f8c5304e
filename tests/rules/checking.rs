//! The checker accepts exactly the right outputs under every rule.

use crate::common::{answers, rng};
use crate::naive::dijkstra::Solved;
use crate::naive::judge::{input, is_right};
use crate::naive::problem::{Ask, Problem};
use crate::{check, format_from, format_of, read_all, small_cases};
use rand::seq::IndexedRandom;
use rescue::{Checker, PRESETS};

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

/// With no length before it, only the text shows where a route that passes a goal ends.
#[test]
fn legal_routes_pass_in_every_wording_that_the_checker_takes() {
    let (mut rng, mut counts) = (rng(6), [0; 2]);
    let problems: Vec<Problem> = route_problems().filter(|problem| problem.ask == Ask::Path).collect();
    for _ in 0..3000 {
        let mut pick = |texts: &[&'static str]| *texts.choose(&mut rng).unwrap();
        let (before, after) =
            (pick(&["", "", "0 ", "YES ", "("]), pick(&["", "", " 1", " 1 1", ",0", " END"]));
        let (point, join) = (pick(&["{r} {c}", "{r},{c}", "({r},{c})"]), pick(&[" ", "\n", ",", " -> "]));
        let (problem, count) = (*problems.choose(&mut rng).unwrap(), *[1, 8].choose(&mut rng).unwrap());
        let (found, framing) = (format!("{before}{{path}}{after}"), if count == 1 { "one" } else { "eof" });
        let flags =
            ["--found", &found, "--point", point, "--join", join, "--framing", framing, "--accept=any"];
        let format = format_of(problem).with_flags(flags).unwrap();
        if Checker::new(&format).is_err() {
            assert!(count > 1, "{flags:?}");
            counts[0] += 1;
            continue;
        }
        let (mut cases, mut output) = (small_cases(&mut rng, problem, count, 3), String::new());
        cases.retain(|case| {
            let (cells, _) = case.stroll(&mut rng);
            let is_legal = case.length(&cells).is_some();
            if is_legal {
                let cols = case.map.cols;
                let point = |cell: &usize| {
                    point
                        .replace("{r}", &(cell / cols).to_string())
                        .replace("{c}", &(cell % cols).to_string())
                };
                output += &format!("{before}{}{after}\n", Vec::from_iter(cells.iter().map(point)).join(join));
            }
            is_legal
        });
        if !cases.is_empty() {
            let input = input(&cases);
            assert_eq!(check(&format, &input, &output), Ok(cases.len() as u64), "{flags:?}\n{input}{output}");
            counts[1] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn a_format_is_refused_if_its_output_cannot_be_split_into_cases() {
    let formats = [
        ("--accept any --found {path} --point {r}~{c} --join ~", false),
        (r"--accept any --found {path} --join \n", false),
        ("--accept any --found {moves} --format matrix", false),
        ("--cost .=0 --answer path --point {r}~{c} --join ~", false),
        ("--accept any --found {path} --point {r}~{c} --join ~ --framing one", true),
        ("--accept any --found {path}~END --point {r}~{c} --join ~", true),
        ("--accept any --answer path --point {r}~{c} --join ~", true),
        ("--accept any --found {path} --failed=", true),
        ("--accept any --found {moves}", true),
        ("--accept any --found Route:{moves} --format matrix", true),
        ("--found {path} --point {r}~{c} --join ~", true),
        ("--cost .=0 --answer path", true),
    ];
    for (flags, is_taken) in formats {
        let refusal = Checker::new(&format_from(flags)).err().map(|error| error.to_string());
        assert_eq!(refusal.is_none(), is_taken, "{flags}");
        assert!(refusal.is_none_or(|why| why.contains("cannot be split into cases")), "{flags}");
    }
    for preset in PRESETS {
        assert!(Checker::new(&format_from(&format!("--format {}", preset.name()))).is_ok(), "{preset:?}");
    }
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
                let is_lost = |&step: &usize| !can_be_best(solved, &cells[..=step]);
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
