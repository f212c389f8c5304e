//! Fills dead ends, in passes over the whole map that take four tiles at a time.
//!
//! A cell with one open neighbour lies on no shortest route unless it is an end, so it may become a
//! wall. Repeating that eats dead ends from their tips. The tiles of the two ends are left alone.

use super::super::grid::{DEFAULT_ORDER, Move};
use super::super::simd::portable::Portable;
use super::super::simd::{Cpu, Simd};
use super::planes::Planes;
use super::tile::{across, within};

/// The cells that one pass takes off a dead end. Within a tile this needs no memory traffic.
const BITES: usize = 5;

/// Fills dead ends for as long as a pass costs less than searching what it removes. Neither end may
/// have grown yet.
pub fn fill_dead_ends(cpu: Cpu, planes: &mut Planes) {
    let open_cells = |planes: &Planes| planes.sample().map(|tile| tile.count_ones() as usize).sum::<usize>();
    let (mut before, worthwhile) = (open_cells(planes), planes.sample().count() * 3 / 2);
    loop {
        dispatch!(cpu, |simd| pass(simd, planes));
        planes.unseen.swap(0, 1);
        let after = open_cells(planes);
        if before - after <= worthwhile {
            return planes.copy_first();
        }
        before = after;
    }
}

/// Writes the first plane to the second, less the tips of its dead ends.
#[inline(always)]
fn pass<S: Simd>(simd: S, planes: &mut Planes) {
    let ends = planes.ends;
    let (tiling, [from, to, _], _) = planes.view(0);
    for tile in (0..tiling.last).step_by(4) {
        let (mut open, mut rim) = (load_tiles(simd, from, tile), [simd.zero(); 4]);
        for (side, &towards) in DEFAULT_ORDER.iter().enumerate() {
            rim[side] =
                across(load_tiles(simd, from, tile.wrapping_add(tiling.offset(towards))), towards.reverse());
        }
        for _ in 0..BITES {
            let (down, up) = (within(open, Move::Up) | rim[0], within(open, Move::Down) | rim[2]);
            let (right, left) = (within(open, Move::Left) | rim[1], within(open, Move::Right) | rim[3]);
            open = open & (down & up | right & left | (down | up) & (right | left));
        }
        match to.get_mut(tile..tile + 4) {
            Some(four) => four.copy_from_slice(&simd.words(open)),
            None => to[tile..].copy_from_slice(&simd.words(open)[..from.len() - tile]),
        }
    }
    ends.iter().for_each(|&(tile, _)| to[tile] = from[tile]);
}

/// Four tiles from `first` on, with walls for those off the plane.
#[inline(always)]
fn load_tiles<S: Simd>(simd: S, plane: &[u64], first: usize) -> S::Vector {
    if first < plane.len().saturating_sub(3) {
        return simd.load_words(&plane[first..]);
    }
    simd.load_words(&edge_tiles(plane, first))
}

#[inline(never)]
fn edge_tiles(plane: &[u64], first: usize) -> [u64; 4] {
    [0, 1, 2, 3].map(|i| plane[first.wrapping_add(i).min(plane.len() - 1)])
}
