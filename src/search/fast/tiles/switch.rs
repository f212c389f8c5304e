//! When to switch strategy, judged by the work done since the last look.
//!
//! A switch loses no work, and is made only after more work than it costs. Looks that change nothing, and
//! switches that gain little, make the next look wait twice as long. So they add a small share at most.

use crate::map::tiling::Tiling;
use crate::search::fast::thresholds::{GOOD_YIELD, NARROW, ROUNDS_APART, SPARSE_STEP, STEPS_APART, SWITCH};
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
    /// The rounds until the first look after a switch. They double with each switch that has not paid.
    first_rounds: usize,
    /// Heading for each other spares much ground, unless it takes this many detours.
    astray: usize,
}

impl Switch {
    pub fn new(direct: usize) -> Switch {
        let (rounds, steps) = (*ROUNDS_APART.start(), *STEPS_APART.start());
        Switch {
            rounds_apart: 4 * rounds,
            astray: direct / 4,
            steps_apart: steps,
            first_rounds: rounds,
            ..Switch::default()
        }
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
        let lately = work.since(std::mem::replace(&mut self.looked, work));
        let (since_switch, is_narrow) = (work.since(self.switched), frontier.width() <= NARROW);
        let is_paid_for = since_switch.visits >= frontier.waiting() / 2;
        let other_heading = || better_heading(tiling, open, frontier).map(Strategy::Hadlock);
        let better = if frontier.strategy() == Strategy::SparseBfs {
            self.steps_apart = (2 * self.steps_apart).min(*STEPS_APART.end());
            is_paid_for.then(other_heading).flatten()
        } else {
            self.rounds_apart = (2 * self.rounds_apart).min(*ROUNDS_APART.end());
            let has_failed =
                SPARSE_STEP * since_switch.cells < since_switch.cost + SWITCH && self.switched.levels > 0;
            if !has_failed {
                self.steps_apart = *STEPS_APART.start();
            }
            let is_poor = SPARSE_STEP * lately.cells < lately.cost;
            let may_turn = is_poor || work.levels > self.astray || self.switched.levels > 0;
            let heading =
                (is_paid_for && may_turn && !(has_failed && is_narrow)).then(other_heading).flatten();
            if heading.is_some() {
                let has_paid = since_switch.cells >= GOOD_YIELD * (since_switch.visits + frontier.waiting());
                self.first_rounds = if has_paid {
                    *ROUNDS_APART.start()
                } else {
                    (2 * self.first_rounds).min(*ROUNDS_APART.end())
                };
            }
            heading.or((is_paid_for && is_narrow && (is_poor || has_failed)).then_some(Strategy::SparseBfs))
        };
        if better.is_some() {
            (self.switched, self.rounds_apart) = (work, self.first_rounds);
        }
        better
    }
}
