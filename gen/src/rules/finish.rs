//! Chooses the steps that turn a sketch into a case. A sketch that needs none can stream.

use super::fire::{self, Race};
use super::{costs, counts, ends, lifts, numbers, promises, regions, routes, seal, symbols};
use crate::Rng;
use crate::draft::Draft;
use crate::palette::{Palette, has_walls};
use crate::size::must_start_inside;
use crate::sketch::Sketch;
use rand::RngExt;
use rescue::{Format, Goals, Promise, Square};

/// Unless a promise demands it, a larger map keeps the pockets that no start reaches, and streams.
const MOST_CELLS_TO_TIDY: u64 = 1 << 22;

type Step = fn(&mut Draft);

pub struct Finish {
    steps: Vec<Step>,
    /// Whether a later step may undo the work of an earlier one, so that the case must be checked.
    pub may_fail: bool,
}

impl Finish {
    pub fn plan(format: &Format, palette: &Palette, sketch: &Sketch, rng: &mut Rng) -> Finish {
        let promises = |promise| format.bounds().promises(promise);
        let (rules, is_hard) = (sketch.rules, sketch.bites && !sketch.is_sealed);
        let must_connect = promises(Promise::Reachable);
        let may_tidy = sketch.rules.goals() == Goals::All && has_walls(format) && !sketch.is_sealed;
        let tidies = may_tidy
            && (must_connect || (sketch.size.cells() <= MOST_CELLS_TO_TIDY && (is_hard || rng.random())));
        let has_fire = fire::has_fire(format);
        // The walls that a sealed family draws stop only four flat moves.
        let needs_seal = sketch.is_sealed && !format.is_plain() && format.question().has_goal();
        let loses_end = ends::dispensable(format).next().is_some() && !sketch.bites && rng.random_ratio(1, 5);
        let cuts_regions = format.bounds().max_region().is_some_and(|most| sketch.size.cells() > most as u64);
        let may_fail = loses_end || cuts_regions || !counts::are_kept_by_ends(format);
        let steps: &[(bool, Step)] = &[
            // The frame only kept the starts off the edge.
            (must_start_inside(format) && !has_walls(format), |draft| {
                draft.replace(Square::Wall, Square::OPEN)
            }),
            (rules.has_lifts(), lifts::scatter),
            (must_connect || tidies || (is_hard && rules.has_lifts()), routes::connect),
            (tidies, routes::fill_pockets),
            (rules.has_costs(), costs::scatter),
            (needs_seal && sketch.bites, seal::close_by),
            (needs_seal && !sketch.bites, seal::on_the_way),
            (has_fire && (is_hard || must_connect), |draft| fire::kindle(draft, Race::JustWon)),
            (has_fire && !(is_hard || must_connect), fire::kindle_any),
            (promises(Promise::OneRoute), |draft| promises::leave_one_route(&mut draft.case, draft.solver)),
            (promises(Promise::Unique) && !promises(Promise::OneRoute), |draft| {
                promises::make_unique(&mut draft.case, draft.solver)
            }),
            (loses_end, ends::take_one_away),
            (cuts_regions, regions::cut),
            (!palette.extras.is_empty(), symbols::scatter),
            (may_fail, counts::fit),
            (format.bounds().numbers().iter().any(Option::is_some), numbers::choose),
        ];
        Finish { steps: steps.iter().filter(|step| step.0).map(|step| step.1).collect(), may_fail }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn apply(&self, draft: &mut Draft) {
        self.steps.iter().for_each(|step| step(draft));
    }
}
