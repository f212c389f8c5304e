//! The gait for twisting passages: breadth-first search, in which the key is the distance itself.
//!
//! The front is a list of *droplets*, each some cells of one tile. A step spreads a droplet within its tile
//! in a few instructions, and without a branch on which way the passage turns. Each droplet remembers the
//! cells of its tile from which a step leads out, and looks at other tiles only when it stands on one of
//! those. In a maze that is one step in eight.

use crate::map::cell::Move;
use crate::map::tiling::Tiling;
use crate::search::fast::queue::List;
use crate::search::fast::tile::{Patch, across, around, each_way, next, offset, shifted};
use crate::search::fast::tiles::field::{Field, Lent, Stop};
use crate::simd::prefetch;

/// A step of a wider front than this counts as several, so that a turn ends soon when the ground opens up.
const VISITS_PER_STEP: usize = 4;

#[derive(Clone, Copy, Default)]
struct Droplet {
    tile: usize,
    /// They are closed already.
    cells: u64,
    /// The cells that may lead out of the tile, or be where the search ends.
    watched: u64,
}

/// One of the four ways out of a tile, as data, so that taking it needs no branch.
#[derive(Clone, Copy)]
struct Way {
    /// The cells that it leaves from, and the rotation that puts them on the next tile's facing edge.
    edge: u64,
    rotation: u32,
    offset: isize,
}

impl Way {
    #[inline(always)]
    fn new(tiling: Tiling, towards: Move) -> Way {
        let (edge, facing) = (across(!0u64, towards.reverse()), across(!0u64, towards));
        Way {
            edge,
            rotation: (64 + facing.trailing_zeros() - edge.trailing_zeros()) % 64,
            offset: offset(tiling, towards),
        }
    }
}

#[derive(Default)]
pub struct Trickle {
    droplets: List<Droplet>,
}

/// The planes of one turn, cut to one length.
struct Turn<'a, const HAS_LABELS: bool> {
    tiling: Tiling,
    open: &'a [u64],
    other: &'a [u64],
    target: Patch,
    closed: &'a mut [u64],
    labels: &'a mut [u64],
    ways: [Way; 4],
    meetings: &'a mut Vec<u32>,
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

    /// Takes about so many `steps`. With none, it only takes in the cells that wait at the least distance.
    #[inline(always)]
    pub fn run(&mut self, front: Lent, field: &mut Field, steps: usize) -> Stop {
        match front.seen.labels().is_empty() {
            true => self.run_labelling::<false>(front, field, steps),
            false => self.run_labelling::<true>(front, field, steps),
        }
    }

    #[inline(always)]
    fn run_labelling<const HAS_LABELS: bool>(
        &mut self,
        front: Lent,
        field: &mut Field,
        steps: usize,
    ) -> Stop {
        let Lent { seen, backlog, key, effort } = front;
        let Field { tiling, other, target, max_key, .. } = *field;
        let (closed, labels) = seen.planes_mut();
        let (open, closed) = (&field.open[..=tiling.last], &mut closed[..=tiling.last]);
        let ways = each_way(
            #[inline(always)]
            |towards| Way::new(tiling, towards),
        );
        let turn = &mut Turn::<HAS_LABELS> {
            tiling,
            open,
            other,
            target,
            closed,
            labels,
            ways,
            meetings: field.meetings,
        };
        // The other front has moved since the last turn.
        for droplet in self.droplets.as_mut_slice() {
            droplet.watched |= turn.finish(droplet.tile);
        }
        let last_step = effort.keys + steps;
        loop {
            if self.droplets.is_empty() {
                let Some(next_key) = backlog.next_key() else { return Stop::Exhausted };
                *key = next_key;
            }
            while let Some(due) = backlog.take_due(*key) {
                let droplet = turn.enter(due, *key);
                self.droplets.end(1).push_if(droplet.cells != 0, droplet);
            }
            if *key > max_key {
                return Stop::OutOfReach;
            } else if effort.keys >= last_step && !self.droplets.is_empty() {
                return Stop::Paused;
            }
            let turn_end = *key + (last_step - effort.keys) as i64;
            let until = turn_end.min(backlog.next_key().unwrap_or(i64::MAX)).min(max_key.saturating_add(1));
            let (distance, visits) =
                self.advance(turn, *key, until, (last_step - effort.keys).saturating_mul(VISITS_PER_STEP));
            (effort.keys, effort.visits) = (
                effort.keys + ((distance - *key) as usize).max(visits / VISITS_PER_STEP),
                effort.visits + visits,
            );
            *key = distance;
            if !turn.meetings.is_empty() {
                // It was the cells before the last step that met.
                *key -= 1;
                return self.note_meeting(other.is_empty(), turn.meetings);
            }
        }
    }

    /// Steps from one `distance` `until` another, a meeting, the end or too many visits. Gives the new
    /// distance, and the visits.
    #[inline(always)]
    fn advance<const HAS_LABELS: bool>(
        &mut self,
        turn: &mut Turn<HAS_LABELS>,
        mut distance: i64,
        until: i64,
        most_visits: usize,
    ) -> (i64, usize) {
        const TILE_CELLS: i64 = 64;
        let mut visits = 0;
        while distance < until
            && visits < most_visits
            && !self.droplets.is_empty()
            && turn.meetings.is_empty()
        {
            if let ([lone], true) = (self.droplets.as_mut_slice(), distance + TILE_CELLS < until) {
                distance = turn.run_alone(lone, distance);
            }
            visits += self.droplets.len();
            distance += 1;
            self.step(turn, distance);
        }
        (distance, visits)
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

    /// Moves every droplet on to `distance`. It goes from the last, so that it passes none that it has added.
    #[inline(always)]
    fn step<const HAS_LABELS: bool>(&mut self, turn: &mut Turn<HAS_LABELS>, distance: i64) {
        let mut unmoved = self.droplets.len();
        while let Some((index, sighted)) = turn.flow(&mut self.droplets.as_mut_slice()[..unmoved], distance) {
            let Droplet { tile, cells, .. } = self.droplets.as_slice()[index];
            self.droplets.swap_remove_if(cells == 0, index);
            if sighted & turn.finish(tile) != 0 {
                turn.meetings.push(tile as u32);
            }
            // Mostly there is one way, and none is tried like one, which spares a branch.
            let is_taken = |way: usize| u32::from(sighted & turn.ways[way].edge != 0) << way;
            let (mut ways, mut droplets) =
                (is_taken(0) | is_taken(1) | is_taken(2) | is_taken(3), self.droplets.end(4));
            loop {
                let Way { edge, rotation, offset } = turn.ways[ways.trailing_zeros() as usize % 4];
                let patch = Patch {
                    tile: shifted(turn.tiling, tile, offset),
                    cells: (sighted & edge).rotate_left(rotation),
                };
                let droplet = turn.enter(patch, distance);
                droplets.push_if(droplet.cells != 0, droplet);
                ways &= ways.wrapping_sub(1);
                if ways == 0 {
                    break;
                }
            }
            unmoved = index;
        }
    }

    #[cold]
    fn note_meeting(&self, is_alone: bool, meetings: &mut Vec<u32>) -> Stop {
        if is_alone {
            meetings.clear();
            return Stop::Arrived;
        }
        // The step has gone on into the other front, perhaps in further tiles.
        meetings.extend(self.droplets.as_slice().iter().map(|droplet| droplet.tile as u32));
        Stop::Met
    }
}

/// All ones if bit 1 of `distance` is set.
#[inline(always)]
fn label_mask(distance: i64) -> u64 {
    (distance as u64 >> 1 & 1).wrapping_neg()
}

impl<const HAS_LABELS: bool> Turn<'_, HAS_LABELS> {
    #[inline(always)]
    fn unseen(&self, tile: usize) -> u64 {
        self.open[tile] & !self.closed[tile]
    }

    /// The cells on which the search ends: the other front's, or else the other end's own.
    #[inline(always)]
    fn finish(&self, tile: usize) -> u64 {
        match self.other.get(tile) {
            Some(other) => other & self.open[tile],
            None => {
                if tile == self.target.tile {
                    self.target.cells
                } else {
                    0
                }
            }
        }
    }

    #[inline(always)]
    fn close(&mut self, tile: usize, cells: u64, distance: i64) {
        self.closed[tile] |= cells;
        if HAS_LABELS {
            self.labels[tile] |= cells & label_mask(distance);
        }
    }

    /// Moves droplets on within their tiles, from the last, up to one that stood on a watched cell or has run
    /// dry. Gives its index and those cells.
    #[inline(always)]
    fn flow(&mut self, droplets: &mut [Droplet], distance: i64) -> Option<(usize, u64)> {
        for (index, droplet) in droplets.iter_mut().enumerate().rev() {
            let sighted = droplet.cells & droplet.watched;
            droplet.cells = around(droplet.cells) & !self.closed[droplet.tile];
            self.close(droplet.tile, droplet.cells, distance);
            if sighted >= u64::from(droplet.cells != 0) {
                return Some((index, sighted));
            }
        }
        None
    }

    /// Steps the only droplet in registers, up to a watched cell or its end, and gives its new distance. That
    /// takes it fewer steps than a tile has cells.
    #[inline(always)]
    fn run_alone(&mut self, droplet: &mut Droplet, mut distance: i64) -> i64 {
        let (mut cells, mut closed, mut labels) = (droplet.cells, self.closed[droplet.tile], 0);
        while cells & droplet.watched == 0 && cells != 0 {
            cells = around(cells) & !closed;
            closed |= cells;
            distance += 1;
            labels |= cells & label_mask(distance);
        }
        (droplet.cells, self.closed[droplet.tile]) = (cells, closed);
        if HAS_LABELS {
            self.labels[droplet.tile] |= labels;
        }
        distance
    }

    /// Makes a droplet of those of `patch` that are unseen.
    #[inline(always)]
    fn enter(&mut self, patch: Patch, distance: i64) -> Droplet {
        let (tile, tiling) = (patch.tile, self.tiling);
        let cells = patch.cells & self.unseen(tile);
        self.closed[tile] |= !self.open[tile];
        self.close(tile, cells, distance);
        let [down, right, up, left] = each_way(
            #[inline(always)]
            |towards| across(self.unseen(next(tiling, tile, towards)), towards.reverse()),
        );
        let watched = down | right | up | left | self.finish(tile);
        for soon in [tile + 2 * tiling.stride, tile.wrapping_sub(2 * tiling.stride)] {
            prefetch(self.open, soon);
            prefetch(self.closed, soon);
            if !self.other.is_empty() {
                prefetch(self.other, soon);
            }
        }
        Droplet { tile, cells, watched }
    }
}
