//! Breadth-first search for a sparse frontier, as in a maze. The priority is the distance itself.
//!
//! The frontier is a list of entries, each some cells of one tile. A step spreads an entry within its tile in a
//! few instructions, and without a branch on which way the passage turns. Each entry remembers the cells of its
//! tile from which a step leads out, and looks at other tiles only when it stands on one of those. In a maze
//! that is one step in eight.
//!
//! ```text
//! | * * * * * |
//! | w 3 4 * w |      4: the entry's cell
//! | * * . . . |      w: watched, since the next tile is open there
//! ```

use crate::map::cell::Move;
use crate::map::tiling::Tiling;
use crate::search::fast::prefetch::prefetch;
use crate::search::fast::queue::List;
use crate::search::fast::tile::{Patch, across, around, each_way, next, offset, shifted};
use crate::search::fast::tiles::context::{FrontierState, SearchContext, Stop};

/// A step of a wider frontier than this counts as several, so that a turn ends soon when the ground opens up.
const VISITS_PER_STEP: usize = 4;

#[derive(Clone, Copy, Default)]
struct FrontierTile {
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
pub struct SparseBfs {
    tiles: List<FrontierTile>,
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

impl SparseBfs {
    pub fn clear(&mut self) {
        self.tiles.clear();
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.tiles.len()
    }

    /// The cells of the `index`th entry, whose distance is the frontier's priority.
    #[inline(always)]
    pub fn tip(&self, index: usize) -> Patch {
        let FrontierTile { tile, cells, .. } = self.tiles.as_slice()[index];
        Patch { tile, cells }
    }

    /// Takes about this many `steps`. With none, it only takes in the cells that wait at the least distance.
    #[inline(always)]
    pub fn run(&mut self, frontier: FrontierState, context: &mut SearchContext, steps: usize) -> Stop {
        match frontier.seen.labels().is_empty() {
            true => self.run_labelling::<false>(frontier, context, steps),
            false => self.run_labelling::<true>(frontier, context, steps),
        }
    }

    #[inline(always)]
    fn run_labelling<const HAS_LABELS: bool>(
        &mut self,
        frontier: FrontierState,
        context: &mut SearchContext,
        steps: usize,
    ) -> Stop {
        let FrontierState { seen, backlog, priority, work } = frontier;
        let SearchContext { tiling, other, target, max_priority, .. } = *context;
        let (closed, labels) = seen.planes_mut();
        let (open, closed) = (&context.open[..=tiling.last], &mut closed[..=tiling.last]);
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
            meetings: context.meetings,
        };
        // The other frontier has moved since the last turn.
        for entry in self.tiles.as_mut_slice() {
            entry.watched |= turn.finish(entry.tile);
        }
        let last_step = work.levels + steps;
        loop {
            if self.tiles.is_empty() {
                let Some(next_priority) = backlog.next_priority() else { return Stop::Exhausted };
                *priority = next_priority;
            }
            while let Some(due) = backlog.take_due(*priority) {
                let entry = turn.enter(due, *priority);
                self.tiles.end(1).push_if(entry.cells != 0, entry);
            }
            if *priority > max_priority {
                return Stop::Exhausted;
            } else if work.levels >= last_step && !self.tiles.is_empty() {
                return Stop::Paused;
            }
            let turn_end = *priority + (last_step - work.levels) as i64;
            let until =
                turn_end.min(backlog.next_priority().unwrap_or(i64::MAX)).min(max_priority.saturating_add(1));
            let (distance, visits) = self.advance(
                turn,
                *priority,
                until,
                (last_step - work.levels).saturating_mul(VISITS_PER_STEP),
            );
            (work.levels, work.visits) = (
                work.levels + ((distance - *priority) as usize).max(visits / VISITS_PER_STEP),
                work.visits + visits,
            );
            *priority = distance;
            if !turn.meetings.is_empty() {
                // It was the cells before the last step that met.
                *priority -= 1;
                return self.note_meeting(other.is_empty(), turn.meetings);
            }
        }
    }

    /// Steps from one `distance` `until` another, a meeting, the end or too many visits. Returns the new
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
        while distance < until && visits < most_visits && !self.tiles.is_empty() && turn.meetings.is_empty() {
            if let ([lone], true) = (self.tiles.as_mut_slice(), distance + TILE_CELLS < until) {
                distance = turn.run_alone(lone, distance);
            }
            visits += self.tiles.len();
            distance += 1;
            self.step(turn, distance);
        }
        (distance, visits)
    }

    /// Gives up the entries, which become unseen again.
    pub fn hand_over(&mut self, frontier: FrontierState, mut take: impl FnMut(Patch, i64)) {
        let (closed, labels) = frontier.seen.planes_mut();
        for patch in (0..self.width()).map(|index| self.tip(index)) {
            closed[patch.tile] &= !patch.cells;
            if let Some(labels) = labels.get_mut(patch.tile) {
                *labels &= !patch.cells;
            }
            take(patch, *frontier.priority);
        }
        self.clear();
    }

    /// Moves every entry on to `distance`. It goes from the last, so that it passes none that it has added.
    #[inline(always)]
    fn step<const HAS_LABELS: bool>(&mut self, turn: &mut Turn<HAS_LABELS>, distance: i64) {
        let mut unmoved = self.tiles.len();
        while let Some((index, sighted)) = turn.flow(&mut self.tiles.as_mut_slice()[..unmoved], distance) {
            let FrontierTile { tile, cells, .. } = self.tiles.as_slice()[index];
            self.tiles.swap_remove_if(cells == 0, index);
            if sighted & turn.finish(tile) != 0 {
                turn.meetings.push(tile as u32);
            }
            // Mostly there is one way, and none is tried like one, which spares a branch.
            let is_taken = |way: usize| u32::from(sighted & turn.ways[way].edge != 0) << way;
            let (mut ways, mut entries) =
                (is_taken(0) | is_taken(1) | is_taken(2) | is_taken(3), self.tiles.end(4));
            loop {
                let Way { edge, rotation, offset } = turn.ways[ways.trailing_zeros() as usize % 4];
                let patch = Patch {
                    tile: shifted(turn.tiling, tile, offset),
                    cells: (sighted & edge).rotate_left(rotation),
                };
                let entry = turn.enter(patch, distance);
                entries.push_if(entry.cells != 0, entry);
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
        // The step has gone on into the other frontier, perhaps in further tiles.
        meetings.extend(self.tiles.as_slice().iter().map(|entry| entry.tile as u32));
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

    /// The cells on which the search ends: the other frontier's, or else the other end's own.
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

    /// Moves entries on within their tiles, from the last, up to one that stood on a watched cell or has run
    /// dry. Returns its index and those cells.
    #[inline(always)]
    fn flow(&mut self, entries: &mut [FrontierTile], distance: i64) -> Option<(usize, u64)> {
        for (index, entry) in entries.iter_mut().enumerate().rev() {
            let sighted = entry.cells & entry.watched;
            entry.cells = around(entry.cells) & !self.closed[entry.tile];
            self.close(entry.tile, entry.cells, distance);
            if sighted >= u64::from(entry.cells != 0) {
                return Some((index, sighted));
            }
        }
        None
    }

    /// Steps the only entry in registers, up to a watched cell or its end, and gives its new distance. That
    /// takes it fewer steps than a tile has cells.
    #[inline(always)]
    fn run_alone(&mut self, entry: &mut FrontierTile, mut distance: i64) -> i64 {
        let (mut cells, mut closed, mut labels) = (entry.cells, self.closed[entry.tile], 0);
        while cells & entry.watched == 0 && cells != 0 {
            cells = around(cells) & !closed;
            closed |= cells;
            distance += 1;
            labels |= cells & label_mask(distance);
        }
        (entry.cells, self.closed[entry.tile]) = (cells, closed);
        if HAS_LABELS {
            self.labels[entry.tile] |= labels;
        }
        distance
    }

    /// Makes an entry of those of `patch` that are unseen.
    #[inline(always)]
    fn enter(&mut self, patch: Patch, distance: i64) -> FrontierTile {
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
        FrontierTile { tile, cells, watched }
    }
}
