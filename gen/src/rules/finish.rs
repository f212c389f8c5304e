//! Chooses the steps that turn a sketch into a case. A sketch that needs none can stream.

use super::fire::{self, Race};
use super::{costs, lifts, promises, routes, seal};
use crate::Rng;
use crate::draft::Draft;
use crate::palette::has_walls;
use crate::size::must_start_inside;
use crate::sketch::Sketch;
use rand::RngExt;
use rescue::{Format, Goals, Promise, Square, Twist};

/// Unless a promise demands it, a larger map keeps the pockets that no start reaches, and streams.
const MOST_CELLS_TO_TIDY: u64 = 1 << 22;

type Step = fn(&mut Draft);

pub struct Finish(Vec<Step>);

impl Finish {
    pub fn plan(format: &Format, sketch: &Sketch, rng: &mut Rng) -> Finish {
        let promises = |promise| format.bounds().promises(promise);
        let (twist, is_hard) = (sketch.rules.twist(), sketch.bites && !sketch.is_sealed);
        let must_connect = promises(Promise::Reachable);
        let may_tidy = sketch.rules.goals() == Goals::All && has_walls(format) && !sketch.is_sealed;
        let tidies = may_tidy
            && (must_connect || (sketch.size.cells() <= MOST_CELLS_TO_TIDY && (is_hard || rng.random())));
        let has_fire = fire::has_fire(format);
        // The walls that a sealed family draws stop only four flat moves.
        let needs_seal = sketch.is_sealed && !format.is_plain() && format.question().has_goal();
        let steps: [(bool, Step); 11] = [
            // The frame only kept the starts off the edge.
            (must_start_inside(format) && !has_walls(format), |draft| {
                draft.replace(Square::Wall, Square::OPEN)
            }),
            (twist == Twist::Lifts, lifts::scatter),
            (must_connect || tidies || (is_hard && twist == Twist::Lifts), routes::connect),
            (tidies, routes::fill_pockets),
            (twist == Twist::Costs, costs::scatter),
            (needs_seal && sketch.bites, seal::close_by),
            (needs_seal && !sketch.bites, seal::on_the_way),
            (has_fire && (is_hard || must_connect), |draft| fire::kindle(draft, Race::JustWon)),
            (has_fire && !(is_hard || must_connect), fire::kindle_any),
            (promises(Promise::OneRoute), |draft| promises::leave_one_route(&mut draft.case, draft.solver)),
            (promises(Promise::Unique) && !promises(Promise::OneRoute), |draft| {
                promises::make_unique(&mut draft.case, draft.solver)
            }),
        ];
        Finish(steps.into_iter().filter(|step| step.0).map(|step| step.1).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn apply(self, draft: &mut Draft) {
        self.0.into_iter().for_each(|step| step(draft));
    }
}
