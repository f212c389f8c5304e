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

    #[inline(always)]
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
#[inline(always)]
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
    down: bool,
    right: bool,
    pub round: usize,
    /// The tiles of the current round.
    pub queue: Queue,
    earlier: Queue,
}

impl Front {
    /// Queues the end's own cell for round 0.
    pub fn begin(&mut self, planes: &mut Planes, end: usize) {
        let [first, second] = planes.cells;
        self.down = (first.row <= second.row) == (end == 0);
        self.right = (first.col <= second.col) == (end == 0);
        (self.end, self.round, self.queue.length) = (end, 0, 0);
        let (tile, bit) = planes.ends[end];
        self.queue.offer(&mut planes.pending, tile, bit);
    }

    /// The vertical and the horizontal free move.
    pub fn free_moves(&self) -> [Move; 2] {
        [if self.down { Move::Down } else { Move::Up }, if self.right { Move::Right } else { Move::Left }]
    }

    /// Runs a round; the first, or else the next. Stops and returns true on reaching a cell of the
    /// other end.
    pub fn run_round(&mut self, planes: &mut Planes, is_first: bool) -> bool {
        match (self.down, self.right) {
            (true, true) => self.round_by(planes, [Move::Down, Move::Right], is_first),
            (true, false) => self.round_by(planes, [Move::Down, Move::Left], is_first),
            (false, true) => self.round_by(planes, [Move::Up, Move::Right], is_first),
            (false, false) => self.round_by(planes, [Move::Up, Move::Left], is_first),
        }
    }

    #[inline(always)]
    fn round_by(&mut self, planes: &mut Planes, free: [Move; 2], is_first: bool) -> bool {
        if !is_first {
            self.step(planes, [free[0].reverse(), free[1].reverse()]);
        }
        self.spread(planes, free)
    }

    /// Queues the cells one detour away.
    #[inline(always)]
    fn step(&mut self, planes: &mut Planes, detours: [Move; 2]) {
        std::mem::swap(&mut self.queue, &mut self.earlier);
        self.round += 1;
        self.queue.length = 0;
        let (tiling, own, other, pending) = planes.view(self.end);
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

    /// Takes in the queue and all that free moves reach from it.
    #[inline(always)]
    fn spread(&mut self, planes: &mut Planes, free: [Move; 2]) -> bool {
        let (tiling, own, other, pending) = planes.view(self.end);
        let mut head = 0;
        while head < self.queue.length {
            self.queue.make_room(3);
            let (queue, mut length) = (&mut self.queue.tiles[..], self.queue.length);
            while head < length && length + 2 < queue.len() {
                let tile = queue[head] as usize;
                head += 1;
                let open = own[tile];
                let reached = sweep(std::mem::take(&mut pending[tile]) & open, open, free);
                if reached & !other[tile] != 0 {
                    return true;
                }
                own[tile] = open ^ reached;
                for towards in free {
                    let next = tiling.next(tile, towards);
                    offer(queue, &mut length, pending, next, across(reached, towards) & own[next]);
                }
            }
            self.queue.length = length;
        }
        false
    }

    /// Gives the cells of the round just completed their label.
    pub fn label(&self, planes: &mut Planes) {
        for &tile in self.queue.as_slice() {
            let tile = tile as usize;
            let seen = planes.unseen[1][tile] & !planes.unseen[0][tile];
            planes.labels[self.round % 2][tile] |= seen & !planes.labels[1 - self.round % 2][tile];
        }
    }
}
