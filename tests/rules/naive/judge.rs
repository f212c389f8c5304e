//! What the answers to solved maps look like, and whether an output is right.

use super::dijkstra::{Solved, Walker};
use super::problem::Ask;
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::iter::Peekable;

const LETTERS: [(char, [i64; 2]); 4] = [('D', [1, 0]), ('R', [0, 1]), ('U', [-1, 0]), ('L', [0, -1])];

pub fn input(cases: &[Solved]) -> String {
    cases.iter().map(|case| case.map.text()).collect()
}

/// With `takes_any`, a route need not be a best one.
pub fn is_right(cases: &[Solved], output: &[u8], takes_any: bool) -> bool {
    let text = String::from_utf8_lossy(output);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let tokens = text.split([' ', '\t', '\n', '\r', '\x0b', '\x0c']).filter(|token| !token.is_empty());
    let mut tokens = tokens.peekable();
    let mut is_answered = |case: &Solved| match case.only_answer() {
        Some(due) => due.split_whitespace().all(|token| tokens.next() == Some(token)),
        None => case.read_route(&mut tokens).is_some_and(|steps| takes_any || Some(steps) == case.distance()),
    };
    cases.iter().all(&mut is_answered) && tokens.next().is_none()
}

impl Solved {
    /// `None` where the answer is a route, of which there may be many.
    pub fn only_answer(&self) -> Option<String> {
        let map = &self.map;
        let reached = || (0..map.cells.len()).filter_map(|cell| self.time(cell)).count();
        Some(match (map.problem.ask, self.distance()) {
            (Ask::Reached, _) => format!("{}\n", reached()),
            (Ask::Table, _) => {
                let entry = |cell: usize| {
                    let entry = if map.is_open(cell) {
                        self.time(cell).unwrap_or(-1).to_string()
                    } else {
                        "#".into()
                    };
                    entry + if cell % map.cols == map.cols - 1 { "\n" } else { " " }
                };
                format!("{}\n{}", reached(), (0..map.cells.len()).map(entry).collect::<String>())
            }
            (Ask::Regions, _) => {
                let sizes = map.region_sizes();
                let list: Vec<String> = sizes.iter().map(usize::to_string).collect();
                format!("{} {}\n{}\n", sizes.len(), sizes.last().unwrap_or(&0), list.join(" "))
            }
            (_, None) => "NO\n".into(),
            (Ask::Verdict, _) => "YES\n".into(),
            (Ask::Distance, Some(steps)) => format!("{steps} {}\n", steps + 1),
            (Ask::Moves | Ask::Path, _) => return None,
        })
    }

    /// The answer that prints this route and this length.
    pub fn route_answer(&self, cells: &[usize], length: i64) -> String {
        let places: Vec<[i64; 3]> = cells.iter().map(|&cell| self.map.place(cell)).collect();
        let letter = |step: &[[i64; 3]]| {
            let leap = [step[1][1] - step[0][1], step[1][2] - step[0][2]];
            LETTERS.iter().find(|letter| letter.1 == leap).unwrap().0
        };
        let route: String = match self.map.problem.ask {
            Ask::Moves => places.windows(2).map(letter).collect(),
            _ => places.iter().map(|[_, row, col]| format!("{row},{col}")).collect::<Vec<_>>().join(">"),
        };
        format!("{length}\n{route}\n")
    }

    /// A random walk that mostly keeps the rules and mostly ends on a goal, perhaps after passing others.
    /// Gives its cells and its length.
    pub fn stroll(&self, rng: &mut impl Rng) -> (Vec<usize>, i64) {
        let mut walkers = Vec::from_iter(self.starts().choose(rng).copied());
        for _ in 0..*[2, 6, 20].choose(rng).unwrap() {
            let Some(&walker) = walkers.last() else { return (vec![0], 0) };
            let is_careless = (0..12).choose(rng) == Some(0);
            let blunder = |cell| is_careless.then_some(Walker { time: walker.time + 1, cell, ..walker });
            let steps =
                self.map.neighbours(walker.cell).filter_map(|cell| self.step(walker, cell).or(blunder(cell)));
            walkers.extend(steps.choose(rng));
        }
        let goals = (0..walkers.len()).filter(|&index| self.map.is_goal(walkers[index].cell));
        let last = goals.choose(rng).unwrap_or(walkers.len() - 1);
        (walkers[..=last].iter().map(|walker| walker.cell).collect(), walkers[last].time)
    }

    /// Reads a length and a route, and gives the length if the route is legal and has it.
    fn read_route<'a>(&self, tokens: &mut Peekable<impl Iterator<Item = &'a str>>) -> Option<i64> {
        let (map, stated) = (&self.map, tokens.next()?);
        let mut cells = Vec::new();
        if map.problem.ask == Ask::Moves {
            cells.push(self.starts().first()?.cell);
            let letters = tokens.next_if(|token| token.chars().all(|letter| "DRUL".contains(letter)));
            for letter in letters.unwrap_or("").chars() {
                let [down, right] = LETTERS.iter().find(|known| known.0 == letter)?.1;
                let [_, row, col] = map.place(*cells.last()?);
                cells.push(map.cell([0, row + down, col + right])?);
            }
        } else {
            for point in tokens.next()?.split('>') {
                let (row, col) = point.split_once(',')?;
                let (row, col) = (row.parse().ok()?, col.parse().ok()?);
                cells.push(map.cell([0, row, col]).filter(|_| point == format!("{row},{col}"))?);
            }
        }
        self.length(&cells).filter(|length| length.to_string() == stated)
    }
}
