//! Fills dead ends, in passes over the whole map that take four tiles at a time.
//!
//! A cell with one open neighbour lies on no shortest route unless it is an end, so it may become a wall.
//! Repeating that eats dead ends from their tips. The tiles of the two ends are left alone.

use crate::cpu::Cpu;
use crate::map::cell::Move;
use crate::map::tiling::Tiling;
use crate::search::fast::tile::{across, each_way, offset, within};
use crate::simd::Simd;

/// The cells that one pass takes off a dead end. Within a tile this needs no memory traffic.
const BITES: usize = 5;
/// The groups of four tiles by which the worth of a pass is judged.
const SAMPLES: usize = 64;
/// A pass over four tiles costs about as much as searching this many cells.
const CELLS_PER_PASS: usize = 4;

/// Sets `pruned` to `open` without its dead ends, for as long as a pass costs less than searching what it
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
        if tiling.last < 4 || !is_worth_a_pass(simd, tiling, open, ends) {
            return false;
        }
        pruned.clear();
        pruned.extend_from_slice(open);
        loop {
            pass(simd, tiling, pruned, ends);
            if !is_worth_a_pass(simd, tiling, pruned, ends) {
                return true;
            }
        }
    })
}

#[inline(always)]
fn pass<S: Simd>(simd: S, tiling: Tiling, plane: &mut [u64], ends: [usize; 2]) {
    // Each group is stored only after the next has been loaded. A load across a fresh store would stall.
    let mut done = (0, four_tiles(simd, plane, 0));
    for first in (0..tiling.last / 4).map(|group| 4 * group).filter(|&first| !holds_an_end(first, ends)) {
        let (earlier, cells) = std::mem::replace(&mut done, (first, bitten(simd, tiling, plane, first)));
        plane[earlier..earlier + 4].copy_from_slice(&simd.words(cells));
    }
    plane[done.0..done.0 + 4].copy_from_slice(&simd.words(done.1));
}

#[inline(always)]
fn is_worth_a_pass<S: Simd>(simd: S, tiling: Tiling, open: &[u64], ends: [usize; 2]) -> bool {
    let (mut removed, mut samples) = (0, 0);
    // An odd number of groups apart, so that they do not all lie in one column.
    for first in (0..tiling.last.saturating_sub(3)).step_by(4 * ((tiling.last / 4 / SAMPLES).max(3) | 1)) {
        let gone = simd.words(four_tiles(simd, open, first) ^ bitten(simd, tiling, open, first));
        if !holds_an_end(first, ends) {
            removed += gone.iter().map(|cells| cells.count_ones() as usize).sum::<usize>();
        }
        samples += 1;
    }
    removed > CELLS_PER_PASS * samples
}

#[inline(always)]
fn holds_an_end(first: usize, ends: [usize; 2]) -> bool {
    ends.iter().any(|end| (first..first + 4).contains(end))
}

/// The four tiles from `first` on, without the tips of their dead ends.
#[inline(always)]
fn bitten<S: Simd>(simd: S, tiling: Tiling, open: &[u64], first: usize) -> S::Vector {
    let [below, on_right, above, on_left] = each_way(
        #[inline(always)]
        |towards| {
            across(
                four_tiles(simd, open, first.wrapping_add_signed(offset(tiling, towards))),
                towards.reverse(),
            )
        },
    );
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
