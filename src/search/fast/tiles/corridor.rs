//! Skips along a straight corridor. A tile that looks like the one before it, and is entered alike, gives
//! the same result, so it needs no sweep and no place in the queue. The looking stops at the first tile that
//! differs, so none of it is wasted.

use crate::map::cell::Move;
use crate::map::tiling::Tiling;
use crate::search::fast::prefetch::prefetch;
use crate::search::fast::tile::{across, offset, shifted, within};
use crate::search::fast::tiles::context::Work;

const PREFETCH_TILES: isize = 12;

/// What a round found in a tile, and what it reached there.
#[derive(Clone, Copy)]
pub struct Visit {
    pub unseen: u64,
    pub entering: u64,
    pub reached: u64,
}

pub struct Planes<'a> {
    pub tiling: Tiling,
    pub open: &'a [u64],
    pub other: &'a [u64],
    pub closed: &'a mut [u64],
    pub labels: &'a mut [u64],
}

impl Visit {
    /// Repeats this visit in the tiles after `tile`, for as long as no passage leads off to a side or back.
    /// Returns the last tile done.
    #[inline(always)]
    pub fn repeat(
        self,
        tile: usize,
        [vertical, horizontal]: [Move; 2],
        label_mask: u64,
        planes: Planes,
        work: &mut Work,
    ) -> usize {
        let (last, passed) = if across(self.reached, vertical) == self.entering {
            self.repeat_towards(tile, vertical, horizontal, label_mask, planes)
        } else if across(self.reached, horizontal) == self.entering {
            self.repeat_towards(tile, horizontal, vertical, label_mask, planes)
        } else {
            return tile;
        };
        work.coasted += passed;
        work.cells += passed * self.reached.count_ones() as usize;
        last
    }

    #[inline(always)]
    fn repeat_towards(
        self,
        mut tile: usize,
        ahead: Move,
        aside: Move,
        label_mask: u64,
        planes: Planes,
    ) -> (usize, usize) {
        let Planes { tiling, open, other, closed, labels } = planes;
        let Visit { unseen, reached, .. } = self;
        let detours = within(reached, ahead.reverse())
            | within(reached, aside.reverse())
            | across(reached, ahead.reverse());
        let sides = [
            (offset(tiling, aside), across(reached, aside)),
            (-offset(tiling, aside), across(reached, aside.reverse())),
        ];
        let touches_a_side = sides[0].1 | sides[1].1 != 0;
        let leads_off = |closed: &[u64], tile: usize, (side, cells): (isize, u64)| {
            let beside = shifted(tiling, tile, side);
            cells & open[beside] & !closed[beside] != 0
        };
        if reached == 0 || detours & unseen & !reached != 0 || leads_off(closed, tile, sides[0]) {
            return (tile, 0);
        }
        let (step, mut passed) = (offset(tiling, ahead), 0);
        loop {
            let beyond = tile.wrapping_add_signed(step);
            if beyond > tiling.last
                || open[beyond] & !closed[beyond] != unseen
                || (touches_a_side
                    && (leads_off(closed, beyond, sides[0]) || leads_off(closed, beyond, sides[1])))
                || other.get(beyond).is_some_and(|other| other & reached != 0)
            {
                break;
            }
            prefetch(open, beyond.wrapping_add_signed(PREFETCH_TILES * step));
            prefetch(closed, beyond.wrapping_add_signed(PREFETCH_TILES * step));
            closed[beyond] = !unseen | reached;
            if let Some(labels) = labels.get_mut(beyond) {
                *labels |= reached & label_mask;
            }
            (tile, passed) = (beyond, passed + 1);
        }
        (tile, passed)
    }
}
