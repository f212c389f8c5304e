//! Looks a little way ahead of a front, for a heading whose free moves would carry it far.
//!
//! It follows single chains of tiles from a few places on the front, and marks nothing.

use crate::map::tiling::Tiling;
use crate::search::fast::tile::{Patch, across, next, sweep};
use crate::search::fast::tiles::front::{Front, Gait};
use crate::search::fast::tiles::heading::{Heading, with_heading};

/// The most places on the front to look from.
const SAMPLES: usize = 8;
/// A chain of this many tiles counts as far.
const FAR: usize = 10;

/// A heading other than the front's own under which most of it would get far.
#[inline(never)]
pub fn better_heading(tiling: Tiling, open: &[u64], front: &Front) -> Option<Heading> {
    let (width, samples) = (front.width(), front.width().min(SAMPLES));
    let own = match front.gait() {
        Gait::Rounds(heading) => heading,
        Gait::Trickle => Heading { is_down: true, is_right: true },
    };
    // The fewest turns first, since the move that stays free may be doing good.
    let headings = [own, own.turned(true, false), own.turned(false, true), own.turned(true, true)];
    let mut others = headings.iter().copied().filter(|&heading| front.gait() != Gait::Rounds(heading));
    others.find(|&heading| {
        let tips = (0..samples).map(|sample| front.tip(open, sample * width / samples));
        let mut stuck = tips.filter(|&tip| !gets_far(tiling, open, front.seen.closed(), tip, heading));
        samples > 0 && stuck.nth(samples / 2).is_none()
    })
}

/// Goes depth first, and backs up no more than it goes forward.
fn gets_far(tiling: Tiling, open: &[u64], closed: &[u64], tip: Patch, heading: Heading) -> bool {
    let mut forks = [(tip, 0); 2 * FAR + 2];
    let mut count = 1;
    for _ in 0..2 * FAR {
        if count == 0 {
            break;
        }
        count -= 1;
        let (Patch { tile, cells }, length) = forks[count];
        if length == FAR {
            return true;
        }
        with_heading!(heading, |heading| {
            let cells = sweep(cells, cells | open[tile] & !closed[tile], heading.free_moves());
            for towards in heading.free_moves() {
                let tile = next(tiling, tile, towards);
                forks[count] =
                    (Patch { tile, cells: across(cells, towards) & open[tile] & !closed[tile] }, length + 1);
                count += usize::from(forks[count].0.cells != 0);
            }
        });
    }
    false
}
