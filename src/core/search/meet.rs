//! Brings two breadth-first waves together.
//!
//! They first share a cell when their distances add up to the route's length. In a maze, which has
//! ever more cells within reach, two half-way waves cover far fewer than one that goes all the way.

use super::super::simd::Cpu;
use super::super::simd::portable::Portable;
use super::bfs::Wave;
use super::planes::Planes;

/// The levels that one end's wave advances before the ends are compared again.
const LEVELS: usize = 24;

/// Grows the end with the smaller wave, a few levels at a time. For a route, end 0 then goes on
/// alone through what end 1 has reached.
pub fn breadth_first(
    cpu: Cpu,
    planes: &mut Planes,
    waves: &mut [Wave; 2],
    limit: usize,
    labelled: bool,
    may_skip: bool,
) -> Option<usize> {
    waves[0].begin(planes, 0);
    waves[1].begin(planes, 1);
    // End 1 takes its own cell first, so that end 0 can meet it there.
    let (mut end, mut levels, mut alone) = (1, 1, false);
    loop {
        let labels_now = labelled && end == 0;
        let met = dispatch!(cpu, |_simd| match labels_now {
            true => waves[0].advance(planes, levels, true, drop),
            false => waves[end].advance(planes, levels, false, drop),
        });
        let steps = (waves[0].distance + waves[1].distance).saturating_sub(2);
        if steps > limit || (!met && waves[end].width() == 0 && levels > 1) {
            return None;
        } else if met && (!labelled || planes.has_crossed(0)) {
            planes.relabel();
            return Some(steps);
        } else if met {
            planes.keep_reached();
            waves[1].begin(planes, 1);
            (end, levels, alone) = (1, 1, true);
            continue;
        } else if may_skip && levels > 1 {
            waves[end].skip_straights(planes, labels_now);
        }
        // For a route, much of what end 1 reaches must be searched twice.
        end = usize::from(
            !alone
                && waves[0].distance > 0
                && waves[1].width() * (2 + usize::from(labelled)) < waves[0].width() * 2,
        );
        levels = LEVELS;
    }
}
