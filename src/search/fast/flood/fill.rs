//! One flood: a queue of tiles, each of which is filled from the cells that have entered it.

use crate::map::cell::{Move, Moves};
use crate::map::tiling::Tiling;
use crate::search::fast::prefetch::prefetch;
use crate::search::fast::queue::{List, lengthen};
use crate::search::fast::seen::Seen;
use crate::search::fast::tile::{Patch, landing, slide, spill};

/// The most tiles that one visit can queue.
const NEIGHBOURS: usize = 10;

#[derive(Default)]
pub struct Flood {
    pub seen: Seen,
    /// The tiles in which cells are waiting.
    pub queue: List<u32>,
    pending: Vec<u64>,
}

impl Flood {
    /// Forgets the last flood, and gets ready for one from the tile `origin`.
    #[inline(always)]
    pub fn begin(&mut self, tiling: Tiling, origin: usize) {
        for &tile in self.queue.as_slice() {
            self.pending[tile as usize] = 0;
        }
        self.queue.clear();
        self.seen.begin(tiling, origin, false);
        lengthen(&mut self.pending, tiling.last + 1);
    }

    #[inline(always)]
    pub fn pour(&mut self, patch: Patch) {
        self.queue.end(1).offer(&mut self.pending, patch.tile, patch.cells);
    }

    /// Visits about `most` tiles in the order in which they were queued, or all. Calls `visit` with the cells
    /// that each visit reaches.
    #[inline(always)]
    pub fn run(
        &mut self,
        tiling: Tiling,
        open: &[u64],
        moves: Moves,
        most: usize,
        mut visit: impl FnMut(Patch),
    ) {
        let (open, pending) = (&open[..=tiling.last], &mut self.pending[..=tiling.last]);
        let closed = &mut self.seen.planes_mut().0[..=tiling.last];
        let mut visits = 0;
        while visits < most && !self.queue.is_empty() {
            // As much room again as is in use, so that moving the rest to the front is paid for.
            let (mut head, room) = (0, NEIGHBOURS + self.queue.len());
            let mut queue = self.queue.end(room);
            while let Some(tile) = queue.get_with_room(head, NEIGHBOURS).filter(|_| visits + head < most) {
                let tile = tile as usize;
                for soon in [tile + 2 * tiling.stride, tile.wrapping_sub(2 * tiling.stride)] {
                    prefetch(open, soon);
                    prefetch(closed, soon);
                    prefetch(pending, soon);
                }
                let unseen = open[tile] & !closed[tile];
                let cells = fill(std::mem::take(&mut pending[tile]) & unseen, unseen, moves);
                closed[tile] = !unseen | cells;
                visit(Patch { tile, cells });
                spill(
                    tiling,
                    tile,
                    cells,
                    moves,
                    #[inline(always)]
                    |next, cells| queue.offer(pending, next, cells & open[next] & !closed[next]),
                );
                head += 1;
            }
            drop(queue);
            self.queue.drop_first(head);
            visits += head;
        }
        self.seen.count_visits(visits);
    }
}

/// `cells`, which must be `open`, and all that they reach within their tile.
#[inline(always)]
fn fill(mut cells: u64, open: u64, moves: Moves) -> u64 {
    loop {
        if moves != Moves::Knight {
            cells = slide(slide(cells, open, Move::Down), open, Move::Right);
            cells = slide(slide(cells, open, Move::Up), open, Move::Left);
        }
        let further = landing(cells, moves, 0, 0) & open & !cells;
        if further == 0 {
            return cells;
        }
        cells |= further;
    }
}
