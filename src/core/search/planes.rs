//! The state that the tile engines share: three bits a cell.

use super::super::grid::{Cell, Grid};
use super::tile::Tiling;

/// A search grows from two ends, 0 and 1. Together their planes say what a cell is:
///
/// ```text
/// unseen[0]  unseen[1]
///     1          1       open, and reached by neither
///     0          1       reached by end 0
///     1          0       reached by end 1
///     0          0       wall
/// ```
#[derive(Default)]
pub struct Planes {
    pub tiling: Tiling,
    pub unseen: [Vec<u64>; 2],
    /// Cells waiting in a queued tile. A tile that is not zero here is not queued again, which
    /// both merges its visits and lets a fence shut it out.
    pub pending: Vec<u64>,
    /// For routes, what end 0 has reached by an even number of detours, and by an odd one.
    pub labels: [Vec<u64>; 2],
    /// The tile and bit of each end.
    pub ends: [(usize, u64); 2],
    pub cells: [Cell; 2],
}

/// An end's own plane, the other one and `pending`, cut to one length to spare bounds checks; then
/// the labels.
type View<'a> = (Tiling, [&'a mut [u64]; 3], &'a mut [Vec<u64>; 2]);

impl Planes {
    /// Borrows the grid's tiles as the first plane, until `swap_tiles` is called again.
    pub fn swap_tiles(&mut self, grid: &mut Grid) {
        std::mem::swap(&mut self.unseen[0], &mut grid.tiles);
    }

    pub fn load(&mut self, grid: &mut Grid, cells: [Cell; 2], labelled: bool) {
        (self.tiling, self.cells) = (Tiling::of(grid), cells);
        self.ends = cells.map(|cell| grid.locate(cell));
        self.swap_tiles(grid);
        self.copy_first();
        let (length, [even, odd]) = (self.tiling.last + 1, &mut self.labels);
        for (plane, is_used) in [(&mut self.pending, true), (even, labelled), (odd, labelled)] {
            plane.clear();
            plane.resize(if is_used { length } else { 0 }, 0);
        }
    }

    pub fn copy_first(&mut self) {
        let [first, second] = &mut self.unseen;
        second.clear();
        second.extend_from_slice(&first[..=self.tiling.last]);
    }

    /// Turns labels that hold bit 1 of the distance into the parity of the detours, with Down and
    /// Right as the free moves: twice the detours are the distance less the rows and columns gained.
    pub fn relabel(&mut self) {
        // The cells whose row plus column is 2 or 3 modulo 4, moved along to count from end 0.
        let differs =
            0x9933_66cc_9933_66ccu64.rotate_left((self.cells[0].row + self.cells[0].col) as u32 % 4 * 8);
        let [even, odd] = &mut self.labels;
        for (even, odd) in even.iter_mut().zip(odd) {
            let swap = (*even ^ *odd) & differs;
            (*even, *odd) = (*even ^ swap, *odd ^ swap);
        }
    }

    /// Once the ends have met, every shortest route lies within what they have reached. This walls
    /// off the rest, and hands the part of end 1 back for end 0 to reach.
    pub fn keep_reached(&mut self) {
        let ([first, second], [even, odd]) = (&mut self.unseen, &self.labels);
        for ((first, second), (even, odd)) in first.iter_mut().zip(second).zip(even.iter().zip(odd)) {
            *first &= !*second;
            *second = *first | even | odd;
        }
    }

    /// Whether `end` has reached the other end's own cell.
    pub fn has_crossed(&self, end: usize) -> bool {
        let (tile, bit) = self.ends[1 - end];
        self.unseen[end][tile] & bit == 0
    }

    /// Forgets what both ends have reached, and the fence.
    pub fn forget(&mut self) {
        let [first, second] = &mut self.unseen;
        for (first, second) in first.iter_mut().zip(second) {
            *first |= *second;
            *second = *first;
        }
        self.labels.iter_mut().chain([&mut self.pending]).for_each(|plane| plane.fill(0));
    }

    /// Some tiles from all over the map, before either end has grown.
    pub fn sample(&self) -> impl Iterator<Item = u64> + '_ {
        self.unseen[0][..self.tiling.last].iter().copied().step_by((self.tiling.last / 128) | 3)
    }

    /// As `end` sees them.
    #[inline(always)]
    pub fn view(&mut self, end: usize) -> View<'_> {
        let Planes { tiling, unseen: [first, second], pending, labels, .. } = self;
        let (own, other) = if end == 0 { (first, second) } else { (second, first) };
        (
            *tiling,
            [&mut own[..=tiling.last], &mut other[..=tiling.last], &mut pending[..=tiling.last]],
            labels,
        )
    }

    /// Sets a fence in `pending`, of tiles more than `margin` cells outside the ends'
    /// rectangle. Tells whether any of the fence lies on the map.
    pub fn fence(&mut self, margin: usize) -> bool {
        let Tiling { stride, last } = self.tiling;
        let span = |a: usize, b: usize, tiles: usize| {
            a.min(b).saturating_sub(margin) / 8..(a.max(b).saturating_add(margin) / 8 + 1).min(tiles)
        };
        let [a, b] = self.cells;
        let (bands, columns) = (span(a.row, b.row, last / stride), span(a.col, b.col, stride));
        for band in [bands.start.wrapping_sub(1), bands.end] {
            if band < last / stride {
                self.pending[band * stride..][columns.clone()].fill(!0);
            }
        }
        for column in [columns.start.wrapping_sub(1), columns.end] {
            if column < stride {
                bands.clone().for_each(|band| self.pending[band * stride + column] = !0);
            }
        }
        bands.len() * columns.len() < last
    }
}
