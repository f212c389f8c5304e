//! Whole-map passes that count each cell's open neighbours, four tiles at a time.
//!
//! A cell with one open neighbour lies on no shortest route unless it is an end, so it may become a
//! wall, at any point of a search. Repeating that eats dead ends from their tips. A cell with two
//! is part of a corridor. The tiles of the two ends are left alone.

use super::super::grid::{Move, DEFAULT_ORDER};
use super::super::simd::{Bits, Simd};
use super::planes::Planes;
use super::tile::{across, within};

/// The cells that one pass takes off a dead end. Within a tile this needs no memory traffic.
const BITES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    FillDeadEnds,
    /// Takes corridor cells out of `unseen[1]`. End 1 must have reached nothing.
    MarkCorridors,
}

/// Four tiles from `first` on, with walls for those off the plane.
#[inline(always)]
fn load<S: Simd>(simd: S, plane: &[u64], first: usize) -> S::Vector {
    if first < plane.len().saturating_sub(3) {
        return simd.load_words(&plane[first..]);
    }
    simd.load_words(&[0, 1, 2, 3].map(|i| plane.get(first.wrapping_add(i)).copied().unwrap_or(0)))
}

#[inline(always)]
fn store<S: Simd>(simd: S, plane: &mut [u64], first: usize, tiles: S::Vector) {
    match plane.get_mut(first..first + 4) {
        Some(four) => four.copy_from_slice(&simd.words(tiles)),
        None => plane[first..].iter_mut().zip(simd.words(tiles)).for_each(|(to, from)| *to = from),
    }
}

/// The cells with at least two open neighbours, and those with at least three.
#[inline(always)]
fn count<B: Bits>(open: B, rim: &[B; 4]) -> (B, B) {
    let (down, up) = (within(open, Move::Up) | rim[0], within(open, Move::Down) | rim[2]);
    let (right, left) = (within(open, Move::Left) | rim[1], within(open, Move::Right) | rim[3]);
    let (vertical, horizontal) = (down | up, right | left);
    let straight = (down & up) | (right & left);
    (straight | (vertical & horizontal), straight & vertical & horizontal)
}

#[inline(always)]
pub fn run<S: Simd>(simd: S, planes: &mut Planes, pass: Pass) {
    let ends = planes.ends;
    let (tiling, first, second, _) = planes.view(0);
    let spared = ends.map(|(tile, _)| (tile, first[tile], second[tile]));
    let offsets = [tiling.stride, 1, tiling.stride.wrapping_neg(), usize::MAX];
    let mut rim = [simd.zero(); 4];
    rim[3] = across(load(simd, first, usize::MAX) | load(simd, second, usize::MAX), Move::Right);
    for tile in (0..tiling.last).step_by(4) {
        for side in 0..3 {
            let next = tile.wrapping_add(offsets[side]);
            let open = load(simd, first, next) | load(simd, second, next);
            rim[side] = across(open, DEFAULT_ORDER[side].reverse());
        }
        let (own, other) = (load(simd, first, tile), load(simd, second, tile));
        // Loaded ahead: after the stores below, it would have to wait for them.
        let next_left = load(simd, first, tile + 3) | load(simd, second, tile + 3);
        let mut open = own | other;
        if pass == Pass::FillDeadEnds {
            for _ in 0..BITES {
                open = open & count(open, &rim).0;
            }
            store(simd, first, tile, own & open);
            store(simd, second, tile, other & open);
        } else {
            store(simd, second, tile, other & (count(open, &rim).1 | !own));
        }
        rim[3] = across(next_left, Move::Right);
        for (end, own, other) in spared {
            if end.wrapping_sub(tile) < 4 {
                (first[end], second[end]) = (own, other);
            }
        }
    }
}
