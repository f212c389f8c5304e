//! The rules of a problem: how the walker moves, and between which cells.

use crate::map::cell::Moves;
use crate::map::grid::{Grid, MAX_CELLS, MAX_SIDE};

/// The most cells of a map with layers, costs or fire.
pub const MAX_RULE_CELLS: usize = 250_000_000;
/// With breaks, the most cells times the counts of breaks that a walker can have left.
pub const MAX_BREAK_STATES: usize = 500_000_000;

/// Where a route or a spread begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Starts {
    /// At the query's start.
    #[default]
    One,
    /// At each [`Square::Start`](crate::Square::Start).
    Marked,
}

/// Where a route ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goals {
    /// At the query's goal.
    #[default]
    One,
    /// At the nearest [`Square::Goal`](crate::Square::Goal).
    Marked,
    /// At the nearest open cell on the map's edge.
    Border,
    /// Every open cell must be reached, and the steps are those of the last.
    All,
}

/// What else bears on a step. Squares that belong to another twist count as ordinary ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Twist {
    /// Nothing.
    #[default]
    None,
    /// Lifts are the only way between the two layers. A step onto one ends on the same cell of the
    /// other layer, and cannot be made if that is a wall or a lift.
    Lifts,
    /// A step counts as much as the square that it enters costs.
    Costs,
    /// Up to this many steps may land on walls.
    Breaks(usize),
    /// Fire spreads by the walker's moves, and the walker must reach each cell strictly before it.
    /// It never enters a wall or a marked goal.
    Fire {
        /// Whether it stays off the query's goal too.
        spares_goal: bool,
    },
}

/// The rules of a problem. The default is the plain one: four moves from one start to one goal.
///
/// ```
/// use rescue::{Cell, Grid, Moves, Query, Rules, Solver};
///
/// let board = Grid::from_fn(8, 8, |_| true);
/// let knight = Rules::default().with_moves(Moves::Knight);
/// let query = Query::new(&board, Cell::new(0, 0), Cell::new(7, 7)).under(knight);
/// assert_eq!(Solver::new().distance(query), Some(6));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    moves: Moves,
    starts: Starts,
    goals: Goals,
    twist: Twist,
}

impl Rules {
    /// The moves within a layer.
    #[inline]
    pub fn moves(self) -> Moves {
        self.moves
    }

    /// Where a route begins.
    #[inline]
    pub fn starts(self) -> Starts {
        self.starts
    }

    /// Where a route ends.
    #[inline]
    pub fn goals(self) -> Goals {
        self.goals
    }

    /// What else bears on a step.
    #[inline]
    pub fn twist(self) -> Twist {
        self.twist
    }

    /// The same with other moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Rules {
        Rules { moves, ..self }
    }

    /// The same with other starts.
    #[must_use]
    pub fn with_starts(self, starts: Starts) -> Rules {
        Rules { starts, ..self }
    }

    /// The same with other goals.
    ///
    /// # Panics
    /// If [`Goals::All`] would meet a twist.
    #[must_use]
    pub fn with_goals(self, goals: Goals) -> Rules {
        Rules { goals, ..self }.with_twist(self.twist)
    }

    /// The same with another twist.
    ///
    /// # Panics
    /// If it would meet [`Goals::All`].
    #[inline]
    #[must_use]
    pub fn with_twist(self, twist: Twist) -> Rules {
        assert!(self.goals != Goals::All || twist == Twist::None, "Goals::All goes with no twist");
        Rules { twist, ..self }
    }

    /// The most cells that a map with these sides may have under these rules.
    #[inline]
    pub fn max_cells(self, layers: usize, rows: usize, cols: usize) -> usize {
        let most = match self.twist {
            Twist::None | Twist::Lifts => MAX_CELLS,
            Twist::Costs | Twist::Fire { .. } => MAX_RULE_CELLS,
            Twist::Breaks(breaks) => MAX_BREAK_STATES / (useful_breaks(breaks, layers, rows, cols) + 1),
        };
        if layers > 1 { most.min(MAX_RULE_CELLS) } else { most }
    }

    /// Whether a map of this size is within the limits of these rules.
    #[inline]
    pub fn fits(self, layers: usize, rows: usize, cols: usize) -> bool {
        /// A map with shorter sides is within every limit.
        const SMALL_SIDE: usize = 64;
        if (layers | rows | cols) < SMALL_SIDE {
            return true;
        }
        let all_rows = layers.saturating_mul(rows);
        layers <= MAX_SIDE
            && Grid::fits(all_rows, cols)
            && all_rows * cols <= self.max_cells(layers, rows, cols)
    }
}

/// No more breaks can help than the longest of the shortest routes on a map without walls has steps.
pub fn useful_breaks(breaks: usize, layers: usize, rows: usize, cols: usize) -> usize {
    breaks.min(layers.saturating_add(rows).saturating_add(cols))
}
