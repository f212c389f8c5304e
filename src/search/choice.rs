//! Which engine gets a query.

use crate::map::cell::Moves;
use crate::map::query::Query;
use crate::map::rules::{Goals, Rules, Starts};
use crate::problem::wording::Question;
use crate::search::fast::thresholds::BOARD_SIDE;
use crate::search::fast::wave;

/// A way to search. All give the same answers; naming one is for tests and measurements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// Whatever suits the query.
    #[default]
    Auto,
    /// Only the searches that define the answers.
    Plain,
    /// As `Auto`, but never a board.
    NoBoard,
    /// For the plain problem, Hadlock's search from both ends.
    Hadlock,
    /// For the plain problem, the sparse BFS from both ends with dead ends filled.
    SparseBfs,
    /// For the plain problem, a change of strategy and of search at every chance.
    Switching,
    /// Waves, for all but routes and regions.
    Wave,
    /// For the plain problem, windows alone.
    Windows,
}

impl Engine {
    /// Every one.
    pub const ALL: [Engine; 8] = [
        Engine::Auto,
        Engine::Plain,
        Engine::NoBoard,
        Engine::Hadlock,
        Engine::SparseBfs,
        Engine::Switching,
        Engine::Wave,
        Engine::Windows,
    ];

    /// Whether the query decides which engine gets it.
    pub(super) fn is_free(self) -> bool {
        matches!(self, Engine::Auto | Engine::NoBoard)
    }
}

/// The first engine to ask. A board or a flood may give up, and then another engine takes over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// The map is empty, or an end that the question needs is off it.
    Nothing,
    Board,
    /// One for each side of the lifts.
    TwoBoards,
    Large,
    Flood,
    Wave,
    Plain,
    /// Dijkstra's search over states.
    States,
}

/// # Panics
/// If the map is too large for its rules, or has lifts and not two layers, or turns and not four moves.
#[inline(always)]
pub fn choose(engine: Engine, query: &Query, question: Question) -> Choice {
    // The plain problem gets code of its own, from which the compiler removes all tests of rules.
    if query.is_plain() {
        choose_under(Rules::default(), true, engine, query, question)
    } else {
        choose_under(query.rules(), false, engine, query, question)
    }
}

#[inline(always)]
fn choose_under(rules: Rules, is_plain: bool, engine: Engine, query: &Query, question: Question) -> Choice {
    let grid = query.grid();
    assert!(
        is_plain || rules.fits(grid.layers(), grid.rows(), grid.cols()),
        "the map is too large for its rules"
    );
    assert!(!rules.has_lifts() || grid.layers() == 2, "lifts need two layers");
    assert!(!rules.has_turns() || rules.moves() == Moves::Four, "turns need four moves");
    let lacks_start = rules.starts() == Starts::One && question.has_start() && !grid.contains(query.start());
    let lacks_goal = rules.goals() == Goals::One && question.has_goal() && !grid.contains(query.goal());
    let fits_board = engine == Engine::Auto && grid.rows().max(grid.cols()) < BOARD_SIDE;
    let is_free = engine.is_free();
    match question {
        _ if lacks_start || (lacks_goal && rules.starts() == Starts::One) || grid.cell_count() == 0 => {
            Choice::Nothing
        }
        _ if rules.count() > 0 && (engine == Engine::Plain || !wave::search::takes(query, question)) => {
            Choice::States
        }
        _ if engine == Engine::Plain => Choice::Plain,
        Question::Regions => Choice::Flood,
        Question::Reached if is_free && query.limit() >= grid.cell_count() as i64 => Choice::Flood,
        Question::Reached | Question::Table => Choice::Wave,
        Question::Route if !is_plain => Choice::Plain,
        Question::Verdict | Question::Distance if engine == Engine::Wave => Choice::Wave,
        _ if fits_board && is_plain => Choice::Board,
        _ if fits_board && rules.has_lifts() => Choice::TwoBoards,
        _ if !is_plain => Choice::Wave,
        Question::Verdict if is_free => Choice::Flood,
        _ => Choice::Large,
    }
}
