//! The rules of a problem: how the walker moves, and between which cells.

use crate::map::cell::{Move, Moves};
use crate::map::grid::{Grid, MAX_CELLS, MAX_SIDE};
use crate::map::square::MAX_KEYS;

/// The most cells of a map with several layers.
pub const MAX_LAYERED_CELLS: usize = 250_000_000;
/// The most [states](Rules::states_per_cell) of a case that has any [`Rule`].
pub const MAX_STATES: usize = 500_000_000;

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
    /// At the nearest open cell on the map's edge that is not a start.
    Exit,
    /// Every open cell must be reached, and the answer is the distance of the farthest.
    All,
}

impl Goals {
    /// Whether they lie on the map's edge.
    pub fn are_on_edge(self) -> bool {
        matches!(self, Goals::Border | Goals::Exit)
    }
}

/// A rule that can change or forbid a step. A step goes through its rules in this order, and any may forbid it.
/// The squares of a rule that a problem lacks count as ordinary ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// From a portal, a step may also jump to any other portal of the same kind.
    Portals,
    /// Lifts are the only way between the two layers. A step onto one ends on the same cell of the
    /// other layer, and cannot be made if that is a wall or a lift.
    Lifts,
    /// Up to this many steps may land on walls.
    Breaks(usize),
    /// There are this many kinds of key, up to [`MAX_KEYS`]. A door needs the key of its kind, which is
    /// held for good once its cell has been stood on.
    Keys(u8),
    /// A step counts as much as the square that it enters costs.
    Costs,
    /// Turning costs extra. It needs four moves.
    Turns {
        /// What each quarter turn adds, up to [`MAX_TURN_COST`].
        cost: u16,
        /// Down, right, up or left. With `None`, the first move may go any way without turning.
        facing: Option<Move>,
    },
    /// Fire spreads by the walker's moves, one in each unit of cost, and the walker must reach each cell
    /// strictly before it. It never enters a wall, a door or a marked goal.
    Fire {
        /// Whether it stays off the query's goal too.
        spares_goal: bool,
    },
}

/// The most that a quarter turn may cost.
pub const MAX_TURN_COST: u16 = 1000;

/// A bit for each kind of [`Rule`].
pub const PORTALS: u16 = 1 << 0;
pub const LIFTS: u16 = 1 << 1;
pub const BREAKS: u16 = 1 << 2;
pub const KEYS: u16 = 1 << 3;
pub const COSTS: u16 = 1 << 4;
pub const TURNS: u16 = 1 << 5;
pub const FIRE: u16 = 1 << 6;

/// The rules of a problem. The default is the plain one: four moves from one start to one goal.
///
/// ```
/// use rescue::{Cell, Grid, Moves, Query, Rule, Rules, Solver};
///
/// let board = Grid::from_fn(8, 8, |_| true);
/// let knight = Rules::default().with_moves(Moves::Knight);
/// let query = Query::new(&board, Cell::new(0, 0), Cell::new(7, 7)).under(knight);
/// assert_eq!(Solver::new().distance(query), Some(6));
///
/// let walled = Grid::from_fn(3, 3, |cell| cell.col != 1);
/// let mixture = Rules::default().with(Rule::Breaks(1)).with(Rule::Turns { cost: 10, facing: None });
/// let query = Query::new(&walled, Cell::new(0, 0), Cell::new(2, 2)).under(mixture);
/// assert_eq!(Solver::new().distance(query), Some(14));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    moves: Moves,
    starts: Starts,
    goals: Goals,
    /// The bits of its kinds of rule. The fields after this one are zero for a kind that it lacks.
    kinds: u16,
    breaks: usize,
    keys: u8,
    turn_cost: u16,
    facing: Option<Move>,
    spares_goal: bool,
}

impl Rules {
    /// The moves within a layer.
    pub fn moves(self) -> Moves {
        self.moves
    }

    /// Where a route begins.
    pub fn starts(self) -> Starts {
        self.starts
    }

    /// Where a route ends.
    pub fn goals(self) -> Goals {
        self.goals
    }

    /// Each [`Rule`] that it has, in the order in which a step goes through them.
    pub fn list(self) -> impl Iterator<Item = Rule> {
        let all = [
            (PORTALS, Rule::Portals),
            (LIFTS, Rule::Lifts),
            (BREAKS, Rule::Breaks(self.breaks)),
            (KEYS, Rule::Keys(self.keys)),
            (COSTS, Rule::Costs),
            (TURNS, Rule::Turns { cost: self.turn_cost, facing: self.facing }),
            (FIRE, Rule::Fire { spares_goal: self.spares_goal }),
        ];
        all.into_iter().filter(move |entry| self.kinds & entry.0 != 0).map(|entry| entry.1)
    }

    /// How many rules it has. With none, any step onto an open cell is allowed, and counts 1.
    pub fn count(self) -> usize {
        self.kinds.count_ones() as usize
    }

    /// The bits of the kinds of rule that it has.
    pub(crate) fn kinds(self) -> u16 {
        self.kinds
    }

    /// Whether these are the default rules.
    pub fn are_plain(self) -> bool {
        self.kinds == 0 && self.moves == Moves::Four && self.starts == Starts::One && self.goals == Goals::One
    }

    /// Whether it has [`Rule::Portals`].
    pub fn has_portals(self) -> bool {
        self.kinds & PORTALS != 0
    }

    /// Whether it has [`Rule::Lifts`].
    pub fn has_lifts(self) -> bool {
        self.kinds & LIFTS != 0
    }

    /// The number of [`Rule::Breaks`], if it has that.
    pub fn breaks(self) -> Option<usize> {
        (self.kinds & BREAKS != 0).then_some(self.breaks)
    }

    /// The kinds of key, or 0.
    pub fn keys(self) -> u8 {
        self.keys
    }

    /// Whether it has [`Rule::Costs`].
    pub fn has_costs(self) -> bool {
        self.kinds & COSTS != 0
    }

    /// Whether it has [`Rule::Turns`].
    pub fn has_turns(self) -> bool {
        self.kinds & TURNS != 0
    }

    /// Whether it has [`Rule::Fire`].
    pub fn has_fire(self) -> bool {
        self.kinds & FIRE != 0
    }

    /// Whether it has a fire that stays off the query's goal.
    pub fn spares_goal(self) -> bool {
        self.spares_goal
    }

    /// These rules with other moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Rules {
        Rules { moves, ..self }
    }

    /// These rules with other starts.
    #[must_use]
    pub fn with_starts(self, starts: Starts) -> Rules {
        Rules { starts, ..self }
    }

    /// These rules with other goals.
    #[must_use]
    pub fn with_goals(self, goals: Goals) -> Rules {
        Rules { goals, ..self }
    }

    /// These rules and one more, which replaces any rule of the same kind.
    ///
    /// # Panics
    /// If one of the rule's numbers is out of its range.
    #[must_use]
    pub fn with(self, rule: Rule) -> Rules {
        let (kind, rules) = match rule {
            Rule::Portals => (PORTALS, self),
            Rule::Lifts => (LIFTS, self),
            Rule::Breaks(breaks) => (BREAKS, Rules { breaks, ..self }),
            Rule::Keys(keys) => (KEYS, Rules { keys, ..self }),
            Rule::Costs => (COSTS, self),
            Rule::Turns { cost, facing } => (TURNS, Rules { turn_cost: cost, facing, ..self }),
            Rule::Fire { spares_goal } => (FIRE, Rules { spares_goal, ..self }),
        };
        assert!(rules.keys <= MAX_KEYS && rules.turn_cost <= MAX_TURN_COST, "the rule is out of range");
        Rules { kinds: self.kinds | kind, ..rules }
    }

    /// The same moves and ends, with only those of its rules that are `wanted`.
    #[must_use]
    pub fn keeping(self, wanted: impl Fn(Rule) -> bool) -> Rules {
        let bare = Rules { moves: self.moves, starts: self.starts, goals: self.goals, ..Rules::default() };
        self.list().filter(|&rule| wanted(rule)).fold(bare, Rules::with)
    }

    /// The states that a walker can have on one cell of a map with these sides: each set of keys, with each
    /// number of breaks used, facing each way.
    pub fn states_per_cell(self, layers: usize, rows: usize, cols: usize) -> usize {
        let breaks = match self.kinds {
            BREAKS => useful_breaks(self.breaks, layers, rows, cols),
            _ => self.breaks.min(layers.saturating_mul(rows).saturating_mul(cols)),
        };
        let facings = if self.has_turns() { 4 } else { 1 };
        breaks.saturating_add(1).saturating_mul(facings << self.keys)
    }

    /// The most cells that a map with these sides may have under these rules.
    pub fn max_cells(self, layers: usize, rows: usize, cols: usize) -> usize {
        let most =
            if self.kinds == 0 { MAX_CELLS } else { MAX_STATES / self.states_per_cell(layers, rows, cols) };
        if layers > 1 { most.min(MAX_LAYERED_CELLS) } else { most }
    }

    /// Whether a map of this size is within the limits of these rules.
    pub fn fits(self, layers: usize, rows: usize, cols: usize) -> bool {
        /// A map with shorter sides is within every limit, unless it has many states a cell.
        const SMALL_SIDE: usize = 64;
        if (layers | rows | cols) < SMALL_SIDE && self.kinds & (KEYS | BREAKS) == 0 {
            return true;
        }
        let all_rows = layers.saturating_mul(rows);
        layers <= MAX_SIDE
            && Grid::fits(all_rows, cols)
            && all_rows * cols <= self.max_cells(layers, rows, cols)
    }
}

/// The most breaks that can help. With a break for every step, a route is at most `layers + rows + cols` long.
pub fn useful_breaks(breaks: usize, layers: usize, rows: usize, cols: usize) -> usize {
    breaks.min(layers.saturating_add(rows).saturating_add(cols))
}
