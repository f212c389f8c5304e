//! What a search has reached, kept so that the time depends on the part that is searched, and not on the size
//! of the map.
//!
//! The map is never copied. A tile of `closed` is zero until its first visit, which also writes its walls
//! into it. From then on, that one word says which cells are not worth entering. Wiping follows the
//! visited tiles from the origin, so no list of them is kept either.

use crate::map::cell::Moves;
use crate::map::tiling::Tiling;
use crate::search::fast::queue::lengthen;
use crate::search::fast::tile::spill;

/// Following one tile costs about as much as filling this many.
const FILLS_PER_VISIT: usize = 64;

#[derive(Default)]
pub struct Seen {
    closed: Vec<u64>,
    /// Bit 1 of each reached cell's distance. A neighbour is one step nearer or one farther, and that bit
    /// tells which. Empty unless routes have been asked for.
    labels: Vec<u64>,
    has_labels: bool,
    tiling: Tiling,
    origin: usize,
    /// About the number of tiles written, and 0 if none is.
    visits: usize,
    trail: Vec<u32>,
}

impl Seen {
    /// Forgets the last search, and gets ready for one from the tile `origin`.
    #[inline(always)]
    pub fn begin(&mut self, tiling: Tiling, origin: usize, has_labels: bool) {
        self.wipe();
        (self.tiling, self.origin, self.has_labels, self.visits) = (tiling, origin, has_labels, 1);
        lengthen(&mut self.closed, tiling.last + 1);
        lengthen(&mut self.labels, if has_labels { tiling.last + 1 } else { 0 });
    }

    #[inline(always)]
    pub fn closed(&self) -> &[u64] {
        &self.closed[..=self.tiling.last]
    }

    /// Empty if the search keeps none.
    #[inline(always)]
    pub fn labels(&self) -> &[u64] {
        &self.labels[..if self.has_labels { self.tiling.last + 1 } else { 0 }]
    }

    /// `closed` and `labels`. Each tile written must be counted, and lie next to another or be the origin.
    #[inline(always)]
    pub fn planes_mut(&mut self) -> (&mut [u64], &mut [u64]) {
        let length = self.tiling.last + 1;
        (&mut self.closed[..length], &mut self.labels[..if self.has_labels { length } else { 0 }])
    }

    #[inline(always)]
    pub fn count_visits(&mut self, visits: usize) {
        self.visits = self.visits.saturating_add(visits);
    }

    /// Makes the next wipe clear the whole plane. A search whose tiles are not all connected needs this.
    pub fn count_all(&mut self) {
        self.visits = usize::MAX;
    }

    #[inline(always)]
    fn wipe(&mut self) {
        if self.visits == 0 {
            return;
        } else if self.visits < self.tiling.last / FILLS_PER_VISIT {
            return self.wipe_from_origin();
        }
        let (closed, labels) = self.planes_mut();
        closed.fill(0);
        labels.fill(0);
    }

    #[inline(never)]
    fn wipe_from_origin(&mut self) {
        let mut trail = std::mem::take(&mut self.trail);
        let tiling = self.tiling;
        trail.push(self.origin as u32);
        let (closed, labels) = self.planes_mut();
        closed[tiling.last] = 0;
        while let Some(tile) = trail.pop().map(|tile| tile as usize) {
            closed[tile] = 0;
            if let Some(label) = labels.get_mut(tile) {
                *label = 0;
            }
            spill(tiling, tile, 0, Moves::Four, |next, _| {
                if std::mem::take(&mut closed[next]) != 0 {
                    trail.push(next as u32);
                }
            });
        }
        self.trail = trail;
    }
}
