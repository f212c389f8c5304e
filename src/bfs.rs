//! Plain breadth-first search, a cell at a time: the reference for every other engine.
//!
//! The queue is one flat ring of `u32`, reused from case to case. An entry is a cell's bit number
//! in the grid, and a reached cell is struck from the grid, so nothing else needs clearing. Each
//! neighbour is written to the queue whether it is new or not, and only the tail's advance depends
//! on that, which leaves nothing to mispredict.

use crate::{Cell, Grid};

#[derive(Default)]
pub struct Bfs {
    /// Its length is a power of two.
    ring: Vec<u32>,
}

impl Bfs {
    /// Shows `visit` each cell's bit number and distance from the open cell `origin`, nearest first
    /// and up to `limit`. Stops on reaching `target`, after all nearer cells, and gives its distance.
    #[inline(always)]
    pub fn search(
        &mut self,
        grid: &mut Grid,
        origin: Cell,
        target: Option<Cell>,
        limit: usize,
        mut visit: impl FnMut(u32, usize),
    ) -> Option<usize> {
        let band = grid.stride() as u32 * 64;
        let target = target.map(|cell| grid.locate(cell));
        let (tile, bit) = grid.locate(origin);
        let last = grid.tile_count() - 1;
        let tiles = &mut grid.tiles[..=last];
        tiles[tile] &= !bit;
        self.make_room(0, 0);
        self.ring[0] = tile as u32 * 64 + bit.trailing_zeros();
        let (mut head, mut tail) = (0usize, 1usize);
        for distance in 0..=limit {
            if target.map_or(false, |(tile, bit)| tiles[tile] & bit == 0) {
                return Some(distance);
            } else if head == tail {
                break;
            }
            self.make_room(head, tail);
            let (wave_end, ring) = (tail, &mut self.ring[..]);
            let wrap = ring.len() - 1;
            while head != wave_end {
                let cell = ring[head & wrap];
                head += 1;
                visit(cell, distance);
                let down = if cell % 8 == 7 { band - 7 } else { 1 };
                let up = if cell % 8 == 0 { band - 7 } else { 1 };
                for next in [cell + down, cell + 8, cell.wrapping_sub(up), cell.wrapping_sub(8)] {
                    let tile = &mut tiles[(next as usize / 64).min(last)];
                    let is_new = *tile >> (next % 64) & 1;
                    *tile ^= is_new << (next % 64);
                    ring[tail & wrap] = next;
                    tail += is_new as usize;
                }
            }
        }
        None
    }

    /// Makes room for the wave from `head` to `tail` and for the next one.
    #[inline(always)]
    fn make_room(&mut self, head: usize, tail: usize) {
        if self.ring.is_empty() {
            self.ring.resize(64, 0);
        }
        while self.ring.len() <= 5 * (tail - head) {
            // With the ring there twice, each entry is at its place under the wider mask too.
            self.ring.extend_from_within(..);
        }
    }
}
