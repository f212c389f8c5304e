//! The checker accepts exactly the right outputs under every rule.

use crate::common::{answers, rng};
use crate::naive::dijkstra::{Route, Solved};
use crate::naive::judge::{input, is_right};
use crate::naive::problem::{Accept, Problem, Question};
use crate::naive::step::Refusal;
use crate::{check, format_from, format_of, read_all, small_cases};
use rand::seq::IndexedRandom;
use rescue::{Checker, PRESETS};

#[test]
fn our_own_answers_pass_under_every_mixture() {
    let mut rng = rng(4);
    let mut problems = Problem::sample(&mut rng, 400, |_| true);
    problems.extend(Problem::sample(&mut rng, 400, Problem::prints_route));
    for problem in problems {
        let (format, input) = (format_of(problem), input(&small_cases(&mut rng, problem, 4, 6)));
        let output = answers(&format, input.as_bytes()).0;
        assert_eq!(check(&format, &input, &output), Ok(4), "{problem:?}\n{input}");
    }
}

#[test]
fn a_random_walk_passes_exactly_when_it_is_right() {
    // By the routes accepted, how many walks were wrong and right.
    let (mut rng, mut verdicts, mut too_long) = (rng(5), [[0; 2]; 4], 0);
    for problem in Problem::sample(&mut rng, 700, Problem::prints_route) {
        let format = format_of(problem);
        let mut checker = Checker::new(&format).unwrap();
        for case in small_cases(&mut rng, problem, 5, 4).into_iter().filter(|case| !case.starts().is_empty())
        {
            let walks = [(); 8].map(|()| case.random_walk(&mut rng).unwrap());
            let outputs = walks.each_ref().map(|(route, length)| case.route_answer(route, *length));
            let input = case.map.text();
            let judged = checker.check(input.as_bytes(), outputs.each_ref().map(String::as_bytes)).unwrap();
            for ((verdict, output), (route, _)) in judged.iter().zip(&outputs).zip(&walks) {
                let due = is_right(std::slice::from_ref(&case), output.as_bytes());
                assert_eq!(verdict.is_ok(), due, "{problem:?}\n{input}{output}{verdict:?}");
                verdicts[problem.accept as usize][usize::from(due)] += 1;
                too_long +=
                    usize::from(problem.accept == Accept::Short && !due && case.length(route).is_some());
            }
        }
    }
    assert!(
        verdicts.as_flattened().iter().all(|&count| count > 100) && too_long > 50,
        "{verdicts:?} {too_long}"
    );
}

#[test]
fn an_illegal_step_is_named_with_the_rule_that_forbids_it() {
    let (mut rng, mut refusals) = (rng(11), Vec::new());
    for problem in Problem::sample(&mut rng, 700, Problem::prints_route) {
        let format = format_of(problem);
        let mut checker = Checker::new(&format).unwrap();
        for case in small_cases(&mut rng, problem, 6, 4) {
            let Some((route, length)) = case.random_walk(&mut rng) else { continue };
            let walkers = case.walkers(&route);
            let Some(&step) = route.steps.get(walkers.len() - 1) else { continue };
            let refusal = case.apply(walkers[walkers.len() - 1], step).unwrap_err();
            let [_, row, col] = case.map.place(step.onto);
            let place = format!("row {row}, column {col}");
            let what = match refusal {
                Refusal::Wall => format!("a wall at {place}"),
                Refusal::Door => format!("a door at {place} without its key"),
                Refusal::Fire => format!("{place}, which burns from time {}", case.fire_times[step.onto]),
                Refusal::Lift => unreachable!("no route is printed on layers"),
            };
            let (input, output) = (case.map.text(), case.route_answer(&route, length));
            let [verdict] = checker.check(input.as_bytes(), [output.as_bytes()]).unwrap();
            let (reason, due) =
                (verdict.unwrap_err().reason, format!("step {} enters {what}", walkers.len()));
            assert!(reason.contains(&due), "{problem:?}\n{input}{output}{reason}\n{due}");
            refusals.push(refusal);
        }
    }
    for refusal in [Refusal::Wall, Refusal::Door, Refusal::Fire] {
        assert!(refusals.iter().filter(|&&seen| seen == refusal).count() > 30, "{refusal:?}");
    }
}

/// With no length before it, only the text shows where a route that passes a goal ends.
#[test]
fn legal_routes_pass_in_every_wording_that_the_checker_takes() {
    let (mut rng, mut counts) = (rng(6), [0; 2]);
    let is_wanted = |problem: &Problem| problem.question == Question::Path && problem.accept == Accept::Any;
    for problem in Problem::sample(&mut rng, 2000, is_wanted) {
        let mut pick = |texts: &[&'static str]| *texts.choose(&mut rng).unwrap();
        let (before, after) =
            (pick(&["", "", "0 ", "YES ", "("]), pick(&["", "", " 1", " 1 1", ",0", " END"]));
        let (point, join) = (pick(&["{r} {c}", "{r},{c}", "({r},{c})"]), pick(&[" ", "\n", ",", " -> "]));
        let count = *[1, 8].choose(&mut rng).unwrap();
        let (found, framing) = (format!("{before}{{path}}{after}"), if count == 1 { "one" } else { "eof" });
        let flags = ["--found", &found, "--point", point, "--join", join, "--framing", framing];
        let format = format_of(problem).with_flags(flags).unwrap();
        if Checker::new(&format).is_err() {
            assert!(count > 1, "{flags:?}");
            counts[0] += 1;
            continue;
        }
        let (mut cases, mut output) = (small_cases(&mut rng, problem, count, 3), String::new());
        cases.retain(|case| {
            let walk = case.random_walk(&mut rng).filter(|(route, _)| case.accepts(route));
            if let Some((route, _)) = &walk {
                output += &format!("{before}{}{after}\n", case.points(route, point).join(join));
            }
            walk.is_some()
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

/// The first step of a legal route after which it cannot be accepted.
fn first_lost_step(case: &Solved, route: &Route) -> Option<usize> {
    let (best, cells) = (case.distance?, case.map.cells.len() as i64);
    let is_accepted = |cost: i64| match case.map.problem.accept {
        Accept::Any => case.map.is_within_limit(cost),
        Accept::Short => case.map.is_within_limit(cost) && cost <= best.max(cells),
        Accept::Best | Accept::First => cost == best,
    };
    if case.map.problem.accept == Accept::First {
        let first = case.first_route()?;
        return (1..=route.steps.len()).find(|&steps| !first.steps.starts_with(&route.steps[..steps]));
    }
    case.walkers(route).into_iter().position(|walker| !is_accepted(case.best_finish(walker)))
}

#[test]
fn the_bad_step_of_a_legal_route_is_the_first_that_no_right_route_takes() {
    let (mut rng, mut bad_steps) = (rng(7), [0; 4]);
    let is_wanted = |problem: &Problem| {
        problem.prints_route() && (problem.accept != Accept::Short || problem.each_step_costs_one())
    };
    for problem in Problem::sample(&mut rng, 900, is_wanted) {
        let format = format_of(problem);
        let (mut checker, cases) = (Checker::new(&format).unwrap(), small_cases(&mut rng, problem, 6, 4));
        for (solved, case) in cases.iter().zip(read_all(&format, input(&cases).as_bytes())) {
            let Some((route, length)) = solved.random_walk(&mut rng) else { continue };
            let is_legal = solved.walkers(&route).len() > route.steps.len();
            if route.steps.is_empty() || !is_legal || solved.distance.is_none() {
                continue;
            }
            let (answer, due) = (solved.route_answer(&route, length), first_lost_step(solved, &route));
            let printed = checker.printed_route(&case, answer.as_bytes()).unwrap();
            let about = format!("{problem:?}\n{}{answer}", solved.map.text());
            assert_eq!((printed.bad_step(), printed.slip()), (due, None), "{about}");
            assert_eq!((printed.route().len(), printed.route().steps() as i64), (route.steps.len(), length));
            bad_steps[problem.accept as usize] += usize::from(due.is_some());
        }
    }
    assert!(bad_steps.iter().all(|&count| count > 30), "{bad_steps:?}");
}
