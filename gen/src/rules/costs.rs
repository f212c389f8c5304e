//! Gives each open cell a cost. The family's passages are mostly cheap, and some of its walls become expensive
//! ground. That makes short cuts which may or may not be worth taking.

use crate::editor::Editor;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::Square;

/// The shares of the passages that get a random cost, and of the walls that become ground.
const MIXED_SHARES: [f64; 4] = [0.05, 0.2, 0.5, 1.];
const BREACHED_SHARES: [f64; 4] = [0., 0.1, 0.4, 0.9];

pub fn scatter(editor: &mut Editor) {
    let [mixed, breached] =
        [MIXED_SHARES, BREACHED_SHARES].map(|shares| shares[editor.rng.random_range(0..4)]);
    let (palette, size) = (editor.palette, editor.size());
    // With turns, costs often serve only to make all ground free, and then the walls are what matters.
    let breached = if editor.case.rules.has_turns() && palette.grounds.len() == 1 { 0. } else { breached };
    let frame = usize::from(editor.case.rules.goals().are_on_edge());
    editor.repaint(|rng, cell, square| match square {
        Square::Open(_) if rng.random_bool(mixed) => *palette.grounds.choose(rng).expect("there is ground"),
        Square::Open(_) => palette.cheapest(),
        Square::Wall if size.surrounds(cell, frame) && rng.random_bool(breached) => palette.costliest(),
        other => other,
    });
}
