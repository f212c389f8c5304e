//! Costs: the cells that a step has seen wait until their cost is paid, in a ring of lists by time.

use crate::map::square::{MAX_COST, Mark};
use crate::search::fast::queue::List;
use crate::search::fast::tile::Patch;
use crate::search::fast::wave::level::{Errand, Wave};

const RING: usize = MAX_COST as usize + 1;

#[derive(Default)]
pub struct Costs {
    waiting: [List<Patch>; RING],
}

impl Costs {
    pub fn search(&mut self, errand: &mut Errand, walker: &mut Wave) -> Option<usize> {
        self.waiting.iter_mut().for_each(List::clear);
        let mut now = 0;
        while now as i64 <= errand.query.limit() {
            if walker.touches(errand.goals) {
                return Some(now);
            }
            errand.stepper.step(&mut walker.front, &mut walker.unseen);
            for (mark, plane) in errand.query.grid().marks() {
                if let Mark::Cost(cost) = mark {
                    self.hold(walker, now + usize::from(cost), |tile| plane[tile]);
                }
            }
            self.hold(walker, now + 1, |_| !0);
            now = (now..now + RING).find(|time| !self.waiting[time % RING].is_empty())?;
            errand.stepper.merge(self.waiting[now % RING].as_slice(), &mut walker.front);
            self.waiting[now % RING].clear();
        }
        None
    }

    /// Takes those of the front that `is_held` out of it, until `time`.
    #[inline(always)]
    fn hold(&mut self, walker: &mut Wave, time: usize, is_held: impl Fn(usize) -> u64) {
        let mut waiting = self.waiting[time % RING].end(walker.front.len());
        for patch in walker.front.as_mut_slice() {
            let cells = patch.cells & is_held(patch.tile);
            waiting.push_if(cells != 0, Patch { cells, ..*patch });
            patch.cells ^= cells;
        }
    }
}
