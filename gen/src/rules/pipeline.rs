//! Chooses the passes that turn a lazy case into a whole one. A case that needs none can stream.

use super::fire::{self, Race};
use super::{costs, counts, ends, lifts, numbers, promises, regions, routes, seal, symbols};
use crate::Rng;
use crate::editor::Editor;
use crate::lazy_case::LazyCase;
use crate::palette::{Palette, has_walls};
use crate::size::must_start_inside;
use rand::RngExt;
use rescue::{Format, Goals, Promise, Square};

/// Unless a promise demands it, a larger map keeps the pockets that no start reaches, and streams.
const MOST_CELLS_TO_TIDY: u64 = 1 << 22;

type Pass = fn(&mut Editor);

pub struct Pipeline {
    passes: Vec<Pass>,
    /// Whether a later pass may undo the work of an earlier one, so that the case must be checked.
    pub may_fail: bool,
}

impl Pipeline {
    pub fn new(format: &Format, palette: &Palette, lazy_case: &LazyCase, rng: &mut Rng) -> Pipeline {
        let promises = |promise| format.bounds().promises(promise);
        let (rules, is_hard) = (lazy_case.rules, lazy_case.has_hard_ends && !lazy_case.is_sealed);
        let must_connect = promises(Promise::Reachable);
        let may_tidy = lazy_case.rules.goals() == Goals::All && has_walls(format) && !lazy_case.is_sealed;
        let tidies = may_tidy
            && (must_connect || (lazy_case.size.cells() <= MOST_CELLS_TO_TIDY && (is_hard || rng.random())));
        let has_fire = fire::has_fire(format);
        // The walls that a sealed family draws stop only four flat moves.
        let needs_seal = lazy_case.is_sealed && !format.is_plain() && format.question().has_goal();
        let loses_end =
            ends::optional(format).next().is_some() && !lazy_case.has_hard_ends && rng.random_ratio(1, 5);
        let cuts_regions =
            format.bounds().max_region().is_some_and(|most| lazy_case.size.cells() > most as u64);
        let may_fail = loses_end || cuts_regions || !counts::are_kept_by_ends(format);
        let passes: &[(bool, Pass)] = &[
            // The frame only kept the starts off the edge.
            (must_start_inside(format) && !has_walls(format), |editor| {
                editor.replace(Square::Wall, Square::OPEN)
            }),
            (rules.has_lifts(), lifts::scatter),
            (must_connect || tidies || (is_hard && rules.has_lifts()), routes::connect),
            (tidies, routes::fill_pockets),
            (rules.has_costs(), costs::scatter),
            (needs_seal && lazy_case.has_hard_ends, seal::close_by),
            (needs_seal && !lazy_case.has_hard_ends, seal::on_the_way),
            (has_fire && (is_hard || must_connect), |editor| fire::place_racing(editor, Race::JustWon)),
            (has_fire && !(is_hard || must_connect), fire::place_any),
            (promises(Promise::OneRoute), |editor| {
                promises::leave_one_route(&mut editor.case, editor.solver)
            }),
            (promises(Promise::Unique) && !promises(Promise::OneRoute), |editor| {
                promises::make_unique(&mut editor.case, editor.solver)
            }),
            (loses_end, ends::take_one_away),
            (cuts_regions, regions::cut),
            (!palette.extras.is_empty(), symbols::scatter),
            (may_fail, counts::fit),
            (format.bounds().numbers().iter().any(Option::is_some), numbers::choose),
        ];
        Pipeline { passes: passes.iter().filter(|pass| pass.0).map(|pass| pass.1).collect(), may_fail }
    }

    pub fn is_empty(&self) -> bool {
        self.passes.is_empty()
    }

    pub fn apply(&self, editor: &mut Editor) {
        self.passes.iter().for_each(|pass| pass(editor));
    }
}
