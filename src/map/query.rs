//! What is asked of a map: a query borrows its map, and a case owns it.

use crate::map::cell::{Cell, Move};
use crate::map::grid::Grid;
use crate::map::rules::{Goals, Rules, Starts};
use crate::map::square::{Mark, Square};

/// A limit that no route exceeds.
pub const NO_LIMIT: i64 = i64::MAX;

/// A map with a start, a goal, a limit and rules. It borrows the map, so many queries can share one.
///
/// ```
/// use rescue::{Cell, Grid, Query, Solver};
///
/// let grid = Grid::from_fn(100, 100, |cell| cell.col != 50 || cell.row == 0);
/// let query = Query::new(&grid, Cell::new(2, 49), Cell::new(2, 51));
/// let mut solver = Solver::new();
/// assert_eq!(solver.distance(query), Some(6));
/// assert_eq!(solver.distance(query.within(5)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query<'a> {
    grid: &'a Grid,
    start: Cell,
    goal: Cell,
    limit: i64,
    rules: Rules,
}

impl<'a> Query<'a> {
    /// The plain problem, without a limit. An end on a wall or off the map has no route.
    pub fn new(grid: &'a Grid, start: Cell, goal: Cell) -> Query<'a> {
        Query { grid, start, goal, limit: NO_LIMIT, rules: Rules::default() }
    }

    /// This query with at most `limit` steps. With a negative limit, there is no route.
    #[must_use]
    pub fn within(self, limit: i64) -> Query<'a> {
        Query { limit, ..self }
    }

    /// This query with no limit on the steps.
    #[must_use]
    pub fn unlimited(self) -> Query<'a> {
        self.within(NO_LIMIT)
    }

    /// This query under other rules.
    #[must_use]
    pub fn under(self, rules: Rules) -> Query<'a> {
        Query { rules, ..self }
    }

    /// This query from another single start.
    #[must_use]
    pub fn starting_at(self, start: Cell) -> Query<'a> {
        Query { start, rules: self.rules.with_starts(Starts::One), ..self }
    }

    /// The map.
    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    /// The start, if the rules have [`Starts::One`].
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The goal, if the rules have [`Goals::One`].
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The most steps allowed.
    pub fn limit(&self) -> i64 {
        self.limit
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether this is a flat map under the default rules.
    pub fn is_plain(&self) -> bool {
        self.rules.are_plain() && self.grid.layers() == 1
    }

    /// Every move that the walker has: those of the rules, and those between layers without lifts.
    pub fn moves(&self) -> impl Iterator<Item = Move> + 'static {
        let climbs = self.grid.layers() > 1 && !self.rules.has_lifts();
        let between: &[Move] = if climbs { &[Move::NextLayer, Move::PreviousLayer] } else { &[] };
        self.rules.moves().list().iter().chain(between).copied()
    }

    /// The open cells at which a route may begin.
    pub fn starts(&self) -> impl Iterator<Item = Cell> + 'a {
        let (grid, is_one) = (self.grid, self.rules.starts() == Starts::One);
        let one = Some(self.start).filter(|&start| is_one && grid.is_open(start));
        let plane = grid.marked(Mark::Start).filter(|_| !is_one).unwrap_or(&[]);
        let tiles = plane.iter().enumerate().filter(|(_, cells)| **cells != 0);
        one.into_iter().chain(tiles.flat_map(move |(tile, &cells)| grid.tiling().cells(tile, cells)))
    }

    /// Whether a route may begin at `cell`.
    pub fn is_start(&self, cell: Cell) -> bool {
        match self.rules.starts() {
            Starts::One => cell == self.start && self.grid.is_open(cell),
            Starts::Marked => self.grid.square(cell) == Square::Start,
        }
    }

    /// Whether a route may end at `cell`.
    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        match self.rules.goals() {
            Goals::One => cell == self.goal && self.grid.is_open(cell),
            Goals::Marked => self.grid.square(cell).has(Mark::Goal),
            Goals::Border => self.grid.is_on_edge(cell) && self.grid.is_open(cell),
            Goals::Exit => self.grid.is_on_edge(cell) && self.grid.is_open(cell) && !self.is_start(cell),
            Goals::All => self.grid.is_open(cell),
        }
    }
}

/// A map with one query, as an input file states it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    /// The map.
    pub grid: Grid,
    /// Where the route begins. On a wall or off the map, the case fails.
    pub start: Cell,
    /// Where the route ends. On a wall or off the map, the case fails.
    pub goal: Cell,
    /// The most steps allowed, or [`NO_LIMIT`]. A negative limit fails. Under `--strict` it is T - 1.
    pub limit: i64,
    /// The rules. They may replace `start` and `goal`, for example with marked cells.
    pub rules: Rules,
    /// The numbers of its header and footer that the rules ignore, in order.
    pub numbers: Vec<i64>,
}

impl Case {
    /// A case of the plain problem, without a limit.
    pub fn new(grid: Grid, start: Cell, goal: Cell) -> Case {
        Case { grid, start, goal, limit: NO_LIMIT, ..Case::default() }
    }

    /// What it asks.
    #[inline]
    pub fn query(&self) -> Query<'_> {
        Query::new(&self.grid, self.start, self.goal).within(self.limit).under(self.rules)
    }
}

impl<'a> From<&'a Case> for Query<'a> {
    #[inline]
    fn from(case: &'a Case) -> Query<'a> {
        case.query()
    }
}

impl<'a> From<&'a mut Case> for Query<'a> {
    #[inline]
    fn from(case: &'a mut Case) -> Query<'a> {
        case.query()
    }
}
