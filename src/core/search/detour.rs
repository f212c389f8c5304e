//! Branch and bound by the number of detours, a tile at a time.
//!
//! Call free the two moves that lead from one end towards the other, and the other two detours. A
//! route's length is the Manhattan distance plus twice its detours, so the fewest detours win.
//! Round `k` finds the cells that take `k` of them: one detour from the last round's cells, then
//! any number of free moves. Those need no order among themselves, so a tile takes them all at once.
//!
//! ```text
//! S 0 0 * 1 1      Down and Right are free. Going Up around the wall
//! 0 * 0 * 1 *      costs one detour, so the distance is 7 + 2.
//! 0 * 0 0 0 P
//! ```
//!
//! When both ends grow, they first touch when their rounds add up to the fewest detours.

use super::super::grid::Move;
use super::super::simd::prefetch;
use super::planes::Planes;
use super::tile::{across, sweep, within};

/// A list of tiles. Adding one is a store whether it is wanted or not, so it never mispredicts.
#[derive(Default)]
pub struct Queue {
    pub tiles: Vec<u32>,
    pub length: usize,
}

impl Queue {
    pub fn as_slice(&self) -> &[u32] {
        &self.tiles[..self.length]
    }

    fn make_room(&mut self, more: usize) {
        if self.tiles.len() < self.length + more {
            self.tiles.resize(self.length + more + 256, 0);
        }
    }

    #[inline(always)]
    pub fn offer(&mut self, pending: &mut [u64], tile: usize, cells: u64) {
        self.make_room(1);
        offer(&mut self.tiles, &mut self.length, pending, tile, cells);
    }
}

/// Adds `cells` to what waits in `tile`, and queues the tile if they are the first.
fn offer(queue: &mut [u32], length: &mut usize, pending: &mut [u64], tile: usize, cells: u64) {
    let waiting = pending[tile];
    pending[tile] = waiting | cells;
    queue[*length] = tile as u32;
    *length += usize::from(waiting < u64::from(cells != 0));
}

/// What grows from one end.
#[derive(Default)]
pub struct Front {
    end: usize,
    /// Whether Down is free, or else Up; and whether Right is, or else Left.
    free: [bool; 2],
    round: usize,
    /// The tiles of the current round.
    pub queue: Queue,
    earlier: Queue,
}

impl Front {
    /// Queues the end's own cell for round 0.
    pub fn begin(&mut self, planes: &mut Planes, end: usize) {
        let [first, second] = planes.cells;
        self.free = [first.row <= second.row, first.col <= second.col].map(|ahead| ahead == (end == 0));
        (self.end, self.round, self.queue.length) = (end, 0, 0);
        let (tile, bit) = planes.ends[end];
        self.queue.offer(&mut planes.pending, tile, bit);
    }

    /// The vertical and the horizontal free move.
    pub fn free_moves(&self) -> [Move; 2] {
        [
            if self.free[0] { Move::Down } else { Move::Up },
            if self.free[1] { Move::Right } else { Move::Left },
        ]
    }

    /// Runs the next round, and tells whether it reached a cell of the other end. It stops at that,
    /// unless this is `for_route`; then end 0 also labels its cells.
    #[inline(always)]
    pub fn run_round(&mut self, planes: &mut Planes, for_route: bool) -> bool {
        match self.free {
            [true, true] => self.spread(planes, [Move::Down, Move::Right], for_route),
            [true, false] => self.spread(planes, [Move::Down, Move::Left], for_route),
            [false, true] => self.spread(planes, [Move::Up, Move::Right], for_route),
            [false, false] => self.spread(planes, [Move::Up, Move::Left], for_route),
        }
    }

    /// Queues the cells one detour away.
    #[inline(always)]
    fn step(&mut self, planes: &mut Planes, detours: [Move; 2]) {
        std::mem::swap(&mut self.queue, &mut self.earlier);

        self.queue.length = 0;
        let (tiling, [own, other, pending], _) = planes.view(self.end);
        for tiles in self.earlier.as_slice().chunks(256) {
            self.queue.make_room(3 * tiles.len());
            let (queue, mut length) = (&mut self.queue.tiles[..], self.queue.length);
            for &tile in tiles {
                let tile = tile as usize;
                let seen = other[tile] & !own[tile];
                let inside = within(seen, detours[0]) | within(seen, detours[1]);
                offer(queue, &mut length, pending, tile, inside & own[tile]);
                for towards in detours {
                    let next = tiling.next(tile, towards);
                    offer(queue, &mut length, pending, next, across(seen, towards) & own[next]);
                }
            }
            self.queue.length = length;
        }
    }

    /// Takes a detour, but for round 0, and then all that free moves reach.
    #[inline(always)]
    fn spread(&mut self, planes: &mut Planes, free: [Move; 2], for_route: bool) -> bool {
        if self.round > 0 {
            self.step(planes, [free[0].reverse(), free[1].reverse()]);
        }
        let (tiling, [own, other, pending], labels) = planes.view(self.end);
        let label = if self.end == 0 { &mut labels[self.round % 2][..] } else { &mut [] };
        let (mut head, mut met) = (0, false);
        self.round += 1;
        while head < self.queue.length {
            self.queue.make_room(3);
            let (queue, mut length) = (&mut self.queue.tiles[..], self.queue.length);
            while head < length && length + 2 < queue.len() {
                let tile = queue[head] as usize;
                head += 1;
                let soon = tile.wrapping_add(tiling.offset(free[0]).wrapping_mul(2));
                [&*own, other, pending].iter().for_each(|plane| prefetch(plane, soon));
                let open = own[tile];
                let reached = sweep(std::mem::take(&mut pending[tile]) & open, open, free);
                if reached & !other[tile] != 0 {
                    met = true;
                    if !for_route {
                        return true;
                    }
                }
                if let Some(label) = label.get_mut(tile) {
                    *label |= reached;
                }
                own[tile] = open ^ reached;
                for towards in free {
                    let next = tiling.next(tile, towards);
                    offer(queue, &mut length, pending, next, across(reached, towards) & own[next]);
                }
            }
            self.queue.length = length;
        }
        met
    }
}
