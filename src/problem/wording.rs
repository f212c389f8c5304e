//! What a problem asks, and how its answers are worded.

use crate::map::cell::{DEFAULT_ORDER, Order};

/// One part of an answer's template.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Printed as it is.
    Text(String),
    /// The case's number, from 1.
    Case,
    /// The length of the route.
    Steps,
    /// The length of the route plus one.
    Cells,
    /// The route as letters.
    Moves,
    /// The route as points.
    Path,
    /// The distance of every cell from the starts.
    Table,
    /// The number of cells that the starts reach.
    Reached,
    /// The number of regions.
    Regions,
    /// The cells of the largest region.
    Largest,
    /// The cells of each region, in ascending order.
    Sizes,
    /// In a point, its row.
    Row,
    /// In a point, its column.
    Col,
}

pub(super) static FIELDS: [(&str, Piece); 12] = [
    ("{case}", Piece::Case),
    ("{steps}", Piece::Steps),
    ("{cells}", Piece::Cells),
    ("{moves}", Piece::Moves),
    ("{path}", Piece::Path),
    ("{table}", Piece::Table),
    ("{reached}", Piece::Reached),
    ("{regions}", Piece::Regions),
    ("{largest}", Piece::Largest),
    ("{sizes}", Piece::Sizes),
    ("{r}", Piece::Row),
    ("{c}", Piece::Col),
];

impl Piece {
    /// The least that must be found out to print it, if anything.
    pub(super) fn question(&self) -> Option<Question> {
        match self {
            Piece::Text(_) | Piece::Case | Piece::Row | Piece::Col => None,
            Piece::Steps | Piece::Cells => Some(Question::Distance),
            Piece::Moves | Piece::Path => Some(Question::Route),
            Piece::Reached => Some(Question::Reached),
            Piece::Table => Some(Question::Table),
            Piece::Regions | Piece::Largest | Piece::Sizes => Some(Question::Regions),
        }
    }
}

/// What must be found out about each case. A route also answers the distance and the verdict, and a table
/// also answers `Reached`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Whether there is a route within the limit.
    #[default]
    Verdict,
    /// The length of a best route.
    Distance,
    /// A best route itself.
    Route,
    /// How many cells the starts reach.
    Reached,
    /// The distance of every cell from the starts.
    Table,
    /// The regions of open cells.
    Regions,
}

impl Question {
    /// Whether it is about a route. Only such a case can fail, and only it has a use for a goal.
    pub fn has_goal(self) -> bool {
        self <= Question::Route
    }

    /// Whether it has a use for a start.
    pub fn has_start(self) -> bool {
        self != Question::Regions
    }
}

/// Which routes the checker accepts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Accept {
    /// Only the first best route in the format's order.
    First,
    /// Any best route.
    #[default]
    Best,
    /// Any legal route within the limit whose stated length is its own.
    Any,
}

/// How answers are worded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    pub(super) found: Vec<Piece>,
    pub(super) failed: Vec<Piece>,
    pub(super) point: Vec<Piece>,
    pub(super) join: String,
    pub(super) blocked: String,
    pub(super) unreached: String,
    pub(super) order: Order,
    pub(super) accept: Accept,
    pub(super) caps_moves: bool,
}

impl Default for Wording {
    fn default() -> Wording {
        Wording {
            found: Vec::new(),
            failed: Vec::new(),
            point: Vec::new(),
            join: String::new(),
            blocked: "-1".into(),
            unreached: "-1".into(),
            order: DEFAULT_ORDER,
            accept: Accept::Best,
            caps_moves: false,
        }
    }
}

impl Wording {
    /// The answer to a case that is found, its last newline included.
    pub fn found(&self) -> &[Piece] {
        &self.found
    }

    /// The answer to a case that failed, its last newline included.
    pub fn failed(&self) -> &[Piece] {
        &self.failed
    }

    /// One cell of [`Piece::Path`].
    pub fn point(&self) -> &[Piece] {
        &self.point
    }

    /// What stands between two cells of [`Piece::Path`], and between two of [`Piece::Sizes`].
    pub fn join(&self) -> &str {
        &self.join
    }

    /// A wall in [`Piece::Table`].
    pub fn blocked(&self) -> &str {
        &self.blocked
    }

    /// An open cell that is not reached in [`Piece::Table`].
    pub fn unreached(&self) -> &str {
        &self.unreached
    }

    /// The rank of the moves.
    pub fn order(&self) -> Order {
        self.order
    }

    /// Which routes the checker accepts.
    pub fn accept(&self) -> Accept {
        self.accept
    }

    /// Whether a route that is longer than the best is limited to as many moves as its map has cells.
    pub fn caps_moves(&self) -> bool {
        self.caps_moves
    }

    pub(super) fn question(&self) -> Question {
        self.found.iter().filter_map(Piece::question).max().unwrap_or_default()
    }
}
