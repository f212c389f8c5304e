//! Answers equal the naive ones: on every tiny map, and on random maps under every mixture of rules.

use crate::common::rng;
use crate::engines::Engines;
use crate::naive::dijkstra::{Route, Solved};
use crate::naive::map::{DOORS, FAR, KEYS, Map};
use crate::naive::problem::{End, Layout, MOVES, Problem, Question, Turns};
use crate::small_cases;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::collections::BTreeMap;

const PLAIN: Problem = Problem::PLAIN;
const LAYERS: Problem = Problem { layout: Layout::Layers, ..PLAIN };
const LIFTS: Problem = Problem { layout: Layout::Lifts, ..PLAIN };
const PORTALS: Problem = Problem { has_portals: true, ..PLAIN };
const BREAKS: Problem = Problem { has_breaks: true, ..PLAIN };
const ONE_KEY: Problem = Problem { keys: 1, ..PLAIN };
const COSTS: Problem = Problem { has_costs: true, ..PLAIN };
const TURNS: Problem = Problem { turns: Some(Turns { cost: 2, facing: None }), ..PLAIN };
const FACING_UP: Problem = Problem { turns: Some(Turns { cost: 1, facing: Some('U') }), ..PLAIN };
const FIRE: Problem = Problem { has_fire: true, ..PLAIN };

const CORNERS: [End; 2] = [End::Corner; 2];
const MANY: [End; 2] = [End::Many; 2];
const WAY_OUT: [End; 2] = [End::Numbers, End::Border];

/// Checks the engines on every map of these layers, rows and columns over `symbols`, with each kind of move.
fn every_map(rules: Problem, [start, goal]: [End; 2], question: Question, sides: [usize; 3], symbols: &[u8]) {
    let (mut engines, [layers, rows, cols]) = (Engines::new(), sides);
    let count = (layers * rows * cols) as u32;
    let problems = MOVES.map(|moves| Problem { moves, start, goal, question, ..rules });
    assert!(problems[0].is_allowed());
    for problem in problems.into_iter().filter(Problem::is_allowed) {
        let case = |number: usize| {
            let symbol = |cell| symbols[number / symbols.len().pow(cell) % symbols.len()];
            let (cells, breaks) = ((0..count).map(symbol).collect(), 1 + number % 7 % 2);
            Solved::new(Map {
                problem,
                rows,
                cols,
                cells,
                limit: FAR,
                breaks,
                start: cols + 1,
                goal: cols - 1,
            })
        };
        engines.hold_to(&(0..symbols.len().pow(count)).map(case).collect::<Vec<_>>());
    }
}

#[test]
fn every_tiny_flat_map() {
    every_map(PLAIN, CORNERS, Question::Path, [1, 3, 4], b".#");
    every_map(PLAIN, WAY_OUT, Question::Path, [1, 3, 3], b".#");
    every_map(PLAIN, MANY, Question::Path, [1, 2, 3], b".#SP");
    every_map(PLAIN, [End::Many, End::Exit], Question::Path, [1, 2, 3], b".#S");
    every_map(PLAIN, [End::Many, End::All], Question::Distance, [1, 2, 3], b".#S");
    every_map(PLAIN, [End::Corner, End::All], Question::Distance, [1, 3, 3], b".#");
    every_map(PLAIN, [End::Many, End::Corner], Question::Table, [1, 3, 2], b".#S");
    every_map(PLAIN, CORNERS, Question::Regions, [1, 4, 3], b".#");
}

#[test]
fn every_tiny_map_of_layers() {
    every_map(LAYERS, CORNERS, Question::Distance, [2, 2, 3], b".#");
    every_map(LAYERS, MANY, Question::Distance, [3, 1, 2], b"#SP");
    every_map(LAYERS, CORNERS, Question::Table, [3, 3, 1], b".#");
    every_map(LAYERS, CORNERS, Question::Regions, [2, 2, 2], b".#");
    every_map(LIFTS, CORNERS, Question::Distance, [2, 2, 2], b".#L");
    every_map(LIFTS, MANY, Question::Distance, [2, 1, 2], b".#LSP");
}

#[test]
fn every_tiny_map_with_one_rule() {
    every_map(COSTS, CORNERS, Question::Path, [1, 2, 3], b"#03");
    every_map(COSTS, MANY, Question::Path, [1, 2, 2], b"03SP");
    every_map(BREAKS, CORNERS, Question::Path, [1, 2, 5], b".#");
    every_map(BREAKS, MANY, Question::Path, [1, 1, 6], b"#SP");
    every_map(FIRE, CORNERS, Question::Path, [1, 2, 3], b".#!");
    every_map(FIRE, WAY_OUT, Question::Path, [1, 3, 3], b".!");
    every_map(FIRE, MANY, Question::Path, [1, 2, 2], b".!SP");
    every_map(ONE_KEY, CORNERS, Question::Path, [1, 2, 3], b".aA");
    every_map(PORTALS, CORNERS, Question::Path, [1, 1, 6], b"#xy");
    every_map(TURNS, CORNERS, Question::Table, [1, 3, 3], b".#");
    every_map(FACING_UP, CORNERS, Question::Moves, [1, 3, 3], b".#");
}

#[test]
fn every_tiny_map_where_two_rules_meet() {
    every_map(Problem { has_breaks: true, ..LIFTS }, CORNERS, Question::Table, [2, 1, 2], b".#L");
    every_map(Problem { keys: 1, has_fire: true, ..LIFTS }, CORNERS, Question::Table, [2, 1, 2], b".LaA!");
    every_map(Problem { has_portals: true, ..FACING_UP }, CORNERS, Question::Table, [1, 2, 3], b".#x");
    every_map(Problem { keys: 1, ..TURNS }, WAY_OUT, Question::Table, [1, 2, 3], b".aA");
}

/// What the rules did on the way.
fn events(solved: &Solved, route: &Route) -> Vec<&'static str> {
    let (map, walkers) = (&solved.map, solved.walkers(route));
    let last = walkers[route.steps.len()];
    let events = [
        ("a jump", route.steps.iter().any(|step| step.vector.is_none())),
        ("a ride", route.steps.iter().any(|step| map.cells[step.onto] == b'L')),
        ("a break", last.broken > 0),
        ("a door", walkers[1..].iter().any(|walker| map.kind(walker.cell, DOORS).is_some())),
        (
            "a turn",
            walkers.windows(2).any(|pair| pair[0].facing.is_some() && pair[0].facing != pair[1].facing),
        ),
        ("a cost", map.problem.has_costs && last.cost != route.steps.len() as i64),
        (
            "a fire just behind",
            walkers.iter().any(|walker| solved.fire_times[walker.cell] == walker.cost + 1),
        ),
    ];
    events.into_iter().filter(|event| event.1).map(|event| event.0).collect()
}

#[test]
fn every_mixture_on_small_maps() {
    let (mut rng, mut engines) = (rng(1), Engines::new());
    for problem in Problem::sample(&mut rng, 750, |_| true) {
        engines.hold_to(&small_cases(&mut rng, problem, 5, 7));
    }
}

/// The same case, with its goal moved to the costliest cell of plain ground.
fn with_far_goal(solved: Solved) -> Solved {
    let mut map = solved.map.clone();
    let ground = (0..map.cells.len()).filter(|&cell| b".039P".contains(&map.cells[cell]));
    let costliest = ground.max_by_key(|&cell| solved.cost(cell)).unwrap();
    let goal = map.cells.iter().position(|&symbol| symbol == b'P').unwrap();
    map.cells.swap(goal, costliest);
    Solved::new(map)
}

#[test]
fn long_routes_on_which_the_rules_meet() {
    let (mut rng, mut engines, mut pairs) = (rng(13), Engines::new(), BTreeMap::new());
    let is_wanted = |problem: &Problem| {
        problem.rules() > 2 && [problem.start, problem.goal] == [End::Symbol; 2] && problem.seeks_goal()
    };
    for problem in Problem::sample(&mut rng, 200, is_wanted) {
        let maps = (0..5).map(|_| Map { limit: FAR, ..Map::random(&mut rng, problem, 4, 5) });
        let cases: Vec<Solved> = maps.map(Solved::new).map(with_far_goal).collect();
        for (solved, route) in cases.iter().zip(engines.hold_to(&cases)) {
            let events = route.map_or(Vec::new(), |route| events(solved, &route));
            for (index, &one) in events.iter().enumerate() {
                events[..index].iter().for_each(|&other| *pairs.entry((other, one)).or_insert(0) += 1);
            }
        }
    }
    assert_eq!(pairs.len(), 21, "every two of the seven events must meet on some route: {pairs:?}");
}

#[test]
fn ten_kinds_of_key_in_a_row_each_behind_the_door_before() {
    let (mut rng, mut engines) = (rng(10), Engines::new());
    for rules in [PLAIN, TURNS, FACING_UP, BREAKS] {
        let problem = Problem { keys: KEYS.len(), question: Question::Moves, ..rules };
        let mut kinds = Vec::from_iter(0..KEYS.len());
        kinds.shuffle(&mut rng);
        // Each key lies at the other end of the row from the one before.
        let mut cells = vec![b'S', KEYS.as_bytes()[kinds[0]]];
        for (index, &kind) in kinds.iter().enumerate() {
            cells.reverse();
            cells.push(DOORS.as_bytes()[kind]);
            cells.push(kinds.get(index + 1).map_or(b'P', |&next| KEYS.as_bytes()[next]));
        }
        let map =
            Map { problem, rows: 1, cols: cells.len(), cells, limit: FAR, breaks: 1, start: 0, goal: 0 };
        let routes = engines.hold_to(&[Solved::new(map)]);
        assert_eq!(routes[0].as_ref().map(|route| route.steps.len()), Some(121));
    }
}

/// One problem for each way to search with at most one rule. Ends of one cell differ only in how they are read.
fn searches() -> Vec<Problem> {
    let no_map = Problem { layout: Layout::NoMap, start: End::Numbers, goal: End::Numbers, ..PLAIN };
    let mut problems = vec![no_map, Problem { question: Question::Table, ..no_map }];
    for rules in [PLAIN, LAYERS, LIFTS, PORTALS, BREAKS, ONE_KEY, COSTS, TURNS, FIRE] {
        problems.push(Problem {
            start: End::Corner,
            goal: End::Corner,
            question: Question::Regions,
            ..rules
        });
        for start in [End::Symbol, End::Many] {
            let goals = [End::Symbol, End::Many, End::Border, End::Exit, End::All];
            problems.extend(goals.map(|goal| Problem { start, goal, ..rules }));
            problems.push(Problem { start, goal: End::Corner, question: Question::Table, ..rules });
        }
    }
    let with_each_move = |problem: Problem| MOVES.map(|moves| Problem { moves, ..problem });
    problems.into_iter().flat_map(with_each_move).filter(Problem::is_allowed).collect()
}

#[test]
fn sides_around_the_sizes_of_words() {
    let (mut rng, mut engines) = (rng(2), Engines::new());
    for problem in searches() {
        let case = |edge: usize| {
            let other = *[2, 2, 8, 8, 8, 16, 32, 64].choose(&mut rng).unwrap();
            let mut sides = [edge, other].map(|side| side - 1 + rng.random_range(0..3));
            sides.rotate_left(rng.random_range(0..2));
            Solved::new(Map::random(&mut rng, problem, sides[0], sides[1]))
        };
        engines.hold_to(&[8, 64, 16, 32].map(case));
    }
}

#[test]
fn sides_past_a_word_both_ways() {
    let (mut rng, mut engines) = (rng(3), Engines::new());
    let mut problems: Vec<Problem> = searches().sample(&mut rng, 40).copied().collect();
    problems.extend(Problem::sample(&mut rng, 8, |problem| problem.rules() == 2 && problem.keys < 2));
    for problem in problems {
        let (rows, cols) = (rng.random_range(63..=130), rng.random_range(63..=80));
        let map = Map::random(&mut rng, problem, rows, cols);
        engines.hold_to(&[Solved::new(Map { limit: FAR, breaks: map.breaks.min(2), ..map })]);
    }
}
