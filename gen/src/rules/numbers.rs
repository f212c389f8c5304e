//! Chooses the numbers that the rules ignore.

use crate::chance::some_up_to;
use crate::draft::Draft;
use rand::RngExt;

/// Mostly near the least of the range, where a number still matters on a small map.
pub fn choose(draft: &mut Draft) {
    draft.case.numbers.clear();
    for range in draft.format.bounds().numbers() {
        let (least, most) = range.clone().map_or((0, 0), |range| range.into_inner());
        let choices = usize::try_from(most.abs_diff(least)).unwrap_or(usize::MAX).saturating_add(1);
        draft.case.numbers.push(match draft.rng.random_range(0..8) {
            0 => most,
            1 => draft.rng.random_range(least..=most),
            2..5 => least.saturating_add(draft.rng.random_range(0..8)).min(most),
            _ => least.saturating_add_unsigned(some_up_to(draft.rng, choices) as u64 - 1),
        });
    }
}
