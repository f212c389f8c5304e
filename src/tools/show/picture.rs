//! Fills a picture's pixels from a map and a route.

use crate::map::cell::{Cell, Move};
use crate::map::grid::Grid;
use crate::map::legend::{End, Meaning, Symbol};
use crate::map::query::{Case, Query};
use crate::map::route::Route;
use crate::map::rules::{Goals, Starts};
use crate::map::square::Square;
use crate::problem::format::Format;
use crate::problem::wording::Question;
use crate::tools::show::levels::Levels;
use crate::tools::show::pixel::{Pixel, role};
use crate::tools::show::viewport::{Crop, Viewport};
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
/// assert_eq!(right.lines(false), ["   0  1  2   ", "0  Sv *  P:4 ", "1  >  >  ^   "]);
///
/// wrong.add_attempt(&case, Route::new(case.start, &[Move::Down, Move::Right, Move::Up]), Some(3));
/// assert_eq!(wrong.lines(false), ["   0  1    2  ", "0  Sv *[X] P  ", "1  >  ^    .  "]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(super) format: Format,
    pub(super) question: Question,
    pub(super) viewport: Viewport,
    pub(super) pixels: Vec<Pixel>,
    pub(super) levels: Option<Levels>,
    /// The route's moves from one pixel to another, and whether each is a jump or a change of layer.
    pub(super) links: BTreeSet<(usize, usize, bool)>,
    pub(crate) title: String,
}

impl Picture {
    /// The map and the ends of a route, as [`asking`](Picture::asking) draws them.
    pub fn new<'a>(query: impl Into<Query<'a>>, most: usize) -> Picture {
        Picture::asking(query, Question::Route, most)
    }

    /// The map in the default symbols, with the ends that `question` has a use for. Each layer takes at most
    /// `most` pixels each way, or one if that is 0. An end that is off the map is left out.
    pub fn asking<'a>(query: impl Into<Query<'a>>, question: Question, most: usize) -> Picture {
        let query = query.into();
        let viewport = Viewport::new(query.grid(), Crop::WHOLE, most);
        let mut picture = Picture { question, ..Picture::of_grid(Format::default(), query.grid(), viewport) };
        picture.add_ends(query);
        picture
    }

    /// The map as `format` writes it.
    pub(super) fn of_case(format: &Format, case: &Case, viewport: Viewport) -> Picture {
        let mut picture = Picture::of_grid(format.clone(), &case.grid, viewport);
        for (end, cell) in [(End::Goal, case.goal), (End::Start, case.start)] {
            if format.legend().symbol_of_end(end).is_some() {
                picture.add_end(end, cell);
            }
        }
        picture
    }

    fn of_grid(format: Format, grid: &Grid, viewport: Viewport) -> Picture {
        let Viewport { layers, rows, cols } = &viewport;
        let mut pixels = vec![Pixel::default(); layers.pixels() * rows.pixels() * cols.pixels()];
        grid.cells().filter_map(|cell| Some((viewport.index(cell)?, grid.meaning(cell)))).for_each(
            |(index, meaning)| {
                pixels[index].cells += 1;
                pixels[index].walls += usize::from(meaning.square() == Square::Wall);
                if !viewport.is_scaled() || role(meaning).badge.is_some() {
                    pixels[index].meaning = Some(meaning);
                }
            },
        );
        let (question, links, title) = (format.question(), BTreeSet::new(), String::new());
        Picture { format, question, viewport, pixels, levels: None, links, title }
    }

    /// Adds a route. If it leaves the map, or enters a wall where the rules have no breaks, an `X` marks
    /// the place and it ends there.
    pub fn add_route<'a>(&mut self, query: impl Into<Query<'a>>, route: Route) {
        self.add_attempt(query, route, None);
    }

    /// Adds someone's route, with an `X` where it is after `bad_step` moves, or as near that as it stays
    /// on the map.
    pub fn add_attempt<'a>(&mut self, query: impl Into<Query<'a>>, route: Route, bad_step: Option<usize>) {
        let query = query.into();
        let (grid, may_break) = (query.grid(), query.rules().breaks().is_some());
        let barred = route.cells().position(|cell| !(grid.is_open(cell) || may_break && grid.contains(cell)));
        let moves = route.iter().zip(route.cells().zip(route.cells().skip(1)));
        for (count, (&towards, (from, to))) in moves.take(barred.unwrap_or(usize::MAX)).enumerate() {
            self.add_move(count, towards, [from, to].map(|cell| self.viewport.index(cell)));
        }
        if let Some(goal) = route.cells().last().filter(|&cell| barred.is_none() && query.is_goal(cell)) {
            self.add_end(End::Goal, goal);
        }
        if query.is_start(route.start()) {
            self.add_end(End::Start, route.start());
        }
        let passed = bad_step.into_iter().chain(barred).min().map_or(0, |step| step.saturating_add(1));
        if let Some(cell) = route.cells().take(passed).filter(|&cell| grid.contains(cell)).last() {
            self.mark(cell, 'X');
        }
    }

    /// Puts `letter` on a cell, unless that is off the map. All but ASCII letters and digits show as `?`.
    pub fn mark(&mut self, cell: Cell, letter: char) {
        if let Some(index) = self.viewport.index(cell) {
            self.pixels[index].mark = Some(if letter.is_ascii_alphanumeric() { letter } else { '?' });
        }
    }

    /// The rows and the columns of the map that one pixel covers.
    pub fn scale(&self) -> (usize, usize) {
        (self.viewport.rows.scale, self.viewport.cols.scale)
    }

    pub(super) fn symbol(&self, meaning: Meaning) -> String {
        self.format.legend().symbol_of(meaning).unwrap_or(Symbol::plain(role(meaning).symbol)).to_string()
    }

    /// Adds the one goal and the one start, where the question and the rules have them.
    pub(super) fn add_ends(&mut self, query: Query) {
        if self.question.has_goal() && query.rules().goals() == Goals::One {
            self.add_end(End::Goal, query.goal());
        }
        if self.question.has_start() && query.rules().starts() == Starts::One {
            self.add_end(End::Start, query.start());
        }
    }

    /// Shows an end by its symbol, or by a mark if the format has none for it.
    fn add_end(&mut self, end: End, cell: Cell) {
        let Some(index) = self.viewport.index(cell) else { return };
        match self.format.place(end).symbol() {
            Some(symbol) => self.pixels[index].meaning = self.format.legend().meaning(symbol),
            None => self.mark(cell, if end == End::Start { 'S' } else { 'G' }),
        }
    }

    /// Adds the move that follows `count` others. Either of its `ends` may be out of view.
    fn add_move(&mut self, count: usize, towards: Move, ends: [Option<usize>; 2]) {
        let arrow = ARROWS.into_iter().find(|arrow| arrow.1.contains(&towards)).map(|arrow| arrow.0);
        for (index, moves) in ends.into_iter().zip(count..) {
            let Some(route) = index.map(|index| &mut self.pixels[index].route) else { continue };
            match arrow {
                Some(arrow) if moves == count => *route = route.replace(arrow, "") + arrow,
                None if !route.contains('(') => *route += &format!("({moves})"),
                _ => {}
            }
        }
        if let [Some(from), Some(to)] = ends {
            let is_jump = matches!(towards, Move::Jump | Move::NextLayer | Move::PreviousLayer);
            self.links.extend((from != to).then_some((from, to, is_jump)));
        }
    }
}

/// The arrow for each move to a neighbour in the same layer.
pub const ARROWS: [(&str, &[Move]); 6] = [
    ("v", &[Move::Down]),
    (">", &[Move::Right]),
    ("^", &[Move::Up]),
    ("<", &[Move::Left]),
    ("\\", &[Move::DownRight, Move::UpLeft]),
    ("/", &[Move::UpRight, Move::DownLeft]),
];
