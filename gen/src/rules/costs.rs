//! Prices the ground. The family's passages are mostly cheap, and some of its walls become dear
//! ground, which makes short cuts that may or may not pay.

use crate::draft::Draft;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Goals, Square};

/// The shares of the passages that draw any price, and of the walls that give way.
const MIXED_SHARES: [f64; 4] = [0.05, 0.2, 0.5, 1.];
const BREACHED_SHARES: [f64; 4] = [0., 0.1, 0.4, 0.9];

pub fn scatter(draft: &mut Draft) {
    let [mixed, breached] =
        [MIXED_SHARES, BREACHED_SHARES].map(|shares| shares[draft.rng.random_range(0..4)]);
    let (palette, size) = (draft.palette, draft.size());
    let frame = usize::from(draft.case.rules.goals() == Goals::Border);
    draft.repaint(|rng, cell, square| match square {
        Square::Open(_) if rng.random_bool(mixed) => *palette.grounds.choose(rng).expect("there is ground"),
        Square::Open(_) => palette.cheapest(),
        Square::Wall if size.surrounds(cell, frame) && rng.random_bool(breached) => palette.dearest(),
        other => other,
    });
}
