//! What a problem guarantees of its tests. `validate` and the generator keep to it. It never changes an answer.

use crate::map::grid::MAX_SIDE;
use crate::problem::count::Count;
use std::ops::RangeInclusive;

/// Something that holds for every case of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Promise {
    /// There is a route, though perhaps not within the limit.
    Reachable,
    /// No two routes are both shortest.
    Unique,
    /// The outermost cells are walls.
    Walled,
    /// The start and the goal differ.
    Distinct,
    /// There is no second route, however long.
    OneRoute,
    /// The first cell of all is a start.
    CornerStart,
    /// An open end that a corner or coordinates give holds the first open symbol.
    PlainEnds,
}

impl Promise {
    pub(super) const ALL: [Promise; 7] = [
        Promise::Reachable,
        Promise::Unique,
        Promise::Walled,
        Promise::Distinct,
        Promise::OneRoute,
        Promise::CornerStart,
        Promise::PlainEnds,
    ];

    /// Its name in `--promise`.
    pub fn name(self) -> &'static str {
        match self {
            Promise::Reachable => "reachable",
            Promise::Unique => "unique",
            Promise::Walled => "walled",
            Promise::Distinct => "distinct",
            Promise::OneRoute => "one-route",
            Promise::CornerStart => "corner-start",
            Promise::PlainEnds => "plain-ends",
        }
    }
}

/// The bounds of a number that the rules ignore, if it has any.
pub type NumberRange = Option<RangeInclusive<i64>>;

/// A height and a width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sides {
    pub rows: usize,
    pub cols: usize,
}

impl std::fmt::Display for Sides {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.rows == self.cols {
            write!(out, "{}", self.rows)
        } else {
            write!(out, "{}x{}", self.rows, self.cols)
        }
    }
}

/// The bounds and promises of a problem's tests.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub(super) least: Sides,
    pub(super) most: Option<Sides>,
    pub(super) max_layers: Option<usize>,
    pub(super) max_breaks: usize,
    pub(super) min_limit: i64,
    pub(super) max_limit: i64,
    pub(super) max_cases: Option<u64>,
    pub(super) max_cells: Option<u64>,
    pub(super) max_region: Option<usize>,
    pub(super) counts: Vec<Count>,
    pub(super) numbers: Vec<NumberRange>,
    pub(super) allows_blocked_ends: bool,
    pub(super) promises: Vec<Promise>,
}

impl Bounds {
    /// The heights that a map may have.
    pub fn rows(&self) -> RangeInclusive<usize> {
        self.least.rows..=self.most.map_or(MAX_SIDE, |most| most.rows)
    }

    /// The widths that a map may have.
    pub fn cols(&self) -> RangeInclusive<usize> {
        self.least.cols..=self.most.map_or(MAX_SIDE, |most| most.cols)
    }

    /// The greatest height or width, if the problem bounds them.
    pub fn largest_side(&self) -> Option<usize> {
        self.most.map(|most| most.rows.max(most.cols))
    }

    /// The most layers that a case may state, if the problem bounds them or its sides.
    pub fn max_layers(&self) -> Option<usize> {
        self.max_layers.or(self.largest_side())
    }

    /// The breaks that a case may state.
    pub fn breaks(&self) -> RangeInclusive<usize> {
        1..=self.max_breaks
    }

    /// The [limits](crate::Case::limit) that a case may have, where each states its own.
    pub fn limits(&self) -> RangeInclusive<i64> {
        self.min_limit..=self.max_limit
    }

    /// The most cases in a file.
    pub fn max_cases(&self) -> Option<u64> {
        self.max_cases
    }

    /// The most cells in a file.
    pub fn max_cells(&self) -> Option<u64> {
        self.max_cells
    }

    /// The most cells in a region.
    pub fn max_region(&self) -> Option<usize> {
        self.max_region
    }

    /// The bounds on how often symbols appear in a case.
    pub fn counts(&self) -> &[Count] {
        &self.counts
    }

    /// The range, if any, of each of a case's [`numbers`](crate::Case::numbers).
    pub fn numbers(&self) -> &[NumberRange] {
        &self.numbers
    }

    /// Whether an end that a corner or coordinates give may be a wall.
    pub fn allows_blocked_ends(&self) -> bool {
        self.allows_blocked_ends
    }

    /// Every promise made.
    pub fn all_promises(&self) -> &[Promise] {
        &self.promises
    }

    /// Whether `promise` is made.
    pub fn promises(&self, promise: Promise) -> bool {
        self.promises.contains(&promise)
    }
}
