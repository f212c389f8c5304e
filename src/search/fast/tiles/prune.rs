//! Fills dead ends, in passes over the whole map that take four tiles at a time.
//!
//! A cell with one open neighbour lies on no shortest route unless it is an end, so it may become a wall.
//! Repeating that eats dead ends from their tips. The tiles of the two ends are left alone.

use crate::map::cell::{DEFAULT_ORDER, Move};
use crate::map::tiling::Tiling;
use crate::search::fast::tile::{across, offset, within};
use crate::simd::{Cpu, Simd, dispatch};

/// The cells that one pass takes off a dead end. Within a tile this needs no memory traffic.
const BITES: usize = 5;
/// The groups of four tiles by which the worth of a pass is judged.
const SAMPLES: usize = 64;
/// A pass over four tiles costs about as much as searching this many cells.
const CELLS_PER_PASS: usize = 6;

/// Sets `pruned` to `open` less its dead ends, for as long as a pass costs less than searching what it
/// removes. If not even one does, gives false and leaves `pruned` alone.
#[inline(never)]
pub fn fill_dead_ends(
    cpu: Cpu,
    tiling: Tiling,
    open: &[u64],
    ends: [usize; 2],
    pruned: &mut Vec<u64>,
) -> bool {
    dispatch!(cpu, |simd| {
        if !is_worth_a_pass(simd, tiling, open) {
            return false;
        }
        pruned.clear();
        pruned.extend_from_slice(open);
        loop {
            for first in (0..tiling.last.saturating_sub(3)).step_by(4) {
                let four = simd.words(bitten(simd, tiling, pruned, first));
                if ends.iter().all(|end| !(first..first + 4).contains(end)) {
                    pruned[first..first + 4].copy_from_slice(&four);
                }
            }
            if !is_worth_a_pass(simd, tiling, pruned) {
                return true;
            }
        }
    })
}

#[inline(always)]
fn is_worth_a_pass<S: Simd>(simd: S, tiling: Tiling, open: &[u64]) -> bool {
    let (mut removed, mut samples) = (0, 0);
    // An odd number of groups apart, so that they do not all lie in one column.
    for first in (0..tiling.last.saturating_sub(3)).step_by(4 * ((tiling.last / 4 / SAMPLES) | 1)) {
        let gone = simd.words(four_tiles(simd, open, first) ^ bitten(simd, tiling, open, first));
        removed += gone.iter().map(|cells| cells.count_ones() as usize).sum::<usize>();
        samples += 1;
    }
    // The ends' own groups never change, and must not keep the passes going.
    removed > CELLS_PER_PASS * samples + 2 * 4 * 64
}

/// The four tiles from `first` on, less the tips of their dead ends.
#[inline(always)]
fn bitten<S: Simd>(simd: S, tiling: Tiling, open: &[u64], first: usize) -> S::Vector {
    let mut rims = [simd.zero(); 4];
    for (rim, towards) in rims.iter_mut().zip(DEFAULT_ORDER) {
        *rim = across(
            four_tiles(simd, open, first.wrapping_add_signed(offset(tiling, towards))),
            towards.reverse(),
        );
    }
    let [below, on_right, above, on_left] = rims;
    let mut cells = four_tiles(simd, open, first);
    for _ in 0..BITES {
        let (down, up) = (within(cells, Move::Up) | below, within(cells, Move::Down) | above);
        let (right, left) = (within(cells, Move::Left) | on_right, within(cells, Move::Right) | on_left);
        cells = cells & (down & up | right & left | (down | up) & (right | left));
    }
    cells
}

/// The four tiles from `first` on, with walls for those off the plane.
#[inline(always)]
fn four_tiles<S: Simd>(simd: S, plane: &[u64], first: usize) -> S::Vector {
    if first < plane.len().saturating_sub(3) {
        return simd.load_words(&plane[first..]);
    }
    simd.load_words(&tiles_at_edge(plane, first))
}

#[inline(never)]
fn tiles_at_edge(plane: &[u64], first: usize) -> [u64; 4] {
    [0, 1, 2, 3].map(|index| plane[first.wrapping_add(index).min(plane.len() - 1)])
}
