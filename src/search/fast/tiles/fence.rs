//! A ring of closed tiles around the ends, which keeps free moves from running on across the whole map.
//!
//! A route that strays more than `margin` cells outside the ends' rectangle has more than `margin` detours.
//! So a search inside the fence is right up to that many, and for any number if it never touches the fence.

use crate::map::cell::Cell;
use crate::map::tiling::Tiling;
use std::ops::Range;

pub struct Fence {
    tiling: Tiling,
    /// What lies inside.
    bands: Range<usize>,
    columns: Range<usize>,
}

impl Fence {
    #[inline(always)]
    pub fn around(tiling: Tiling, [one, other]: [Cell; 2], margin: usize) -> Fence {
        let span = |a: usize, b: usize, tiles: usize| {
            a.min(b).saturating_sub(margin) / 8..(a.max(b).saturating_add(margin) / 8 + 1).min(tiles)
        };
        let bands = (tiling.last as u32 / tiling.stride as u32) as usize;
        Fence {
            tiling,
            bands: span(one.row, other.row, bands),
            columns: span(one.col, other.col, tiling.stride),
        }
    }

    /// The tiles inside.
    #[inline(always)]
    pub fn area(&self) -> usize {
        self.bands.len() * self.columns.len()
    }

    /// Whether any of it lies on the map.
    #[inline(always)]
    pub fn is_on_map(&self) -> bool {
        self.area() < self.tiling.last
    }

    /// Puts it up in a plane of closed cells, or takes it down.
    #[inline(always)]
    pub fn set(&self, closed: &mut [u64], is_up: bool) {
        self.for_each_post(|post, _| closed[post] = if is_up { !0 } else { 0 });
    }

    /// Whether a search has visited a tile next to it.
    pub fn is_touched(&self, closed: &[u64]) -> bool {
        let mut touched = 0;
        self.for_each_post(|_, inside| touched |= closed[inside]);
        touched != 0
    }

    /// Shows `visit` each of its tiles, and the one inside next to that.
    #[inline(always)]
    fn for_each_post(&self, mut visit: impl FnMut(usize, usize)) {
        let (Tiling { stride, last, .. }, bands, columns) = (self.tiling, &self.bands, &self.columns);
        for (outside, inside) in [(bands.start.wrapping_sub(1), bands.start), (bands.end, bands.end - 1)] {
            if outside.saturating_mul(stride) < last {
                columns.clone().for_each(|column| visit(outside * stride + column, inside * stride + column));
            }
        }
        for (outside, inside) in
            [(columns.start.wrapping_sub(1), columns.start), (columns.end, columns.end - 1)]
        {
            if outside < stride {
                bands.clone().for_each(|band| visit(band * stride + outside, band * stride + inside));
            }
        }
    }
}
