//! What grows from one end, in either gait.
//!
//! Every cell that it has reached has its true distance, and so has the way to each waiting cell. To change
//! gait, it only has to give the waiting cells their new keys.

use crate::map::cell::Cell;
use crate::map::tiling::{Tiling, ones};
use crate::search::fast::seen::Seen;
use crate::search::fast::tile::Patch;
use crate::search::fast::tiles::field::{Backlog, Effort, Field, Lent, Stop, Waiting};
use crate::search::fast::tiles::heading::Heading;
use crate::search::fast::tiles::rounds::Rounds;
use crate::search::fast::tiles::trickle::Trickle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gait {
    Rounds(Heading),
    #[default]
    Trickle,
}

impl Gait {
    /// A cell's distance less its key.
    #[inline(always)]
    pub fn gain(self, cell: Cell) -> i64 {
        match self {
            Gait::Rounds(heading) => heading.gain(cell),
            Gait::Trickle => 0,
        }
    }
}

#[derive(Default)]
pub struct Front {
    pub seen: Seen,
    pub effort: Effort,
    pub has_begun: bool,
    gait: Gait,
    /// That of the cells reached last.
    key: i64,
    backlog: Backlog,
    rounds: Rounds,
    trickle: Trickle,
}

impl Front {
    /// Forgets the last search, and has `origin` wait at distance 0.
    #[inline(always)]
    pub fn begin(&mut self, tiling: Tiling, origin: Cell, gait: Gait, has_labels: bool) {
        let (tile, bit) = tiling.locate(origin);
        self.seen.begin(tiling, tile, has_labels);
        (self.gait, self.key, self.effort) = (gait, -gait.gain(origin), Effort::default());
        self.rounds.begin(tiling);
        self.trickle.clear();
        self.has_begun = false;
        self.backlog.cells.clear();
        self.backlog.cells.push(Waiting { key: self.key, tile: tile as u32, bit: bit.trailing_zeros() });
    }

    #[inline(always)]
    pub fn gait(&self) -> Gait {
        self.gait
    }

    #[inline(always)]
    pub fn key(&self) -> i64 {
        self.key
    }

    /// The visits that its next key is likely to take.
    #[inline(always)]
    pub fn width(&self) -> usize {
        self.rounds.width() + self.trickle.width()
    }

    /// Whether it has nowhere left to go.
    pub fn is_spent(&self) -> bool {
        self.waiting() == 0
    }

    /// About how many cells a change of gait would have to sort.
    pub fn waiting(&self) -> usize {
        2 * self.width() + self.backlog.cells.len()
    }

    /// The foremost cells in the `index`th of the `width` tiles that it grows from.
    pub fn tip(&self, open: &[u64], index: usize) -> Patch {
        match self.gait {
            Gait::Rounds(_) => self.rounds.tip(open, index),
            Gait::Trickle => self.trickle.tip(index),
        }
    }

    /// Takes about so many more `keys`. The first turn may be for none, and then takes the origin's.
    #[inline(always)]
    pub fn run(&mut self, field: &mut Field, keys: usize) -> Stop {
        let before = self.effort;
        let lent = Lent {
            seen: &mut self.seen,
            backlog: &mut self.backlog,
            key: &mut self.key,
            effort: &mut self.effort,
        };
        let stop = match self.gait {
            Gait::Rounds(heading) => self.rounds.run(heading, lent, field, keys),
            Gait::Trickle => self.trickle.run(lent, field, keys),
        };
        let spent = self.effort.since(before);
        self.seen.count_visits(spent.visits + spent.coasted);
        self.has_begun = true;
        stop
    }

    #[inline(never)]
    pub fn change_gait(&mut self, gait: Gait, tiling: Tiling, open: &[u64]) {
        let mut waiting = std::mem::take(&mut self.backlog.cells);
        let take = |patch: Patch, key: i64| {
            waiting.extend(ones(patch.cells).map(|bit| Waiting {
                key,
                tile: patch.tile as u32,
                bit: bit as u32,
            }));
        };
        let lent = Lent {
            seen: &mut self.seen,
            backlog: &mut self.backlog,
            key: &mut self.key,
            effort: &mut self.effort,
        };
        match self.gait {
            Gait::Rounds(_) => self.rounds.hand_over(*lent.key, take),
            Gait::Trickle => self.trickle.hand_over(lent, take),
        }
        let (closed, old) = (self.seen.closed(), self.gait);
        waiting.retain_mut(|waiting| {
            let tile = waiting.tile as usize;
            let unseen = 1 << waiting.bit & open[tile] & !closed[tile];
            tiling.cells(tile, unseen).for_each(|cell| waiting.key += old.gain(cell) - gait.gain(cell));
            unseen != 0
        });
        waiting.sort_unstable_by_key(|waiting| std::cmp::Reverse(waiting.key));
        (self.gait, self.backlog.cells) = (gait, waiting);
    }
}
