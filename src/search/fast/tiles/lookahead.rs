//! Looks a little way ahead of a frontier, for a heading whose free moves would carry it far.
//!
//! It follows single chains of tiles from a few places on the frontier, and marks nothing.

use crate::map::cell::Move;
use crate::map::tiling::Tiling;
use crate::search::fast::tile::{Patch, across, facing, next, sweep, unrolled};
use crate::search::fast::tiles::frontier::{Frontier, Strategy};
use crate::search::fast::tiles::heading::{Heading, with_heading};

/// The most places on the frontier to look from.
const SAMPLES: usize = 8;
/// A chain of this many tiles counts as far.
const FAR: usize = 12;

/// A heading other than the frontier's own under which most of it would get far.
#[inline(never)]
pub fn better_heading(tiling: Tiling, open: &[u64], frontier: &Frontier) -> Option<Heading> {
    let (width, samples, closed) = (frontier.width(), frontier.width().min(SAMPLES), frontier.seen.closed());
    let tips = || (0..samples).map(|sample| frontier.tip(open, (2 * sample + 1) * width / (2 * samples)));
    let is_promising = |&heading: &Heading| {
        let mut stuck = tips().filter(|&tip| !gets_far(tiling, open, closed, tip, heading));
        samples > 0 && stuck.nth(samples / 2).is_none()
    };
    match frontier.strategy() {
        Strategy::SparseBfs => Heading::ALL.iter().copied().find(is_promising),
        // The frontier advances slowly by a detour move. Only that move is worth making free, since another
        // would just run along the frontier.
        Strategy::Hadlock(own) => {
            let creeping = |free: Move| -> u32 {
                let reached = |tile: usize| closed[tile] & open[tile];
                let ahead = |tile: usize| facing(reached(tile), reached(next(tiling, tile, free)), free);
                tips().map(|tip| (tip.cells & ahead(tip.tile)).count_ones()).sum()
            };
            let [vertically, horizontally] = own.free_moves().map(creeping);
            Some(own.turned(2 * vertically > horizontally, 2 * horizontally > vertically))
                .filter(|&heading| heading != own)
                .filter(is_promising)
        }
    }
}

/// Whether free moves lead far from `tip`. It searches depth first, for a fixed number of tiles.
pub fn gets_far(tiling: Tiling, open: &[u64], closed: &[u64], tip: Patch, heading: Heading) -> bool {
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
            unrolled!(for towards in [heading.free_moves()[0], heading.free_moves()[1]] {
                let tile = next(tiling, tile, towards);
                forks[count] =
                    (Patch { tile, cells: across(cells, towards) & open[tile] & !closed[tile] }, length + 1);
                count += usize::from(forks[count].0.cells != 0);
            });
        });
    }
    false
}
