//! Bit-parallel breadth-first search on two small layers that lifts join. A layer is one vector, with 16 bits
//! for each column.
//!
//! ```text
//! reached on one layer  |=  its floor  &  (neighbours there  |  neighbours on the other  &  the other's lifts)
//! ```

use crate::cpu::Cpu;
use crate::map::cell::Cell;
use crate::map::query::Query;
use crate::map::rules::{Rule, Rules};
use crate::map::square::Mark;
use crate::simd::Bits;
use crate::simd::pick::Pick;
use std::task::Poll;

/// The last row and the last column are always walls, so that no shift carries a cell around the edge.
const SIDE: usize = 16;

/// The distance by four moves between two ends that are on the map, if it is within the limit. It is pending
/// for any other map or rules.
#[inline(always)]
pub fn distance(cpu: Cpu, query: &Query) -> Poll<Option<usize>> {
    let grid = query.grid();
    let suits = query.rules() == Rules::default().with(Rule::Lifts) && grid.rows().max(grid.cols()) < SIDE;
    match grid.marked(Mark::Lift).filter(|_| suits) {
        Some(lifts) => Poll::Ready(dispatch!(cpu, |simd| search(simd, query, lifts))),
        None => Poll::Pending,
    }
}

struct Layer<V> {
    lifts: V,
    /// The open cells that are not lifts.
    floor: V,
    goal: V,
    reached: V,
}

#[inline(always)]
fn layer<S: Pick>(simd: S, query: &Query, lifts: &[u64], layer: usize) -> Layer<S::Vector> {
    let (open, lifts) = (cells(simd, query, query.grid().open(), layer), cells(simd, query, lifts, layer));
    let (goal, start) = (only(simd, query.goal(), layer), only(simd, query.start(), layer));
    Layer { lifts, floor: open ^ lifts, goal: open & goal, reached: open & start }
}

#[inline(always)]
fn cells<S: Pick>(simd: S, query: &Query, plane: &[u64], layer: usize) -> S::Vector {
    const BY_COLUMN: [u8; 32] = {
        let (mut bytes, mut at) = ([0; 32], 0);
        while at < 32 {
            bytes[at] = (at % 2 * 16 + at / 2) as u8;
            at += 1;
        }
        bytes
    };
    let tiling = query.grid().tiling();
    let tile =
        |index: usize| plane[if index < tiling.layer { layer * tiling.layer + index } else { tiling.last }];
    let tiles = [tile(0), tile(1), tile(tiling.stride), tile(tiling.stride + 1)];
    let is_wide = u64::from(tiling.stride > 1).wrapping_neg();
    simd.pick(simd.load_words(&tiles) & simd.load_words(&[!0, is_wide, !0, is_wide]), simd.load(&BY_COLUMN))
}

#[inline(always)]
fn only<S: Pick>(simd: S, cell: Cell, layer: usize) -> S::Vector {
    const ONE_WORD: [u64; 7] = [0, 0, 0, !0, 0, 0, 0];
    let bit = u64::from(cell.layer == layer) << (cell.col % 4 * SIDE + cell.row);
    simd.load_words(&ONE_WORD[3 - cell.col / 4 % 4..]).masked(bit)
}

#[inline(always)]
fn neighbours<S: Pick>(simd: S, cells: S::Vector) -> S::Vector {
    let before = simd.shuffle(cells, [6, 7, 0, 1, 2, 3, 4, 5]);
    let after = simd.shuffle(cells, [2, 3, 4, 5, 6, 7, 0, 1]);
    (cells << 1 | cells >> 1) | (cells << 16 | cells >> 16) | (before >> 48 | after << 48)
}

#[inline(always)]
fn search<S: Pick>(simd: S, query: &Query, lifts: &[u64]) -> Option<usize> {
    let (mut first, mut second) = (layer(simd, query, lifts, 0), layer(simd, query, lifts, 1));
    for steps in 0..=query.limit() {
        if !simd.is_zero(first.reached & first.goal | second.reached & second.goal) {
            return Some(steps as usize);
        }
        let (near_first, near_second) = (neighbours(simd, first.reached), neighbours(simd, second.reached));
        let on_first = (near_first | near_second & second.lifts) & first.floor | first.reached;
        let on_second = (near_second | near_first & first.lifts) & second.floor | second.reached;
        if simd.is_zero((on_first ^ first.reached) | (on_second ^ second.reached)) {
            break;
        }
        (first.reached, second.reached) = (on_first, on_second);
    }
    None
}
