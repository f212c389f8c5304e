//! Chooses the passes that turn a lazy case into a complete one. A case that needs no pass is written row by
//! row.

use super::{costs, counts, ends, fire, lifts, numbers, promises, regions, routes, seal, symbols};
use crate::Rng;
use crate::editor::Editor;
use crate::lazy_case::LazyCase;
use crate::palette::{Palette, has_walls};
use crate::size::must_start_inside;
use rand::RngExt;
use rescue::{Format, Goals, Promise, Square};

/// Up to this size, cells that no start reaches may become walls. A larger map keeps them unless a promise
/// forbids it, so that it can be written row by row.
const MOST_CELLS_TO_TIDY: u64 = 1 << 22;
/// How often a pass that must keep a route, or keep it sealed off, is tried before it is left out.
const PASS_TRIES: usize = 4;

type Pass = fn(&mut Editor);

pub struct Pipeline {
    passes: Vec<Pass>,
    /// Whether a later pass may undo the work of an earlier one, so that the case must be checked.
    pub may_fail: bool,
}

/// Whether the passes for this format may leave a bound or a promise broken.
pub fn may_fail(format: &Format) -> bool {
    let bounds = format.bounds();
    !counts::are_kept_by_ends(format)
        || bounds.max_region().is_some()
        || (!bounds.all_promises().is_empty() && !format.is_plain())
}

impl Pipeline {
    pub fn new(format: &Format, palette: &Palette, case: &LazyCase, rng: &mut Rng) -> Pipeline {
        let promises = |promise| format.bounds().promises(promise);
        let (rules, is_hard) = (case.rules, case.has_hard_ends && !case.is_sealed);
        let must_connect = promises(Promise::Reachable);
        let may_tidy = has_walls(format) && !case.is_sealed && case.size.cells() <= MOST_CELLS_TO_TIDY;
        let tidies = rules.goals() == Goals::All && (must_connect || (may_tidy && (is_hard || rng.random())));
        // The walls that a sealed family draws stop only four flat moves.
        let needs_seal = case.is_sealed && !format.is_plain() && format.question().has_goal();
        let loses_end =
            ends::optional(format).next().is_some() && !case.has_hard_ends && rng.random_ratio(1, 5);
        let cuts_regions = format.bounds().max_region().is_some_and(|most| case.size.cells() > most as u64);
        let (has_fire, has_extras) = (rules.has_fire(), !palette.extras.is_empty());
        let may_fail = loses_end || may_fail(format);
        let is_verdict_fixed = must_connect || needs_seal;
        let passes: &[(bool, Pass)] = &[
            // The frame only kept the starts off the edge.
            (must_start_inside(format) && !has_walls(format), |editor| {
                editor.replace(Square::Wall, Square::OPEN)
            }),
            (rules.has_lifts(), lifts::scatter),
            (must_connect || tidies || (is_hard && rules.has_lifts()), routes::connect),
            (rules.has_costs(), costs::scatter),
            (tidies, routes::fill_pockets),
            (needs_seal && case.has_hard_ends, seal::close_by),
            (needs_seal && !case.has_hard_ends, seal::on_the_way),
            (has_fire && must_connect, |editor| keeping_verdict(editor, fire::place_behind)),
            (has_fire && !must_connect && is_hard, fire::place_behind),
            (has_fire && !must_connect && !is_hard, fire::place_any),
            (promises(Promise::OneRoute), promises::leave_one_route),
            (promises(Promise::Unique) && !promises(Promise::OneRoute), promises::make_unique),
            (loses_end, ends::take_one_away),
            (cuts_regions, regions::cut),
            (has_extras && is_verdict_fixed, |editor| keeping_verdict(editor, symbols::scatter)),
            (has_extras && !is_verdict_fixed, symbols::scatter),
            (loses_end || !counts::are_kept_by_ends(format), counts::fit),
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

/// Runs `pass` so that there is a route afterwards exactly if there was one before.
fn keeping_verdict(editor: &mut Editor, pass: Pass) {
    let (before, had_route) = (editor.case.clone(), editor.solver.is_reachable(&editor.case));
    for _ in 0..PASS_TRIES {
        pass(editor);
        if editor.solver.is_reachable(&editor.case) == had_route {
            return;
        }
        editor.case.clone_from(&before);
    }
}
