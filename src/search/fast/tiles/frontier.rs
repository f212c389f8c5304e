//! What grows from one end, in either strategy.
//!
//! Every cell that it has reached has its true distance, and so has the way to each waiting cell. To change
//! strategy, it only has to give the waiting cells their new priorities.

use crate::cpu::Cpu;
use crate::map::cell::Cell;
use crate::map::tiling::{Tiling, ones};
use crate::search::fast::seen::Seen;
use crate::search::fast::thresholds::{HADLOCK_ROUND, HADLOCK_VISIT, SPARSE_STEP};
use crate::search::fast::tile::Patch;
use crate::search::fast::tiles::context::{Backlog, FrontierState, SearchContext, Stop, Waiting, Work};
use crate::search::fast::tiles::hadlock::Hadlock;
use crate::search::fast::tiles::heading::Heading;
use crate::search::fast::tiles::sparse_bfs::SparseBfs;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    Hadlock(Heading),
    #[default]
    SparseBfs,
}

impl Strategy {
    /// A cell's distance minus its priority.
    #[inline(always)]
    pub fn potential(self, cell: Cell) -> i64 {
        match self {
            Strategy::Hadlock(heading) => heading.potential(cell),
            Strategy::SparseBfs => 0,
        }
    }
}

#[derive(Default)]
pub struct Frontier {
    pub seen: Seen,
    pub work: Work,
    pub has_begun: bool,
    strategy: Strategy,
    /// The priority of the cells that were reached last.
    priority: i64,
    backlog: Backlog,
    hadlock: Hadlock,
    sparse_bfs: SparseBfs,
}

impl Frontier {
    /// Forgets the last search, and has `origin` wait at distance 0.
    #[inline(always)]
    pub fn begin(&mut self, tiling: Tiling, origin: Cell, strategy: Strategy, has_labels: bool) {
        let (tile, bit) = tiling.locate(origin);
        self.seen.begin(tiling, tile, has_labels);
        (self.strategy, self.priority, self.work) = (strategy, -strategy.potential(origin), Work::default());
        self.hadlock.begin(tiling);
        self.sparse_bfs.clear();
        self.has_begun = false;
        self.backlog.cells.clear();
        self.backlog.cells.push(Waiting {
            priority: self.priority,
            tile: tile as u32,
            bit: bit.trailing_zeros(),
        });
    }

    #[inline(always)]
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    #[inline(always)]
    pub fn priority(&self) -> i64 {
        self.priority
    }

    /// The visits that its next priority is likely to take.
    #[inline(always)]
    pub fn width(&self) -> usize {
        self.hadlock.width() + self.sparse_bfs.width()
    }

    /// About how many cells a change of strategy would have to sort.
    pub fn waiting(&self) -> usize {
        2 * self.width() + self.backlog.cells.len()
    }

    /// The foremost cells in the `index`th of the `width` tiles that it grows from.
    pub fn tip(&self, open: &[u64], index: usize) -> Patch {
        match self.strategy {
            Strategy::Hadlock(_) => self.hadlock.tip(open, index),
            Strategy::SparseBfs => self.sparse_bfs.tip(index),
        }
    }

    /// Runs about this many more `levels`. With 0, a first turn still takes the origin's own level.
    pub fn run(&mut self, cpu: Cpu, context: &mut SearchContext, levels: usize) -> Stop {
        let before = self.work;
        let state = FrontierState {
            seen: &mut self.seen,
            backlog: &mut self.backlog,
            priority: &mut self.priority,
            work: &mut self.work,
        };
        let stop = dispatch!(cpu, |_simd| match self.strategy {
            Strategy::Hadlock(heading) => self.hadlock.run(heading, state, context, levels),
            Strategy::SparseBfs => self.sparse_bfs.run(state, context, levels),
        });
        let spent = self.work.since(before);
        if self.strategy == Strategy::SparseBfs {
            let steps = spent.visits.max(spent.levels);
            (self.work.cells, self.work.cost) = (before.cells + steps, before.cost + SPARSE_STEP * steps);
        } else {
            self.work.cost += HADLOCK_VISIT * spent.visits + HADLOCK_ROUND * spent.levels + spent.coasted / 2;
        }
        self.seen.count_visits(spent.visits + spent.coasted);
        self.has_begun = true;
        stop
    }

    #[inline(never)]
    pub fn change_strategy(&mut self, strategy: Strategy, tiling: Tiling, open: &[u64]) {
        let mut waiting = std::mem::take(&mut self.backlog.cells);
        let take = |patch: Patch, priority: i64| {
            waiting.extend(ones(patch.cells).map(|bit| Waiting {
                priority,
                tile: patch.tile as u32,
                bit: bit as u32,
            }));
        };
        let state = FrontierState {
            seen: &mut self.seen,
            backlog: &mut self.backlog,
            priority: &mut self.priority,
            work: &mut self.work,
        };
        match self.strategy {
            Strategy::Hadlock(_) => self.hadlock.hand_over(*state.priority, take),
            Strategy::SparseBfs => self.sparse_bfs.hand_over(state, take),
        }
        let (closed, old) = (self.seen.closed(), self.strategy);
        waiting.retain_mut(|waiting| {
            let tile = waiting.tile as usize;
            let unseen = 1 << waiting.bit & open[tile] & !closed[tile];
            tiling
                .cells(tile, unseen)
                .for_each(|cell| waiting.priority += old.potential(cell) - strategy.potential(cell));
            unseen != 0
        });
        waiting.sort_unstable_by_key(|waiting| std::cmp::Reverse(waiting.priority));
        (self.strategy, self.backlog.cells) = (strategy, waiting);
    }
}
