//! The public `Solver`, which passes each query to a search that suits it.

use crate::cpu::Cpu;
use crate::map::cell::{Cell, DEFAULT_ORDER, Move, Order};
use crate::map::grid::Grid;
use crate::map::query::Query;
use crate::map::route::Route;
use crate::map::rules::Goals;
use crate::problem::wording::Question;
use crate::search::choice::{Choice, Engine, choose};
use crate::search::fast::board::Board;
use crate::search::fast::flood::connection::Connection;
use crate::search::fast::flood::count::Counter;
use crate::search::fast::large::Large;
use crate::search::fast::tiles::levels::Levels;
use crate::search::fast::wave::search::Waves;
use crate::search::fast::{small, two_floors};
use crate::search::plain::adapter::Plain;
use crate::search::regions::Regions;
use crate::search::rules::Step;
use crate::search::rules::adapter::StateSearch;
use crate::search::table::Table;
use std::task::Poll;
use std::{fmt, io};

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

impl Answer<'_> {
    /// Refuses the answer to the case numbered `case` if it cannot be given exactly.
    #[inline(always)]
    pub(crate) fn check(&self, case: u64) -> io::Result<()> {
        match self {
            Answer::Table(table) if table.has_overflowed() => {
                Err(io::Error::other(format!("case {case}: a distance in the table does not fit 32 bits")))
            }
            _ => Ok(()),
        }
    }
}

/// Answers queries. It owns every buffer, so keep one for many: once the buffers have grown, a query
/// without a [`Rule`](crate::Rule) allocates nothing.
///
/// Each method takes a [`Query`] or a [`&Case`](crate::Case), and leaves the map as it is. For the plain
/// problem, the time depends on the part of the map that is searched. For any other, it may depend on the
/// whole map's size.
///
/// # Panics
/// Every method panics on a map that does not [fit](crate::Rules::fits) its rules, on lifts without
/// exactly two layers, and on turns without four moves.
pub struct Solver {
    engine: Engine,
    cpu: Cpu,
    plain: Plain,
    states: StateSearch,
    board: Box<Board>,
    large: Large,
    levels: Levels,
    connection: Connection,
    counter: Counter,
    waves: Waves,
    moves: Vec<Move>,
    table: Table,
    regions: Regions,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Solver {
        Solver::with(Engine::Auto, Cpu::default())
    }

    /// A solver that uses `engine` wherever that is right, and only the instructions of `cpu`.
    #[doc(hidden)]
    pub fn with(engine: Engine, cpu: Cpu) -> Solver {
        Solver {
            engine,
            cpu,
            plain: Plain::default(),
            states: StateSearch::default(),
            board: Box::default(),
            large: Large::new(cpu, engine),
            levels: Levels::default(),
            connection: Connection::new(cpu),
            counter: Counter::default(),
            waves: Waves::new(cpu),
            moves: Vec::new(),
            table: Table::default(),
            regions: Regions::default(),
        }
    }

    /// Whether there is a route within the limit. This can be quicker than the distance.
    #[inline(always)]
    pub fn is_reachable<'a>(&mut self, query: impl Into<Query<'a>>) -> bool {
        let query = &query.into();
        match choose(self.engine, query, Question::Verdict) {
            Choice::Flood => {
                self.connection.is_reachable(query).unwrap_or_else(|| self.large.distance(query).is_some())
            }
            choice => self.distance_by(choice, query).is_some(),
        }
    }

    /// The length of a best route, if it is within the limit.
    #[inline(always)]
    pub fn distance<'a>(&mut self, query: impl Into<Query<'a>>) -> Option<usize> {
        let query = &query.into();
        self.distance_by(choose(self.engine, query, Question::Distance), query)
    }

    #[inline(always)]
    fn distance_by(&mut self, choice: Choice, query: &Query) -> Option<usize> {
        match choice {
            Choice::Nothing => None,
            Choice::Board => match small::distance(self.cpu, &mut self.board, query) {
                Poll::Ready(steps) => steps,
                Poll::Pending => self.large.distance(query),
            },
            Choice::TwoBoards => match two_floors::distance(self.cpu, query) {
                Poll::Ready(steps) => steps,
                Poll::Pending => self.waves.distance(query),
            },
            Choice::Large => self.large.distance(query),
            Choice::Wave => self.waves.distance(query),
            Choice::Flood | Choice::Plain => self.plain.distance(query),
            Choice::States => self.states.distance(query),
        }
    }

    /// A best route, if it is within the limit. With four flat moves, one start, and no costs, turns or
    /// portals, it is the first in `order`; otherwise it is always the same one.
    ///
    /// # Panics
    /// Unless `order` holds down, right, up and left. Also with [`Goals::All`], which has no one route.
    #[inline(always)]
    pub fn route<'a>(&mut self, query: impl Into<Query<'a>>, order: Order) -> Option<Route<'_>> {
        let (query, moves) = (&query.into(), &mut self.moves);
        let is_whole = order == DEFAULT_ORDER || DEFAULT_ORDER.iter().all(|towards| order.contains(towards));
        assert!(is_whole, "the order lacks a move");
        assert!(query.rules().goals() != Goals::All, "no one route leads to every cell");
        let is_found = match choose(self.engine, query, Question::Route) {
            Choice::Nothing => false,
            Choice::Board => match small::route(self.cpu, &mut self.board, query, order, moves) {
                Poll::Ready(is_found) => is_found,
                Poll::Pending => self.large.route(query, order, moves),
            },
            Choice::Large => self.large.route(query, order, moves),
            Choice::TwoBoards | Choice::Flood | Choice::Wave | Choice::Plain => {
                return Some(Route::new(self.plain.route(query, order, moves)?, moves));
            }
            Choice::States => return self.states.route(query, order),
        };
        is_found.then(|| Route::new(query.start(), moves))
    }

    /// Calls `visit` with each cell that four moves reach from `origin` and its distance, nearest first.
    pub fn waves(&mut self, grid: &Grid, origin: Cell, visit: impl FnMut(Cell, usize)) {
        self.spread(Query::new(grid, origin, origin), visit);
    }

    /// Calls `visit` with each cell within the limit of the starts and its distance, nearest first.
    /// Under a [`Rule`](crate::Rule), that is the least cost at which the walker can stand on it.
    pub fn spread<'a>(&mut self, query: impl Into<Query<'a>>, mut visit: impl FnMut(Cell, usize)) {
        let query = &without_goals(query.into());
        let tiling = query.grid().tiling();
        let question = if query.rules().count() > 0 { Question::Table } else { Question::Distance };
        match choose(self.engine, query, question) {
            Choice::Nothing => {}
            Choice::Board | Choice::Large => self.levels.spread(self.cpu, query, &mut visit),
            Choice::TwoBoards | Choice::Wave => self.waves.spread(query, |level, steps| {
                level
                    .iter()
                    .flat_map(|patch| tiling.cells(patch.tile, patch.cells))
                    .for_each(|cell| visit(cell, steps));
            }),
            Choice::Flood | Choice::Plain => self.plain.spread(query, &mut visit),
            Choice::States => self.states.spread(query, &mut visit),
        }
    }

    /// How many cells [`spread`](Solver::spread) visits.
    pub fn reached<'a>(&mut self, query: impl Into<Query<'a>>) -> usize {
        let (query, mut reached) = (without_goals(query.into()), 0);
        match choose(self.engine, &query, Question::Reached) {
            Choice::Flood => reached = self.counter.reached(self.cpu, &query),
            Choice::Wave => self.waves.spread(&query, |level, _| {
                reached += level.iter().map(|patch| patch.cells.count_ones() as usize).sum::<usize>();
            }),
            _ => self.spread(query, |_, _| reached += 1),
        }
        reached
    }

    /// The distances that [`spread`](Solver::spread) gives, by cell. It takes four bytes a cell.
    pub fn table<'a>(&mut self, query: impl Into<Query<'a>>) -> &Table {
        let (query, table) = (&without_goals(query.into()), &mut self.table);
        let tiling = query.grid().tiling();
        table.reset(query.grid());
        match choose(self.engine, query, Question::Table) {
            Choice::Nothing => {}
            Choice::Wave => self.waves.spread(query, |level, steps| {
                for patch in level {
                    table.reach(tiling.corner(patch.tile), patch.cells, steps);
                }
            }),
            Choice::States => self.states.spread(query, &mut |cell, steps| table.reach(cell, 1, steps)),
            _ => self.plain.spread(query, &mut |cell, steps| table.reach(cell, 1, steps)),
        }
        table
    }

    /// The regions that the query's moves join. The rest of the query is ignored.
    pub fn regions<'a>(&mut self, query: impl Into<Query<'a>>) -> &Regions {
        let (query, regions) = (&moves_alone(query.into()), &mut self.regions);
        regions.clear();
        match choose(self.engine, query, Question::Regions) {
            Choice::Nothing => {}
            Choice::Flood => self.counter.regions(self.cpu, query, regions),
            _ => self.plain.regions(query, |cells| regions.add(cells.len())),
        }
        regions.sort();
        regions
    }

    /// Calls `visit` with each open cell and the number of its region, counted from 0 in reading order.
    pub fn number_regions<'a>(&mut self, query: impl Into<Query<'a>>, mut visit: impl FnMut(Cell, usize)) {
        let (query, mut number) = (moves_alone(query.into()), 0);
        if choose(Engine::Plain, &query, Question::Regions) == Choice::Nothing {
            return;
        }
        self.plain.regions(&query, |cells| {
            cells.for_each(|cell| visit(cell, number));
            number += 1;
        });
    }

    /// Calls `visit` with each cell that burns within the limit and the time from which it does, earliest
    /// first. Without [`Rule::Fire`](crate::Rule::Fire) there are none.
    pub fn burning<'a>(&mut self, query: impl Into<Query<'a>>, mut visit: impl FnMut(Cell, usize)) {
        let query = query.into();
        if query.rules().has_fire() && choose(Engine::Plain, &query, Question::Table) != Choice::Nothing {
            self.states.burning(&query, &mut visit);
        }
    }

    /// Whether a walker who has come to `from` at the cost `spent` can reach a goal within the limit.
    pub(crate) fn can_finish(&mut self, query: &Query, from: Step, spent: i64) -> bool {
        self.states.can_finish(query, from, spent)
    }

    /// Whatever `question` asks for. Only a route uses `order`.
    #[inline(always)]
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

/// The query without its goals, unless a rule may depend on them.
fn without_goals(query: Query) -> Query {
    if query.rules().count() > 0 { query } else { moves_alone(query) }
}

/// The query with only its starts, moves and limit.
fn moves_alone(query: Query) -> Query {
    let rules = query.rules().keeping(|_| false).with_goals(Goals::One);
    Query::new(query.grid(), query.start(), query.start()).within(query.limit()).under(rules)
}
