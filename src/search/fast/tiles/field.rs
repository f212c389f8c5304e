//! What both gaits work on, and what they report.

use crate::map::tiling::Tiling;
use crate::search::fast::seen::Seen;
use crate::search::fast::tile::Patch;

/// What a front sees during its turn.
pub struct Field<'a> {
    pub tiling: Tiling,
    pub open: &'a [u64],
    /// The `closed` plane of the other front, or nothing if this one is alone.
    pub other: &'a [u64],
    /// The other end's own cell.
    pub target: Patch,
    /// A cell with a greater key is of no use.
    pub max_key: i64,
    /// Gets the tiles in which the fronts overlap.
    pub meetings: &'a mut Vec<u32>,
}

impl Field<'_> {
    #[inline(always)]
    pub fn has_arrived(&self, closed: &[u64]) -> bool {
        closed[self.target.tile] & self.target.cells != 0
    }
}

/// What a front lends to its gait.
pub struct Lent<'a> {
    pub seen: &'a mut Seen,
    pub backlog: &'a mut Backlog,
    pub key: &'a mut i64,
    pub effort: &'a mut Effort,
}

/// Why a turn ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It has had its share.
    Paused,
    /// Cells with the front's key overlap the other front.
    Met,
    /// The other end's own cell has the front's key.
    Arrived,
    /// The next key would be too great.
    OutOfReach,
    /// There is nowhere left to go.
    Exhausted,
}

/// The work that a front has done.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// The rounds or the levels.
    pub keys: usize,
    pub visits: usize,
    /// The tiles that were passed without a visit.
    pub coasted: usize,
    /// The cells reached, which only rounds count.
    pub cells: usize,
}

impl Effort {
    #[inline(always)]
    pub fn plus(self, other: Effort) -> Effort {
        Effort {
            keys: self.keys + other.keys,
            visits: self.visits + other.visits,
            coasted: self.coasted + other.coasted,
            cells: self.cells + other.cells,
        }
    }

    #[inline(always)]
    pub fn since(self, earlier: Effort) -> Effort {
        Effort {
            keys: self.keys - earlier.keys,
            visits: self.visits - earlier.visits,
            coasted: self.coasted - earlier.coasted,
            cells: self.cells - earlier.cells,
        }
    }
}

/// A cell that has been seen and not yet entered, and the key that it would have.
#[derive(Clone, Copy)]
pub struct Waiting {
    pub key: i64,
    pub tile: u32,
    pub bit: u32,
}

/// The cells that were waiting at a change of gait. Each is fed in when its key comes up.
#[derive(Default)]
pub struct Backlog {
    /// By falling key.
    pub cells: Vec<Waiting>,
}

impl Backlog {
    #[inline(always)]
    pub fn next_key(&self) -> Option<i64> {
        self.cells.last().map(|waiting| waiting.key)
    }

    #[inline(always)]
    pub fn take_due(&mut self, key: i64) -> Option<Patch> {
        let due = *self.cells.last().filter(|waiting| waiting.key == key)?;
        self.cells.pop();
        Some(Patch { tile: due.tile as usize, cells: 1 << due.bit })
    }
}
