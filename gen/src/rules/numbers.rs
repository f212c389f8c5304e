//! Chooses the numbers that the rules ignore.

use crate::editor::Editor;
use crate::random::some_up_to;
use rand::RngExt;

/// Mostly near the least of the range, where a number still matters on a small map.
pub fn choose(editor: &mut Editor) {
    editor.case.numbers.clear();
    for range in editor.format.bounds().numbers() {
        let (least, most) = range.clone().map_or((0, 0), |range| range.into_inner());
        let choices = usize::try_from(most.abs_diff(least)).unwrap_or(usize::MAX).saturating_add(1);
        editor.case.numbers.push(match editor.rng.random_range(0..8) {
            0 => most,
            1 => editor.rng.random_range(least..=most),
            2..5 => least.saturating_add(editor.rng.random_range(0..8)).min(most),
            _ => least.saturating_add_unsigned(some_up_to(editor.rng, choices) as u64 - 1),
        });
    }
}
