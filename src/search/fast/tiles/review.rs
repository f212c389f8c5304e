//! When to change gait, judged by the work done since the last look.
//!
//! A change loses no work, and is made only after more work than it costs. Reviews that change nothing, and
//! changes that gain little, make the next review wait twice as long. So they add a small share at most.

use crate::map::cell::Cell;
use crate::map::tiling::Tiling;
use crate::search::fast::tiles::field::Effort;
use crate::search::fast::tiles::front::{Front, Gait};
use crate::search::fast::tiles::heading::Heading;
use crate::search::fast::tiles::outlook::better_heading;
use std::ops::RangeInclusive;

/// The rounds between two reviews, and the steps of the trickle.
const ROUNDS_APART: RangeInclusive<usize> = 4..=256;
const STEPS_APART: RangeInclusive<usize> = 256..=8192;
/// The rounds before the first review.
const FIRST_ROUNDS: usize = 16;

/// What things cost, in cells that the trickle covers in the same time.
const VISIT_COST: usize = 2;
const ROUND_COST: usize = 5;
const CHANGE_COST: usize = 150;
/// A trickle of more droplets than this does no better than rounds.
const WIDE_TRICKLE: usize = 24;
/// Rounds that wait in no more tiles than this may do better as a trickle.
const NARROW_ROUNDS: usize = 6;
/// A heading has paid if it has gained this many cells for each tile that it took up.
const GOOD_YIELD: usize = 10;
/// A tile with this many open cells is open ground.
const ROOMY_TILE: u32 = 56;
/// The first change waits until it has been wished for during one in so many of all visits.
const WISH_SHARE: usize = 8;
/// By this many failures, reviews are as far apart as they get.
const MOST_FAILURES: u32 = 8;

/// What a review looks at.
pub struct Scene<'a> {
    pub tiling: Tiling,
    pub open: &'a [u64],
    /// The one that has just had its turn.
    pub front: &'a Front,
    /// That of both fronts.
    pub effort: Effort,
    /// While both ends grow, the tiles inside the fence.
    pub shared_area: Option<usize>,
    pub ends: [Cell; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Reviews {
    /// The effort at the last review, and at the last change.
    reviewed: Effort,
    changed: Option<Effort>,
    /// The visits after which a review has wished for a change, less those after which one has not.
    wishes: usize,
    rounds_apart: usize,
    steps_apart: usize,
    /// The changes in a row that have not paid.
    failures: u32,
}

impl Reviews {
    pub fn new() -> Reviews {
        Reviews { rounds_apart: FIRST_ROUNDS, steps_apart: *STEPS_APART.start(), ..Reviews::default() }
    }

    /// The keys until the next is due.
    #[inline(always)]
    pub fn keys_left(&self, gait: Gait, effort: Effort) -> usize {
        let apart = if gait == Gait::Trickle { self.steps_apart } else { self.rounds_apart };
        apart.saturating_sub(effort.keys - self.reviewed.keys)
    }

    /// A gait to change to. A review must be due.
    #[inline(never)]
    pub fn review(&mut self, scene: &Scene) -> Option<Gait> {
        let is_paid_for =
            scene.effort.since(self.changed.unwrap_or_default()).visits >= scene.front.waiting() / 2;
        let gait = match scene.front.gait() {
            Gait::Trickle => self.review_trickle(scene, is_paid_for),
            Gait::Rounds(_) => self.review_rounds(scene, is_paid_for),
        };
        let gait = self.unless_hasty(gait, scene);
        self.reviewed = scene.effort;
        if gait.is_some() {
            self.changed = Some(scene.effort);
            self.rounds_apart = (*ROUNDS_APART.start() << self.failures).min(*ROUNDS_APART.end());
        }
        gait
    }

    /// A change throws the goal's work away, so the wish for the first must have lasted for a share of that.
    fn unless_hasty(&mut self, gait: Option<Gait>, scene: &Scene) -> Option<Gait> {
        let lately = scene.effort.visits - self.reviewed.visits;
        self.wishes = if gait.is_some() { self.wishes + lately } else { self.wishes.saturating_sub(lately) };
        gait.filter(|_| scene.shared_area.is_none() || self.wishes >= scene.effort.visits / WISH_SHARE)
    }

    fn review_trickle(&mut self, scene: &Scene, may_change: bool) -> Option<Gait> {
        self.steps_apart = (2 * self.steps_apart).min(*STEPS_APART.end());
        if !may_change {
            return None;
        }
        let is_wide = scene.shared_area.is_none() && scene.front.width() > WIDE_TRICKLE;
        let at_goal =
            (is_wide || is_in_the_open(scene)).then_some(Heading::between(scene.ends[0], scene.ends[1]));
        better_heading(scene.tiling, scene.open, scene.front).or(at_goal).map(Gait::Rounds)
    }

    fn review_rounds(&mut self, scene: &Scene, may_change: bool) -> Option<Gait> {
        let cost = |effort: Effort| VISIT_COST * effort.visits + ROUND_COST * effort.keys;
        let lately = scene.effort.since(self.reviewed);
        let is_poor = lately.cells < cost(lately);
        let has_failed = self
            .changed
            .map(|changed| scene.effort.since(changed))
            .is_some_and(|since| since.cells < cost(since) + CHANGE_COST);
        // Heading for each other spares much ground, unless the detours are many or have cost as much.
        let is_astray = scene.effort.keys > scene.ends[0].manhattan(scene.ends[1]) / 4;
        let may_part = is_poor || is_astray || scene.effort.visits >= scene.shared_area.unwrap_or(0);
        self.rounds_apart = (2 * self.rounds_apart).min(*ROUNDS_APART.end());
        if !has_failed {
            self.steps_apart = *STEPS_APART.start();
        }
        if !may_change || !may_part {
            return None;
        }
        let gained = scene.effort.since(self.changed.unwrap_or_default());
        let has_paid = gained.cells >= GOOD_YIELD * (gained.visits + scene.front.waiting());
        let is_narrow = scene.front.width() <= NARROW_ROUNDS;
        let heading = if has_failed && is_narrow {
            None
        } else {
            better_heading(scene.tiling, scene.open, scene.front)
        };
        if heading.is_some() {
            self.failures = if has_paid { 0 } else { (self.failures + 1).min(MOST_FAILURES) };
        }
        heading.map(Gait::Rounds).or(((is_poor || has_failed) && is_narrow).then_some(Gait::Trickle))
    }
}

/// Whether most of a front of some width stands on open ground.
fn is_in_the_open(scene: &Scene) -> bool {
    let is_roomy =
        |&index: &usize| scene.open[scene.front.tip(scene.open, index).tile].count_ones() >= ROOMY_TILE;
    let width = scene.front.width();
    width > NARROW_ROUNDS && (0..width).filter(is_roomy).count() > width / 2
}
