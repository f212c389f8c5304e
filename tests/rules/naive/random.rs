//! Random problems, and random maps for them.

use super::map::{DOORS, FAR, KEYS, Map, PORTALS};
use super::problem::{ACCEPTS, End, GOALS, LAYOUTS, Layout, MOVES, Problem, QUESTIONS, STARTS, Turns};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// Portals, breaks, keys, costs, turns and fire. Lifts come with the layout.
const RULES: usize = 6;
const MIXTURES: usize = 1 << RULES;

fn pick<T: Copy>(rng: &mut impl Rng, choices: &[T]) -> T {
    *choices.choose(rng).unwrap()
}

impl Problem {
    /// Allowed problems that are `wanted`. Half of the tries go through every mixture in turn. The others
    /// have at most one of its rules, since those have engines of their own.
    pub fn sample(rng: &mut impl Rng, count: usize, wanted: impl Fn(&Problem) -> bool) -> Vec<Problem> {
        const ATTEMPTS: usize = 200;
        let of_try = |number: usize| {
            let mixture = if number.is_multiple_of(2) {
                number / 2 % MIXTURES
            } else {
                let single_rules = (0..RULES).map(|bit| 1 << bit);
                pick(rng, &Vec::from_iter([0; 3].into_iter().chain(single_rules)))
            };
            let mut attempts = (0..ATTEMPTS).map(|_| Problem::random(rng, mixture));
            attempts.find(|problem| problem.is_allowed() && wanted(problem))
        };
        (0..).filter_map(of_try).take(count).collect()
    }

    /// Whether allowed or not. `mixture` has a bit for each rule.
    fn random(rng: &mut impl Rng, mixture: usize) -> Problem {
        let has: [bool; RULES] = std::array::from_fn(|bit| mixture >> bit & 1 == 1);
        let facing = pick(rng, &[None, None, None, Some('D'), Some('R'), Some('U'), Some('L')]);
        Problem {
            moves: pick(rng, &MOVES),
            layout: pick(rng, &LAYOUTS),
            start: pick(rng, &STARTS),
            goal: pick(rng, &GOALS),
            question: pick(rng, &QUESTIONS),
            accept: pick(rng, &ACCEPTS),
            has_portals: has[0],
            has_breaks: has[1],
            keys: if has[2] { pick(rng, &[1, 2, 3]) } else { 0 },
            has_costs: has[3],
            turns: has[4].then_some(Turns { cost: pick(rng, &[1, 1, 2, 5, 1000]), facing }),
            has_fire: has[5],
            is_strict: rng.random_bool(0.25),
        }
    }
}

impl Map {
    /// With sides from 1 to `most`, and room for two ends.
    pub fn small(rng: &mut impl Rng, problem: Problem, most: usize) -> Map {
        let rows = rng.random_range(1..=most);
        let cols = rng.random_range(if rows == 1 && problem.goal == End::Symbol { 2 } else { 1 }..=most);
        Map::random(rng, problem, rows, cols)
    }

    /// Noise, or long walls with gaps, and none, a few or many of each thing that `problem` has.
    pub fn random(rng: &mut impl Rng, problem: Problem, rows: usize, cols: usize) -> Map {
        let layers = match problem.layout {
            Layout::Layers if problem.rules() > 1 => pick(rng, &[1, 2, 3]),
            Layout::Layers => pick(rng, &[1, 2, 3, 3, 9]).min(2 + 500 / (rows * cols)),
            Layout::Lifts => 2,
            Layout::Flat | Layout::NoMap => 1,
        };
        let count = layers * rows * cols;
        let mut cells = terrain(rng, problem, count, cols);
        scatter(rng, problem, &mut cells);
        let start = rng.random_range(0..count);
        let goal = (start + rng.random_range(usize::from(problem.goal == End::Symbol)..count.max(2))) % count;
        for (end, cell, symbol) in [(problem.start, start, b'S'), (problem.goal, goal, b'P')] {
            let corner = if (end, symbol) == (End::Corner, b'P') { count - 1 } else { 0 };
            match end {
                End::Symbol => cells[cell] = symbol,
                End::Corner | End::Fixed if cells[corner] == b'#' && rng.random_bool(0.8) => {
                    cells[corner] = b'.'
                }
                _ => {}
            }
        }
        let near = rng.random_range(-1..=(rows + cols) as i64);
        let (limit, breaks) = (pick(rng, &[FAR, FAR, near]), pick(rng, &[0, 1, 1, 1, 2, 2, 3, 7]));
        Map { problem, rows, cols, cells, limit, breaks, start, goal }
    }
}

fn terrain(rng: &mut impl Rng, problem: Problem, count: usize, cols: usize) -> Vec<u8> {
    let (has_rows_of_wall, walls) = (rng.random_bool(0.2), pick(rng, &[0., 0.1, 0.25, 0.35, 0.45, 0.6]));
    let ground = if problem.has_costs { pick(rng, &[".039", "0.", "39", "........3", "0"]) } else { "." };
    let symbol = |cell: usize| {
        let walls = if has_rows_of_wall { [0.01, 0.9][cell / cols % 2] } else { walls };
        let is_wall = problem.layout != Layout::NoMap && rng.random_bool(walls);
        if is_wall { b'#' } else { pick(rng, ground.as_bytes()) }
    };
    (0..count).map(symbol).collect()
}

fn scatter(rng: &mut impl Rng, problem: Problem, cells: &mut [u8]) {
    let count = cells.len();
    let (few, many) = (count / 20, count / 3);
    let things: [(bool, &str, &[usize]); 7] = [
        (problem.layout == Layout::Lifts, "L", &[0, 1, 2, 3, many]),
        (problem.keys > 0, &DOORS[..problem.keys], &[1, 3, many, many]),
        (problem.keys > 0, &KEYS[..problem.keys], &[1, problem.keys, 2 * problem.keys]),
        (problem.has_portals, PORTALS, &[1, 3, 4, 6, many.min(30)]),
        (problem.has_fire, "!", &[0, 1, 1, 1, 2, few / 3]),
        (problem.start == End::Many, "S", &[0, 1, 1, 2, 2, 3, few]),
        (problem.goal == End::Many, "P", &[0, 1, 1, 2, 2, 3, few]),
    ];
    for (_, symbols, amounts) in things.into_iter().filter(|thing| thing.0) {
        for symbol in symbols.bytes().cycle().take(pick(rng, amounts)) {
            cells[rng.random_range(0..count)] = symbol;
        }
    }
}
