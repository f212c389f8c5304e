//! What the answers to solved maps look like, and whether an output is right.

use super::dijkstra::{Route, Solved};
use super::problem::{Accept, Question};
use super::step::{DIRECTIONS, LETTERS, Step, Walker};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use std::iter::Peekable;

pub fn input(cases: &[Solved]) -> String {
    cases.iter().map(|case| case.map.text()).collect()
}

pub fn is_right(cases: &[Solved], output: &[u8]) -> bool {
    let text = String::from_utf8_lossy(output);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let tokens = text.split([' ', '\t', '\n', '\r', '\x0b', '\x0c']).filter(|token| !token.is_empty());
    let mut tokens = tokens.peekable();
    let mut is_answered = |case: &Solved| match case.only_answer() {
        Some(due) => due.split_whitespace().all(|token| tokens.next() == Some(token)),
        None => case.read_route(&mut tokens).is_some_and(|route| case.accepts(&route)),
    };
    cases.iter().all(&mut is_answered) && tokens.next().is_none()
}

impl Solved {
    /// `None` where the answer is a route, of which there may be many.
    pub fn only_answer(&self) -> Option<String> {
        Some(match (self.map.problem.question, self.distance) {
            (Question::Reached, _) => format!("{}\n", self.reached()),
            (Question::Table, _) => format!("{}\n{}", self.reached(), self.table()),
            (Question::Regions, _) => {
                let sizes = self.region_sizes();
                let list: Vec<String> = sizes.iter().map(usize::to_string).collect();
                format!("{} {}\n{}\n", sizes.len(), sizes.last().unwrap_or(&0), list.join(" "))
            }
            (_, None) => "NO\n".into(),
            (Question::Verdict, _) => "YES\n".into(),
            (Question::Distance, Some(steps)) => format!("{steps} {}\n", steps + 1),
            (Question::Moves | Question::Path, _) => return None,
        })
    }

    fn table(&self) -> String {
        let map = &self.map;
        let entry = |cell: usize| {
            let entry =
                if map.is_open(cell) { self.cost(cell).unwrap_or(-1).to_string() } else { "#".into() };
            entry + if cell % map.cols == map.cols - 1 { "\n" } else { " " }
        };
        (0..map.cells.len()).map(entry).collect()
    }

    pub fn accepts(&self, route: &Route) -> bool {
        let Some(length) = self.length(route) else { return false };
        match self.map.problem.accept {
            Accept::Best => Some(length) == self.distance,
            Accept::Any => true,
            // Keys can make even a best route longer than that, and some route must be right.
            Accept::Short => route.steps.len() <= self.map.cells.len() || Some(length) == self.distance,
            Accept::First => self.first_route().as_ref() == Some(route),
        }
    }

    /// The answer that prints this route and this length.
    pub fn route_answer(&self, route: &Route, length: i64) -> String {
        let letter = |step: &Step| {
            let direction = DIRECTIONS.iter().position(|&known| Some(known) == step.vector).unwrap();
            char::from(LETTERS.as_bytes()[direction])
        };
        let text: String = match self.map.problem.question {
            Question::Moves => route.steps.iter().map(letter).collect(),
            _ => self.points(route, "{r},{c}").join(">"),
        };
        format!("{length}\n{text}\n")
    }

    /// The cells of `route`, each as `template` words it.
    pub fn points(&self, route: &Route, template: &str) -> Vec<String> {
        let cells = [route.start].into_iter().chain(route.steps.iter().map(|step| step.onto));
        let point = |[_, row, col]: [i64; 3]| {
            template.replace("{r}", &row.to_string()).replace("{c}", &col.to_string())
        };
        cells.map(|cell| point(self.map.place(cell))).collect()
    }

    /// A route that mostly keeps the rules and mostly ends on a goal, perhaps after passing others, and its
    /// length. `None` if no route can begin.
    pub fn random_walk(&self, rng: &mut impl Rng) -> Option<(Route, i64)> {
        let (mut walkers, mut steps) = (vec![*self.starts().choose(rng)?], Vec::new());
        for _ in 0..*[2, 6, 20].choose(rng).unwrap() {
            let (walker, is_careless) = (walkers[steps.len()], rng.random_ratio(1, 12));
            let blunder = |step: Step| Walker { cost: walker.cost + 1, cell: step.onto, ..walker };
            let try_step =
                |step| Some((step, self.apply(walker, step).ok().or(is_careless.then(|| blunder(step)))?));
            if let Some((step, next)) = self.map.steps(walker.cell).filter_map(try_step).choose(rng) {
                steps.push(step);
                walkers.push(next);
            }
        }
        let goals = (0..walkers.len()).filter(|&index| self.map.is_goal(walkers[index].cell));
        steps.truncate(goals.choose(rng).unwrap_or(steps.len()));
        let length = walkers[steps.len()].cost;
        Some((Route { start: walkers[0].cell, steps }, length))
    }

    /// Reads a length and a route, which must have that length.
    fn read_route<'a>(&self, tokens: &mut Peekable<impl Iterator<Item = &'a str>>) -> Option<Route> {
        let stated = tokens.next()?;
        let route = if self.map.problem.question == Question::Moves {
            let letters = tokens.next_if(|token| token.chars().all(|letter| LETTERS.contains(letter)));
            self.read_letters(letters.unwrap_or(""))?
        } else {
            self.read_points(tokens.next()?)?
        };
        (self.length(&route)?.to_string() == stated).then_some(route)
    }

    fn read_letters(&self, letters: &str) -> Option<Route> {
        let mut route = Route { start: self.starts().first()?.cell, steps: Vec::new() };
        for letter in letters.chars() {
            let vector = Some(DIRECTIONS[LETTERS.find(letter)?]);
            self.extend(&mut route, |step| step.vector == vector)?;
        }
        Some(route)
    }

    fn read_points(&self, points: &str) -> Option<Route> {
        let cell_of = |point: &str| {
            let (row, col) = point.split_once(',')?;
            let (row, col): (i32, i32) = (row.parse().ok()?, col.parse().ok()?);
            self.map.cell([0, row.into(), col.into()]).filter(|_| point == format!("{row},{col}"))
        };
        let cells: Vec<usize> = points.split('>').map(cell_of).collect::<Option<_>>()?;
        let mut route = Route { start: cells[0], steps: Vec::new() };
        for &cell in &cells[1..] {
            self.extend(&mut route, |step| step.onto == cell)?;
        }
        Some(route)
    }

    /// Adds the step that `is_meant`, if there is one.
    fn extend(&self, route: &mut Route, is_meant: impl Fn(&Step) -> bool) -> Option<()> {
        let last = route.steps.last().map_or(route.start, |step| step.onto);
        route.steps.push(self.map.steps(last).find(is_meant)?);
        Some(())
    }
}
