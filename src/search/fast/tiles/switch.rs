//! When to switch strategy, judged by the work done since the last look.
//!
//! A switch loses no work, and is made only after more work than it costs. Each look that changes nothing makes
//! the next one wait twice as long. So both add only a small share to the time.

use crate::map::tiling::Tiling;
use crate::search::fast::thresholds::{NARROW, ROUNDS_APART, SPARSE_STEP, STEPS_APART, SWITCH};
use crate::search::fast::tiles::context::Work;
use crate::search::fast::tiles::frontier::{Frontier, Strategy};
use crate::search::fast::tiles::lookahead::better_heading;

#[derive(Clone, Copy, Default)]
pub struct Switch {
    /// The work at the last look, and at the last switch.
    looked: Work,
    switched: Work,
    rounds_apart: usize,
    steps_apart: usize,
    /// The ends keep heading for each other for this many detours, unless that goes badly.
    patience: usize,
}

impl Switch {
    pub fn new(direct: usize) -> Switch {
        let (rounds_apart, steps_apart) = (4 * ROUNDS_APART.start(), *STEPS_APART.start());
        Switch { rounds_apart, steps_apart, patience: direct / 4, ..Switch::default() }
    }

    /// The levels until the next look is due.
    #[inline(always)]
    pub fn levels_left(&self, strategy: Strategy, work: Work) -> usize {
        let apart = if strategy == Strategy::SparseBfs { self.steps_apart } else { self.rounds_apart };
        apart.saturating_sub(work.levels - self.looked.levels)
    }

    /// A better strategy for `frontier`, after this much `work` from both ends. A look must be due.
    #[inline(never)]
    pub fn look(
        &mut self,
        tiling: Tiling,
        open: &[u64],
        frontier: &Frontier,
        work: Work,
    ) -> Option<Strategy> {
        let (lately, since_switch) = (work.since(self.looked), work.since(self.switched));
        let (is_sparse, has_switched) =
            (frontier.strategy() == Strategy::SparseBfs, self.switched.levels > 0);
        // Both compare Hadlock's search with what the sparse BFS would have cost for the same cells.
        let is_losing = SPARSE_STEP * lately.cells < lately.cost;
        let was_mistake = has_switched && SPARSE_STEP * since_switch.cells < since_switch.cost + SWITCH;
        self.looked = work;
        if is_sparse {
            self.steps_apart = (2 * self.steps_apart).min(*STEPS_APART.end());
        } else {
            self.rounds_apart = (2 * self.rounds_apart).min(*ROUNDS_APART.end());
            self.steps_apart = if was_mistake { self.steps_apart } else { *STEPS_APART.start() };
        }
        let other_heading = || better_heading(tiling, open, frontier).map(Strategy::Hadlock);
        let is_narrow = frontier.width() <= NARROW;
        let better = match () {
            _ if since_switch.visits < frontier.waiting() / 2 => None,
            _ if is_sparse => other_heading(),
            _ if is_narrow && was_mistake => Some(Strategy::SparseBfs),
            _ if is_narrow && is_losing => other_heading().or(Some(Strategy::SparseBfs)),
            _ if is_losing || has_switched || work.levels > self.patience => other_heading(),
            _ => None,
        }?;
        (self.switched, self.rounds_apart) = (work, *ROUNDS_APART.start());
        Some(better)
    }
}
