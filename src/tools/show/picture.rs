//! Fills a picture's spots from a map, a search and a route.

use crate::map::cell::Cell;
use crate::map::grid::Grid;
use crate::map::query::Query;
use crate::map::route::Route;
use crate::map::rules::{Goals, Rules, Starts};
use crate::map::square::{MAX_COST, Square};
use crate::problem::wording::Question;
use crate::search::solver::Solver;
use crate::tools::show::sheet::Sheet;
use crate::tools::show::spot::{BAD_STEP, Exit, Feature, Spot, Tints};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// A drawing of a case, scaled down as far as needed.
///
/// ```
/// use rescue::{Case, Cell, DEFAULT_ORDER, Grid, Move, Picture, Question, Route, Solver};
///
/// let grid = Grid::from_fn(2, 3, |cell| cell != Cell::new(0, 1));
/// let case = Case::new(grid, Cell::new(0, 0), Cell::new(0, 2));
/// let mut right = Picture::asking(&case, Question::Route, 40);
/// let mut wrong = right.clone();
///
/// assert_eq!(right.add_answer(&case, DEFAULT_ORDER, &mut Solver::new()), "4 steps");
/// assert_eq!(right.lines(false), [" S## P", " > > ^"]);
///
/// wrong.add_attempt(&case, Route::new(case.start, &[Move::Down, Move::Right, Move::Up]), Some(3));
/// assert_eq!(wrong.lines(false), [" S X P", " > ^ ."]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(super) sheet: Sheet,
    pub(super) spots: Vec<Spot>,
    pub(super) rules: Rules,
    pub(super) question: Question,
    pub(super) tints: Tints,
    /// The greatest tint of any cell.
    pub(super) deepest: usize,
    /// The pairs of spots that a route joins, the earlier spot first.
    pub(super) links: BTreeSet<(usize, Reverse<usize>)>,
}

impl Picture {
    /// The map and the ends of a route, as [`asking`](Picture::asking) draws them.
    pub fn new<'a>(query: impl Into<Query<'a>>, most: usize) -> Picture {
        Picture::asking(query, Question::Route, most)
    }

    /// The map with its lifts, fires or costs, and the ends that `question` has a use for. It takes at
    /// most `most` spots each way, or one if that is 0; layers may make it four times as high. An end that
    /// is off the map is left out.
    pub fn asking<'a>(query: impl Into<Query<'a>>, question: Question, most: usize) -> Picture {
        let query = query.into();
        let (sheet, rules) = (Sheet::new(query.grid(), most), query.rules());
        let spots = vec![Spot::default(); sheet.width() * sheet.height()];
        let (tints, links) = (Tints::Nothing, BTreeSet::new());
        let mut picture = Picture { sheet, spots, rules, question, tints, deepest: 0, links };
        picture.add_walls(query.grid());
        picture.add_features(query.grid());
        if rules.has_costs() {
            picture.add_costs(query.grid());
        }
        if question.has_goal() && rules.goals() == Goals::One {
            picture.mark(query.goal(), Feature::Goal.letter());
        }
        if question.has_start() && rules.starts() == Starts::One {
            picture.mark(query.start(), Feature::Start.letter());
        }
        picture
    }

    /// Adds the distances from the starts, whatever the limit and the rules.
    pub fn add_waves<'a>(&mut self, query: impl Into<Query<'a>>, solver: &mut Solver) {
        let query = query.into();
        solver
            .spread(query.unlimited().under(query.rules().keeping(|_| false)), self.tinter(Tints::Distances));
    }

    /// Adds a route. If it leaves the map, or enters a wall where the rules have no breaks, an `X` marks
    /// the spot and it ends there.
    pub fn add_route<'a>(&mut self, query: impl Into<Query<'a>>, route: Route) {
        let (query, mut at) = (query.into(), route.start());
        let Some(mut from) = self.sheet.place(at) else { return };
        let may_break = query.rules().breaks().is_some();
        if query.rules().starts() != Starts::One {
            self.mark(at, Feature::Start.letter());
        }
        for (index, (&towards, next)) in route.iter().zip(route.cells().skip(1)).enumerate() {
            self.spots[from].exit = Some(Exit { towards, index });
            let Some(to) = self.sheet.place(next) else { return self.mark(at, BAD_STEP) };
            let is_wall = !query.grid().is_open(next);
            if is_wall && !may_break {
                return self.mark(next, BAD_STEP);
            }
            self.spots[to].is_broken |= is_wall;
            if from != to && at.layer == next.layer {
                self.links.insert((from.min(to), Reverse(from.max(to))));
            }
            (at, from) = (next, to);
        }
        if query.is_goal(at) {
            self.spots[from].letter.get_or_insert(Feature::Goal.letter());
        }
    }

    /// Adds someone's route, with an `X` where it is after `bad_step` moves, or as near that as it stays
    /// on the map.
    pub fn add_attempt<'a>(&mut self, query: impl Into<Query<'a>>, route: Route, bad_step: Option<usize>) {
        let query = query.into();
        self.add_route(query, route);
        let Some(bad_step) = bad_step else { return };
        let cells = route.cells().take(bad_step.saturating_add(1));
        if let Some(cell) = cells.take_while(|&cell| query.grid().contains(cell)).last() {
            self.mark(cell, BAD_STEP);
        }
    }

    /// Puts `letter` on a cell, unless that is off the map. All but ASCII letters and digits show as `?`.
    pub fn mark(&mut self, cell: Cell, letter: char) {
        if let Some(place) = self.sheet.place(cell) {
            self.spots[place].letter = Some(if letter.is_ascii_alphanumeric() { letter } else { '?' });
        }
    }

    /// The rows and the columns of the map that one spot covers.
    pub fn scale(&self) -> (usize, usize) {
        (self.sheet.scale.rows, self.sheet.scale.cols)
    }

    /// Whether it shows the plain problem.
    pub(super) fn is_plain(&self) -> bool {
        self.rules == Rules::default() && !self.sheet.is_layered() && self.question.has_goal()
    }

    /// Wipes the tints, and gives a function that tints one cell.
    pub(super) fn tinter(&mut self, tints: Tints) -> impl FnMut(Cell, usize) {
        (self.tints, self.deepest) = (tints, 0);
        self.spots.iter_mut().for_each(|spot| spot.tint = None);
        |cell, tint| {
            self.deepest = self.deepest.max(tint);
            if let Some(place) = self.sheet.place(cell) {
                self.spots[place].add_tint(tint);
            }
        }
    }

    fn add_walls(&mut self, grid: &Grid) {
        let mut open = vec![false; grid.cols()];
        for (layer, row) in (0..grid.layers()).flat_map(|layer| (0..grid.rows()).map(move |row| (layer, row)))
        {
            let first = Cell { layer, row, col: 0 };
            let Some(place) = self.sheet.place(first) else { return };
            grid.read_row(first, &mut open);
            for (spot, cells) in self.spots[place..].iter_mut().zip(open.chunks(self.sheet.scale.cols)) {
                spot.cells += cells.len() as u32;
                spot.open += cells.iter().map(|&is_open| u32::from(is_open)).sum::<u32>();
            }
        }
    }

    fn add_features(&mut self, grid: &Grid) {
        if grid.marks().next().is_none() {
            return;
        }
        for cell in grid.cells() {
            if let Some(feature) = self.feature_of(grid.square(cell))
                && let Some(place) = self.sheet.place(cell)
            {
                self.spots[place].feature = self.spots[place].feature.max(Some(feature));
            }
        }
    }

    /// `None` for a square that plays no part under the rules and the question.
    fn feature_of(&self, square: Square) -> Option<Feature> {
        let (rules, question) = (self.rules, self.question);
        match square {
            Square::Start if rules.starts() == Starts::Marked && question.has_start() => Some(Feature::Start),
            Square::Goal(_) if rules.goals() == Goals::Marked && question.has_goal() => Some(Feature::Goal),
            Square::Fire if rules.has_fire() => Some(Feature::Fire),
            Square::Lift if rules.has_lifts() => Some(Feature::Lift),
            _ => None,
        }
    }

    /// Tints each spot by the mean cost of its open cells.
    fn add_costs(&mut self, grid: &Grid) {
        let mut totals = vec![0; self.spots.len()];
        for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
            if let Some(place) = self.sheet.place(cell) {
                totals[place] += u64::from(grid.square(cell).cost());
            }
        }
        (self.tints, self.deepest) = (Tints::Costs, MAX_COST.into());
        for (spot, total) in self.spots.iter_mut().zip(totals) {
            let open = u64::from(spot.open);
            spot.tint = (total + open / 2).checked_div(open).map(|mean| mean as usize);
        }
    }
}
