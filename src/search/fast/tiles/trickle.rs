//! The gait for twisting passages: breadth-first search, in which the key is the distance itself.
//!
//! The front is a list of *droplets*, each some cells of one tile. A step spreads a droplet within its tile in a
//! few instructions, and without a branch on which way the passage turns. Each droplet remembers the cells of
//! its tile from which a step leads out, and looks at other tiles only when it stands on one of those. In
//! a maze that is one step in eight.

use crate::map::cell::DEFAULT_ORDER;
use crate::map::tiling::ones;
use crate::search::fast::queue::List;
use crate::search::fast::tile::{Patch, across, around, next};
use crate::search::fast::tiles::field::{Field, Lent, Stop};
use crate::simd::prefetch;

#[derive(Clone, Copy, Default)]
struct Droplet {
    tile: usize,
    /// They are closed already.
    cells: u64,
    /// The cells that may lead out of the tile, or belong to the other front.
    watched: u64,
}

#[derive(Default)]
pub struct Trickle {
    droplets: List<Droplet>,
    earlier: List<Droplet>,
}

/// The planes of one turn.
struct Turn<'a, 'b> {
    field: &'a mut Field<'b>,
    closed: &'a mut [u64],
    labels: &'a mut [u64],
    /// All ones while the cells being entered have bit 1 set in their distance.
    label_mask: u64,
}

impl Trickle {
    pub fn clear(&mut self) {
        self.droplets.clear();
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.droplets.len()
    }

    /// The cells of the `index`th droplet, whose distance is the front's key.
    #[inline(always)]
    pub fn tip(&self, index: usize) -> Patch {
        let Droplet { tile, cells, .. } = self.droplets.as_slice()[index];
        Patch { tile, cells }
    }

    /// Takes whole steps until the front's visits come to `until`.
    #[inline(always)]
    pub fn run(&mut self, front: Lent, field: &mut Field, until: usize) -> Stop {
        let Lent { seen, backlog, key, effort } = front;
        let (closed, labels) = seen.planes_mut();
        let mut turn = Turn { field, closed, labels, label_mask: 0 };
        // The other front has moved since the last turn.
        for droplet in self.droplets.as_mut_slice() {
            droplet.watched |= turn.others(droplet.tile);
        }
        loop {
            let next_key = if self.droplets.is_empty() { backlog.next_key() } else { Some(*key + 1) };
            let Some(next_key) = next_key else { return Stop::Exhausted };
            // The droplets have yet to be held against the other front, so their own key counts.
            if next_key - 1 > turn.field.max_key {
                return Stop::OutOfReach;
            }
            turn.label_mask = (next_key as u64 >> 1 & 1).wrapping_neg();
            effort.keys += 1;
            effort.visits += self.droplets.len() + 1;
            self.step(&mut turn);
            if !turn.field.meetings.is_empty() {
                // The step has gone on into the other front, perhaps in further tiles.
                turn.field
                    .meetings
                    .extend(self.droplets.as_slice().iter().map(|droplet| droplet.tile as u32));
                return Stop::Met;
            }
            *key = next_key;
            while let Some(due) = backlog.take_due(next_key) {
                let droplet = turn.enter(due);
                self.droplets.end(1).push_if(droplet.cells != 0, droplet);
            }
            if turn.field.has_arrived(turn.closed) {
                return Stop::Arrived;
            } else if effort.visits >= until {
                return Stop::Paused;
            }
        }
    }

    /// Gives up the droplets, which become unseen again.
    pub fn hand_over(&mut self, front: Lent, mut take: impl FnMut(Patch, i64)) {
        let (closed, labels) = front.seen.planes_mut();
        for patch in (0..self.width()).map(|index| self.tip(index)) {
            closed[patch.tile] &= !patch.cells;
            if let Some(labels) = labels.get_mut(patch.tile) {
                *labels &= !patch.cells;
            }
            take(patch, *front.key);
        }
        self.clear();
    }

    #[inline(always)]
    fn step(&mut self, turn: &mut Turn) {
        std::mem::swap(&mut self.droplets, &mut self.earlier);
        self.droplets.clear();
        let mut droplets = self.droplets.end((1 + DEFAULT_ORDER.len()) * self.earlier.len());
        for &droplet in self.earlier.as_slice() {
            let cells = around(droplet.cells) & !turn.closed[droplet.tile];
            turn.close(droplet.tile, cells);
            droplets.push_if(cells != 0, Droplet { cells, ..droplet });
            if droplet.cells & droplet.watched != 0 {
                if droplet.cells & turn.others(droplet.tile) != 0 {
                    turn.field.meetings.push(droplet.tile as u32);
                }
                let (exits, ways) = turn.exits(droplet);
                for way in ones(ways) {
                    droplets.push_if(true, turn.enter(exits[way % exits.len()]));
                }
            }
        }
    }
}

impl Turn<'_, '_> {
    #[inline(always)]
    fn unseen(&self, tile: usize) -> u64 {
        self.field.open[tile] & !self.closed[tile]
    }

    /// The cells that the other front has reached.
    #[inline(always)]
    fn others(&self, tile: usize) -> u64 {
        self.field.other.get(tile).map_or(0, |other| other & self.field.open[tile])
    }

    #[inline(always)]
    fn close(&mut self, tile: usize, cells: u64) {
        self.closed[tile] |= cells;
        if let Some(labels) = self.labels.get_mut(tile) {
            *labels |= cells & self.label_mask;
        }
    }

    /// Where a droplet leads in each neighbouring tile, and a bit for each of those that is not empty.
    #[inline(always)]
    fn exits(&self, droplet: Droplet) -> ([Patch; 4], u64) {
        let (mut exits, mut ways) = ([Patch::default(); 4], 0);
        for (way, &towards) in DEFAULT_ORDER.iter().enumerate() {
            let tile = next(self.field.tiling, droplet.tile, towards);
            exits[way] = Patch { tile, cells: across(droplet.cells, towards) & self.unseen(tile) };
            ways |= u64::from(exits[way].cells != 0) << way;
        }
        (exits, ways)
    }

    /// Makes a droplet of those of `patch` that are unseen.
    #[inline(always)]
    fn enter(&mut self, patch: Patch) -> Droplet {
        let (tile, tiling) = (patch.tile, self.field.tiling);
        let cells = patch.cells & self.unseen(tile);
        self.closed[tile] |= !self.field.open[tile];
        self.close(tile, cells);
        let mut watched = self.others(tile);
        for towards in DEFAULT_ORDER {
            watched |= across(self.unseen(next(tiling, tile, towards)), towards.reverse());
        }
        for soon in [tile + 2 * tiling.stride, tile.wrapping_sub(2 * tiling.stride)] {
            prefetch(self.field.open, soon);
            prefetch(self.closed, soon);
        }
        Droplet { tile, cells, watched }
    }
}
