//! The library's way in to the searches.

use crate::map::cell::{Cell, DEFAULT_ORDER, Move, Order};
use crate::map::grid::Grid;
use crate::map::query::Query;
use crate::map::route::Route;
use crate::map::rules::{Goals, Twist};
use crate::problem::wording::Question;
use crate::search::plain::adapter::Plain;
use crate::search::regions::Regions;
use crate::search::table::Table;
use crate::simd::Cpu;
use std::fmt;

/// A way to search. All give the same answers; naming one is for tests and measurements.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// Whatever suits the query.
    #[default]
    Auto,
    /// The plain searches alone.
    Plain,
}

impl Engine {
    /// Every one.
    pub const ALL: [Engine; 2] = [Engine::Auto, Engine::Plain];
}

/// What a search found out, by the [`Question`] asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer<'a> {
    /// There is no route within the limit.
    Failed,
    /// There is one.
    Found,
    /// The length of a best one.
    Distance(usize),
    /// A best one.
    Route(Route<'a>),
    /// How many cells the starts reach.
    Reached(usize),
    /// The distance of every cell.
    Table(&'a Table),
    /// The regions of open cells.
    Regions(&'a Regions),
}

/// Answers queries. It owns every buffer, so keep one for many: once the buffers have grown, a query
/// allocates nothing.
///
/// Each method takes a [`Query`] or a [`&Case`](crate::Case), and leaves the map as it is. A query of the
/// plain problem costs by the ground that it covers, and any other by the size of its map.
///
/// # Panics
/// Every method panics on a map that does not [fit](crate::Rules::fits) its rules, and on lifts without
/// exactly two layers.
#[derive(Default)]
pub struct Solver {
    plain: Plain,
    moves: Vec<Move>,
    table: Table,
    regions: Regions,
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver that uses `engine` wherever that is right, and keeps to the instructions of `cpu`.
    #[doc(hidden)]
    pub fn with(_engine: Engine, _cpu: Cpu) -> Solver {
        Solver::default()
    }

    /// Whether there is a route within the limit. This can be quicker than the distance.
    pub fn is_reachable<'a>(&mut self, query: impl Into<Query<'a>>) -> bool {
        self.distance(query).is_some()
    }

    /// The length of a best route, if it is within the limit.
    pub fn distance<'a>(&mut self, query: impl Into<Query<'a>>) -> Option<usize> {
        self.plain.distance(&checked(query.into())?)
    }

    /// A best route, if it is within the limit. With four flat moves, one start and no costs, it is the
    /// first in `order`; otherwise it is always the same one.
    ///
    /// # Panics
    /// Unless `order` holds down, right, up and left. Also with [`Goals::All`], which has no one route.
    pub fn route<'a>(&mut self, query: impl Into<Query<'a>>, order: Order) -> Option<Route<'_>> {
        assert!(DEFAULT_ORDER.iter().all(|towards| order.contains(towards)), "the order lacks a move");
        let query = checked(query.into())?;
        assert!(query.rules().goals() != Goals::All, "no one route leads to every cell");
        let (start, steps) = self.plain.route(&query, order, &mut self.moves)?;
        Some(Route::new(start, &self.moves).counting(steps))
    }

    /// Calls `visit` with each cell that four moves reach from `origin` and its distance, nearest first.
    pub fn waves(&mut self, grid: &Grid, origin: Cell, visit: impl FnMut(Cell, usize)) {
        self.spread(Query::new(grid, origin, origin), visit);
    }

    /// Calls `visit` with each cell within the limit of the starts and its distance, nearest first. The
    /// goals play no part, and no twist does.
    pub fn spread<'a>(&mut self, query: impl Into<Query<'a>>, visit: impl FnMut(Cell, usize)) {
        if let Some(query) = checked(untwisted(query.into())) {
            self.plain.spread(&query, visit);
        }
    }

    /// How many cells [`spread`](Solver::spread) visits.
    pub fn reached<'a>(&mut self, query: impl Into<Query<'a>>) -> usize {
        let mut reached = 0;
        self.spread(query, |_, _| reached += 1);
        reached
    }

    /// The distances that [`spread`](Solver::spread) gives, by cell. It takes four bytes a cell.
    pub fn table<'a>(&mut self, query: impl Into<Query<'a>>) -> &Table {
        let (query, mut table) = (query.into(), std::mem::take(&mut self.table));
        table.reset(query.grid());
        self.spread(query, |cell, steps| table.reach(cell, steps));
        self.table = table;
        &self.table
    }

    /// The regions that the query's moves join. Nothing else of it plays a part.
    pub fn regions<'a>(&mut self, query: impl Into<Query<'a>>) -> &Regions {
        self.regions.clear();
        if let Some(query) = checked(untwisted(query.into())) {
            self.plain.regions(&query, |cells| self.regions.add(cells.len()));
        }
        self.regions.sort();
        &self.regions
    }

    /// Calls `visit` with each open cell and the number of its region, counted from 0 in reading order.
    pub fn number_regions<'a>(&mut self, query: impl Into<Query<'a>>, mut visit: impl FnMut(Cell, usize)) {
        let (Some(query), mut number) = (checked(untwisted(query.into())), 0) else { return };
        self.plain.regions(&query, |cells| {
            cells.for_each(|cell| visit(cell, number));
            number += 1;
        });
    }

    /// Calls `visit` with each cell that burns within the limit and the time from which it does, earliest
    /// first. Without [`Twist::Fire`] there are none.
    pub fn burning<'a>(&mut self, query: impl Into<Query<'a>>, visit: impl FnMut(Cell, usize)) {
        if let Some(query) =
            checked(query.into()).filter(|query| matches!(query.rules().twist(), Twist::Fire { .. }))
        {
            self.plain.burning(&query, visit);
        }
    }

    /// Whatever `question` asks for. Only a route heeds `order`.
    #[inline]
    pub fn answer<'a>(
        &mut self,
        query: impl Into<Query<'a>>,
        question: Question,
        order: Order,
    ) -> Answer<'_> {
        let query = query.into();
        match question {
            Question::Verdict => {
                if self.is_reachable(query) {
                    Answer::Found
                } else {
                    Answer::Failed
                }
            }
            Question::Distance => self.distance(query).map_or(Answer::Failed, Answer::Distance),
            Question::Route => self.route(query, order).map_or(Answer::Failed, Answer::Route),
            Question::Reached => Answer::Reached(self.reached(query)),
            Question::Table => Answer::Table(self.table(query)),
            Question::Regions => Answer::Regions(self.regions(query)),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Solver").finish_non_exhaustive()
    }
}

fn untwisted(query: Query) -> Query {
    query.under(query.rules().with_twist(Twist::None))
}

/// `None` for a map without cells.
#[inline(always)]
fn checked(query: Query) -> Option<Query> {
    let (grid, rules) = (query.grid(), query.rules());
    assert!(rules.fits(grid.layers(), grid.rows(), grid.cols()), "the map is too large for its rules");
    assert!(rules.twist() != Twist::Lifts || grid.layers() == 2, "lifts need two layers");
    (grid.cell_count() > 0).then_some(query)
}
