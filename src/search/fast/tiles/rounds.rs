//! The gait for open ground: rounds of detours.
//!
//! Two moves are free, and the other two are detours. A round takes one detour from the last round's
//! cells, and then any number of free moves. All that it reaches has the same key (see `heading`), so it
//! needs no order within the round, and a tile takes all its free moves at once.
//!
//! ```text
//! S 0 0 * 1 1      Down and Right are free. Going Up around the wall
//! 0 * 0 * 1 *      costs one detour, so the distance is 7 + 2.
//! 0 * 0 0 0 P
//! ```

use crate::map::cell::Move;
use crate::map::tiling::Tiling;
use crate::search::fast::queue::{End, List, lengthen};
use crate::search::fast::tile::{Patch, across, next, offset, sweep, within};
use crate::search::fast::tiles::field::{Backlog, Effort, Field, Lent, Stop};
use crate::search::fast::tiles::heading::{Heading, with_heading};
use crate::simd::prefetch;

/// What a detour adds to the key.
const DETOUR: i64 = 2;
/// The tiles for which room is made at once.
const BATCH: usize = 256;

#[derive(Default)]
pub struct Rounds {
    /// The tiles of the last round, in the order of their visits.
    visited: List<u32>,
    earlier: List<u32>,
    /// The cells of the current round: closed once they have been reached, and until then waiting. A tile
    /// with waiting cells is in the queue, once.
    current: Vec<u64>,
}

/// The planes of one turn.
struct Turn<'a, 'b> {
    field: &'a mut Field<'b>,
    closed: &'a mut [u64],
    labels: &'a mut [u64],
    effort: &'a mut Effort,
}

/// Has those of `cells` that are not closed wait in `tile`, and queues it if they are the first.
#[inline(always)]
fn offer(queue: &mut End<u32>, current: &mut [u64], closed: &[u64], tile: usize, cells: u64) {
    let (unseen, before) = (!closed[tile], current[tile]);
    current[tile] = before | cells & unseen;
    queue.push_if(before & unseen < u64::from(cells & unseen != 0), tile as u32);
}

impl Rounds {
    /// Forgets the last round, and gets ready for a map of this tiling.
    #[inline(always)]
    pub fn begin(&mut self, tiling: Tiling) {
        for &tile in self.visited.as_slice() {
            self.current[tile as usize] = 0;
        }
        self.visited.clear();
        lengthen(&mut self.current, tiling.last + 1);
    }

    /// The visits of the last round.
    #[inline(always)]
    pub fn width(&self) -> usize {
        self.visited.len()
    }

    /// What the last round reached in the tile of its `index`th visit.
    pub fn tip(&self, open: &[u64], index: usize) -> Patch {
        let tile = self.visited.as_slice()[index] as usize;
        Patch { tile, cells: self.current[tile] & open[tile] }
    }

    /// Runs whole rounds until the front's visits come to `until`.
    #[inline(always)]
    pub fn run(&mut self, heading: Heading, front: Lent, field: &mut Field, until: usize) -> Stop {
        let Lent { seen, backlog, key, effort } = front;
        let (closed, labels) = seen.planes_mut();
        let mut turn = Turn { field, closed, labels, effort };
        with_heading!(heading, |heading| self.run_heading(heading, &mut turn, backlog, key, until))
    }

    /// Gives up the cells that the next round would begin with, and their key.
    pub fn hand_over(
        &mut self,
        heading: Heading,
        front: Lent,
        field: &Field,
        mut take: impl FnMut(Patch, i64),
    ) {
        with_heading!(heading, |heading| self.take_detours(heading.free_moves(), field, front.seen.closed()));
        for tile in self.visited.as_slice().iter().map(|&tile| tile as usize) {
            take(Patch { tile, cells: std::mem::take(&mut self.current[tile]) }, *front.key + DETOUR);
        }
        self.visited.clear();
    }

    #[inline(always)]
    fn run_heading(
        &mut self,
        heading: Heading,
        turn: &mut Turn,
        backlog: &mut Backlog,
        key: &mut i64,
        until: usize,
    ) -> Stop {
        loop {
            let next_key = if self.visited.is_empty() { backlog.next_key() } else { Some(*key + DETOUR) };
            match next_key {
                None => return Stop::Exhausted,
                Some(next_key) if next_key > turn.field.max_key => return Stop::OutOfReach,
                Some(next_key) => *key = next_key,
            }
            self.take_detours(heading.free_moves(), turn.field, turn.closed);
            while let Some(due) = backlog.take_due(*key) {
                offer(&mut self.visited.end(1), &mut self.current, turn.closed, due.tile, due.cells);
            }
            let label_mask = if turn.labels.is_empty() { 0 } else { heading.labels(*key) };
            self.take_free_moves(heading.free_moves(), label_mask, turn);
            turn.effort.keys += 1;
            turn.effort.visits += self.visited.len();
            if !turn.field.meetings.is_empty() {
                return Stop::Met;
            } else if turn.field.has_arrived(turn.closed) {
                return Stop::Arrived;
            } else if turn.effort.visits >= until {
                return Stop::Paused;
            }
        }
    }

    /// Queues the cells one detour from the last round's.
    #[inline(always)]
    fn take_detours(&mut self, free: [Move; 2], field: &Field, closed: &[u64]) {
        let (tiling, detours) = (field.tiling, [free[0].reverse(), free[1].reverse()]);
        let (open, closed) = (&field.open[..=tiling.last], &closed[..=tiling.last]);
        let current = &mut self.current[..=tiling.last];
        std::mem::swap(&mut self.visited, &mut self.earlier);
        self.visited.clear();
        for tiles in self.earlier.as_slice().chunks(BATCH) {
            let queue = &mut self.visited.end(3 * tiles.len());
            for tile in tiles.iter().map(|&tile| tile as usize) {
                let reached = current[tile] & closed[tile] & open[tile];
                current[tile] &= !closed[tile];
                offer(
                    queue,
                    current,
                    closed,
                    tile,
                    within(reached, detours[0]) | within(reached, detours[1]),
                );
                for towards in detours {
                    offer(queue, current, closed, next(tiling, tile, towards), across(reached, towards));
                }
            }
        }
    }

    /// Visits the queued tiles, and all that free moves lead to from them.
    #[inline(always)]
    fn take_free_moves(&mut self, free: [Move; 2], label_mask: u64, turn: &mut Turn) {
        let (tiling, other) = (turn.field.tiling, turn.field.other);
        let (open, closed) = (&turn.field.open[..=tiling.last], &mut turn.closed[..=tiling.last]);
        let current = &mut self.current[..=tiling.last];
        let (mut head, mut cells) = (0, 0);
        while head < self.visited.len() {
            let mut queue = self.visited.end(free.len());
            while let Some(tile) = queue.get_with_room(head, free.len()).map(|tile| tile as usize) {
                head += 1;
                let soon = tile.wrapping_add_signed(4 * offset(tiling, free[0]));
                prefetch(open, soon);
                prefetch(closed, soon);
                prefetch(current, soon);
                let unseen = open[tile] & !closed[tile];
                let reached = sweep(current[tile] & unseen, unseen, free);
                current[tile] |= reached;
                closed[tile] = !unseen | reached;
                cells += reached.count_ones() as usize;
                if let Some(labels) = turn.labels.get_mut(tile) {
                    *labels |= reached & label_mask;
                }
                if other.get(tile).is_some_and(|&other| reached & other != 0) {
                    turn.field.meetings.push(tile as u32);
                }
                for towards in free {
                    offer(&mut queue, current, closed, next(tiling, tile, towards), across(reached, towards));
                }
            }
        }
        turn.effort.cells += cells;
    }
}
