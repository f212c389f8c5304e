//! What both strategies work on, and what they report.

use crate::map::tiling::Tiling;
use crate::search::fast::seen::Seen;
use crate::search::fast::tile::Patch;

/// What a frontier sees during its turn.
pub struct SearchContext<'a> {
    pub tiling: Tiling,
    pub open: &'a [u64],
    /// The `closed` plane of the other frontier, or nothing if this one is alone.
    pub other: &'a [u64],
    /// The other end's own cell.
    pub target: Patch,
    /// A cell with a greater priority is of no use.
    pub max_priority: i64,
    /// A round of detours is interrupted after this many visits.
    pub max_visits: usize,
    /// Gets the tiles in which the frontiers overlap.
    pub meetings: &'a mut Vec<u32>,
}

impl SearchContext<'_> {
    #[inline(always)]
    pub fn has_arrived(&self, closed: &[u64]) -> bool {
        closed[self.target.tile] & self.target.cells != 0
    }
}

/// The parts of a frontier that its strategy works on.
pub struct FrontierState<'a> {
    pub seen: &'a mut Seen,
    pub backlog: &'a mut Backlog,
    pub priority: &'a mut i64,
    pub work: &'a mut Work,
}

/// Why a turn ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It has run the levels that it was given.
    Paused,
    /// It is in the middle of a round, which it must finish before anything else is done.
    Interrupted,
    /// Cells with the frontier's priority overlap the other frontier.
    Met,
    /// The other end's own cell has the frontier's priority.
    Arrived,
    /// There is nowhere left to go, or the next priority would be too great.
    Exhausted,
}

/// The work that a frontier has done.
#[derive(Clone, Copy, Default)]
pub struct Work {
    /// The rounds of detours, or the levels of the BFS.
    pub levels: usize,
    /// The visits to tiles, and the tiles that were passed without one.
    pub visits: usize,
    pub coasted: usize,
    pub cells: usize,
    /// In the unit of `thresholds`.
    pub cost: usize,
}

impl Work {
    #[inline(always)]
    pub fn plus(self, other: Work) -> Work {
        self.zip(other, |own, other| own + other)
    }

    #[inline(always)]
    pub fn since(self, earlier: Work) -> Work {
        self.zip(earlier, |own, earlier| own - earlier)
    }

    #[inline(always)]
    fn zip(self, other: Work, combine: impl Fn(usize, usize) -> usize) -> Work {
        Work {
            levels: combine(self.levels, other.levels),
            visits: combine(self.visits, other.visits),
            coasted: combine(self.coasted, other.coasted),
            cells: combine(self.cells, other.cells),
            cost: combine(self.cost, other.cost),
        }
    }
}

/// A cell that has been seen and not yet entered, and the priority that it would have.
#[derive(Clone, Copy)]
pub struct Waiting {
    pub priority: i64,
    pub tile: u32,
    pub bit: u32,
}

/// The cells that were waiting at a change of strategy. Each is fed in when its priority comes up.
#[derive(Default)]
pub struct Backlog {
    /// By falling priority.
    pub cells: Vec<Waiting>,
}

impl Backlog {
    #[inline(always)]
    pub fn next_priority(&self) -> Option<i64> {
        self.cells.last().map(|waiting| waiting.priority)
    }

    #[inline(always)]
    pub fn take_due(&mut self, priority: i64) -> Option<Patch> {
        let due = *self.cells.last().filter(|waiting| waiting.priority == priority)?;
        self.cells.pop();
        Some(Patch { tile: due.tile as usize, cells: 1 << due.bit })
    }
}
