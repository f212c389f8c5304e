//! Distributions of random numbers that several modules share.

use crate::Rng;
use rand::RngExt;

/// From 1 to `most`, each order of magnitude about as often as any other.
pub fn some_up_to(rng: &mut Rng, most: usize) -> usize {
    let most = most.max(1);
    let ceiling = most >> rng.random_range(0..=most.ilog2());
    rng.random_range(ceiling / 2 + 1..=ceiling)
}

/// A width from `least` to `most`, but small enough for a few to fit across `side`.
pub fn width(rng: &mut Rng, least: usize, most: usize, side: usize) -> usize {
    rng.random_range(least..=(side / 4).clamp(least, most))
}
