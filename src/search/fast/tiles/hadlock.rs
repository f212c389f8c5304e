//! Hadlock's minimum-detour search, a form of A*, a tile at a time.
//!
//! Two moves are free, and the other two are detours. A round takes one detour from the last round's
//! cells, and then any number of free moves. All that it reaches has the same priority (see `heading`), so it
//! needs no order within the round, and a tile takes all its free moves at once.
//!
//! ```text
//! S 0 * 1 1 1      Down and Right are free, and each cell shows its detours. The way
//! 0 0 0 0 * 1      round the second wall takes one, Up, so the distance is 7 + 2.
//! 0 0 * 0 * P
//! ```

use crate::map::cell::Move;
use crate::map::tiling::Tiling;
use crate::search::fast::prefetch::prefetch;
use crate::search::fast::queue::{End, List, lengthen};
use crate::search::fast::tile::{Patch, across, next, offset, sweep, within};
use crate::search::fast::tiles::context::{Backlog, FrontierState, SearchContext, Stop, Work};
use crate::search::fast::tiles::corridor::{Planes, Visit};
use crate::search::fast::tiles::heading::{Heading, with_heading};

/// What a detour adds to the priority.
const DETOUR: i64 = 2;
/// A round that has made this many visits, and has one left, may be in a corridor.
const CORRIDOR_VISITS: usize = 2;
/// The tiles for which room is made at once.
const BATCH: usize = 256;

#[derive(Default)]
pub struct Hadlock {
    /// The tiles of the current round, in the order of their visits.
    queue: List<u32>,
    earlier: List<u32>,
    /// How many of them have had their visit, if the round has been interrupted.
    visited: usize,
    /// The cells of the current round: closed once they have been reached, and until then waiting. A tile
    /// with waiting cells is in the queue, once.
    current: Vec<u64>,
}

/// The planes of one turn.
struct Turn<'a, 'b> {
    context: &'a mut SearchContext<'b>,
    closed: &'a mut [u64],
    labels: &'a mut [u64],
    work: &'a mut Work,
}

/// Adds the unclosed `cells` to those that wait in `tile`, and queues the tile if none waited before.
#[inline(always)]
fn offer(queue: &mut End<u32>, current: &mut [u64], closed: &[u64], tile: usize, cells: u64) {
    let (unseen, before) = (!closed[tile], current[tile]);
    current[tile] = before | cells & unseen;
    queue.push_if_first(tile, before & unseen, cells & unseen);
}

impl Hadlock {
    /// Forgets the last round, and gets ready for a map of this tiling.
    #[inline(always)]
    pub fn begin(&mut self, tiling: Tiling) {
        for &tile in self.queue.as_slice() {
            self.current[tile as usize] = 0;
        }
        self.queue.clear();
        self.visited = 0;
        lengthen(&mut self.current, tiling.last + 1);
    }

    /// The tiles that the next round begins with.
    #[inline(always)]
    pub fn width(&self) -> usize {
        self.queue.len()
    }

    /// The cells that wait in the `index`th of those.
    pub fn tip(&self, open: &[u64], index: usize) -> Patch {
        let tile = self.queue.as_slice()[index] as usize;
        Patch { tile, cells: self.current[tile] & open[tile] }
    }

    /// Runs this many whole `rounds`, and at least one.
    #[inline(always)]
    pub fn run(
        &mut self,
        heading: Heading,
        frontier: FrontierState,
        context: &mut SearchContext,
        rounds: usize,
    ) -> Stop {
        let FrontierState { seen, backlog, priority, work } = frontier;
        let until = work.levels + rounds;
        let (closed, labels) = seen.planes_mut();
        let mut turn = Turn { context, closed, labels, work };
        with_heading!(heading, |heading| self.run_heading(heading, &mut turn, backlog, priority, until))
    }

    /// Gives up the cells that the next round would begin with, and their priority.
    pub fn hand_over(&mut self, last_priority: i64, mut take: impl FnMut(Patch, i64)) {
        for tile in self.queue.as_slice().iter().map(|&tile| tile as usize) {
            take(Patch { tile, cells: std::mem::take(&mut self.current[tile]) }, last_priority + DETOUR);
        }
        self.queue.clear();
    }

    #[inline(always)]
    fn run_heading(
        &mut self,
        heading: Heading,
        turn: &mut Turn,
        backlog: &mut Backlog,
        priority: &mut i64,
        until: usize,
    ) -> Stop {
        loop {
            if self.visited == 0 {
                match if self.queue.is_empty() { backlog.next_priority() } else { Some(*priority + DETOUR) } {
                    None => return Stop::Exhausted,
                    Some(next) if next > turn.context.max_priority => return Stop::Exhausted,
                    Some(next) => *priority = next,
                }
                while let Some(due) = backlog.take_due(*priority) {
                    offer(&mut self.queue.end(1), &mut self.current, turn.closed, due.tile, due.cells);
                }
            }
            let label_mask = if turn.labels.is_empty() { 0 } else { heading.labels(*priority) };
            self.take_free_moves(heading.free_moves(), label_mask, turn);
            if self.visited < self.queue.len() {
                return Stop::Interrupted;
            }
            self.visited = 0;
            self.note_reached(label_mask, turn);
            turn.work.levels += 1;
            if !turn.context.meetings.is_empty() {
                return Stop::Met;
            } else if turn.context.has_arrived(turn.closed) {
                return Stop::Arrived;
            }
            self.take_detours(heading.free_moves(), turn);
            if turn.work.levels >= until {
                return Stop::Paused;
            }
        }
    }

    /// Visits the queued tiles, and all that free moves lead to from them.
    #[inline(always)]
    fn take_free_moves(&mut self, free: [Move; 2], label_mask: u64, turn: &mut Turn) {
        let (tiling, [vertical, horizontal]) = (turn.context.tiling, free);
        let (open, closed) = (&turn.context.open[..=tiling.last], &mut turn.closed[..=tiling.last]);
        let current = &mut self.current[..=tiling.last];
        let (mut head, mut cells, last) = (self.visited, 0, self.visited + turn.context.max_visits);
        while head < self.queue.len().min(last) {
            let queue = &mut self.queue.end(free.len());
            while let Some(mut tile) =
                queue.get_with_room(head, free.len()).filter(|_| head < last).map(|tile| tile as usize)
            {
                head += 1;
                let soon =
                    tile.wrapping_add_signed(2 * offset(tiling, vertical) + 4 * offset(tiling, horizontal));
                prefetch(open, soon);
                prefetch(closed, soon);
                prefetch(current, soon);
                let (unseen, before) = (open[tile] & !closed[tile], current[tile]);
                let reached = sweep(before & unseen, unseen, free);
                (closed[tile], current[tile]) = (!unseen | reached, before | reached);
                cells += reached.count_ones() as usize;
                if head == queue.len() && head > CORRIDOR_VISITS {
                    let planes =
                        Planes { tiling, open, other: turn.context.other, closed, labels: turn.labels };
                    let visit = Visit { unseen, entering: before & unseen, reached };
                    tile = visit.repeat(tile, free, label_mask, planes, turn.work);
                }
                offer(queue, current, closed, next(tiling, tile, vertical), across(reached, vertical));
                offer(queue, current, closed, next(tiling, tile, horizontal), across(reached, horizontal));
            }
        }
        turn.work.cells += cells;
        turn.work.visits += head - self.visited;
        self.visited = head;
    }

    /// Labels what the round has reached, and checks it for overlap with the other frontier. The visits are
    /// quicker without either.
    #[inline(always)]
    fn note_reached(&self, label_mask: u64, turn: &mut Turn) {
        let (open, other) = (turn.context.open, turn.context.other);
        let reached = self
            .queue
            .as_slice()
            .iter()
            .map(|&tile| (tile as usize, self.current[tile as usize] & open[tile as usize]));
        if !turn.labels.is_empty() {
            reached.clone().for_each(|(tile, cells)| turn.labels[tile] |= cells & label_mask);
        }
        if !other.is_empty() {
            let overlaps = reached.filter(|&(tile, cells)| cells & other[tile] != 0);
            turn.context.meetings.extend(overlaps.map(|(tile, _)| tile as u32));
        }
    }

    /// Queues the cells one detour from the round's.
    #[inline(always)]
    fn take_detours(&mut self, [vertical, horizontal]: [Move; 2], turn: &mut Turn) {
        let (tiling, vertical, horizontal) = (turn.context.tiling, vertical.reverse(), horizontal.reverse());
        let (open, closed) = (&turn.context.open[..=tiling.last], &turn.closed[..=tiling.last]);
        let current = &mut self.current[..=tiling.last];
        std::mem::swap(&mut self.queue, &mut self.earlier);
        self.queue.clear();
        for tiles in self.earlier.as_slice().chunks(BATCH) {
            let queue = &mut self.queue.end(3 * tiles.len());
            for tile in tiles.iter().map(|&tile| tile as usize) {
                let reached = current[tile] & closed[tile] & open[tile];
                current[tile] &= !closed[tile];
                offer(queue, current, closed, tile, within(reached, vertical) | within(reached, horizontal));
                offer(queue, current, closed, next(tiling, tile, vertical), across(reached, vertical));
                offer(queue, current, closed, next(tiling, tile, horizontal), across(reached, horizontal));
            }
        }
    }
}
