//! Carries the goal's labels on from where the frontiers met, back to the start.
//!
//! From a meeting cell, every step that the start's labels call nearer stays on a shortest route. Those
//! steps need no order, so they fill whole tiles. A cell's distance from the goal is then the route's length
//! less its distance from the start, which gives its label.

use crate::map::cell::{Cell, DEFAULT_ORDER};
use crate::map::query::Query;
use crate::map::tiling::Tiling;
use crate::search::fast::tile::{across, each_way, facing, next, slide, unrolled, within};
use crate::search::fast::tiles::search::Traces;

/// The cells of any tile that lie an odd number of steps from `origin`.
#[inline(always)]
fn odd_cells(origin: Cell) -> u64 {
    const FROM_FIRST_CELL: u64 = 0x55aa_55aa_55aa_55aa;
    if (origin.row + origin.col).is_multiple_of(2) { FROM_FIRST_CELL } else { !FROM_FIRST_CELL }
}

/// One frontier's finished search.
pub struct Slopes<'a> {
    tiling: Tiling,
    open: &'a [u64],
    closed: &'a [u64],
    labels: &'a [u64],
    odd: u64,
}

impl<'a> Slopes<'a> {
    #[inline(always)]
    pub fn new(
        tiling: Tiling,
        open: &'a [u64],
        closed: &'a [u64],
        labels: &'a [u64],
        origin: Cell,
    ) -> Slopes<'a> {
        let cut = |plane: &'a [u64]| &plane[..=tiling.last];
        Slopes { tiling, open: cut(open), closed: cut(closed), labels: cut(labels), odd: odd_cells(origin) }
    }

    /// For each move of the default order, the reached cells of `tile` that it takes nearer to the origin.
    #[inline(always)]
    pub fn downhill(&self, tile: usize) -> [u64; 4] {
        let reached = |tile: usize| self.closed[tile] & self.open[tile];
        // One step less keeps bit 1 of an odd distance, and flips that of an even one.
        let expected = self.labels[tile] ^ !self.odd;
        each_way(
            #[inline(always)]
            |towards| {
                let next = next(self.tiling, tile, towards);
                let is_reached = facing(reached(tile), reached(next), towards);
                is_reached & !(facing(self.labels[tile], self.labels[next], towards) ^ expected)
            },
        )
    }
}

/// Gives the goal's labels to every cell of a shortest route, which has this many `steps`.
#[inline(always)]
pub fn retrace(query: &Query, traces: &mut Traces, steps: usize) {
    let (tiling, open) = (query.grid().tiling(), traces.open);
    let slopes =
        Slopes::new(tiling, open, traces.from_start.closed(), traces.from_start.labels(), query.start());
    let (closed, labels) = traces.from_goal.planes_mut();
    let queue = &mut *traces.queue;
    queue.clear();
    for tile in traces.meetings.iter().map(|&tile| tile as usize) {
        queue.end(1).offer(traces.pending, tile, open[tile] & closed[tile] & slopes.closed[tile]);
    }
    // Bit 1 of a difference: both bits 1, and a borrow where only the part taken away is odd.
    let relabel =
        (steps as u64 >> 1 & 1).wrapping_neg() ^ if steps.is_multiple_of(2) { slopes.odd } else { 0 };
    let (mut head, mut visits) = (0, 0);
    while head < queue.len() {
        let mut end = queue.end(DEFAULT_ORDER.len());
        while let Some(tile) = end.get_with_room(head, DEFAULT_ORDER.len()).map(|tile| tile as usize) {
            let downhill = slopes.downhill(tile);
            let cells = run_downhill(std::mem::take(&mut traces.pending[tile]), downhill);
            closed[tile] |= cells;
            labels[tile] |= cells & (slopes.labels[tile] ^ relabel);
            unrolled!(for way in [0, 1, 2, 3] {
                let (towards, next) = (DEFAULT_ORDER[way], next(tiling, tile, DEFAULT_ORDER[way]));
                end.offer(traces.pending, next, across(cells & downhill[way], towards) & !closed[next]);
            });
            head += 1;
        }
        drop(end);
        queue.drop_first(head);
        (visits, head) = (visits + head, 0);
    }
    traces.from_goal.count_visits(visits);
}

/// `cells`, and all that they reach within their tile.
#[inline(always)]
fn run_downhill(mut cells: u64, downhill: [u64; 4]) -> u64 {
    loop {
        let mut further = 0;
        unrolled!(for way in [0, 1, 2, 3] {
            cells = slide(cells, within(downhill[way], DEFAULT_ORDER[way]), DEFAULT_ORDER[way]);
        });
        unrolled!(for way in [0, 1, 2] {
            further |= within(cells & downhill[way], DEFAULT_ORDER[way]);
        });
        if further & !cells == 0 {
            return cells;
        }
    }
}
