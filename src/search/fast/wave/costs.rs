//! Costs: the cells that a step has seen wait until their cost is paid, in a ring of lists by time.

use crate::map::square::{MAX_COST, Mark};
use crate::search::fast::queue::List;
use crate::search::fast::tile::Patch;
use crate::search::fast::wave::level::{LevelSearch, Wave};

const RING: usize = MAX_COST as usize + 1;

#[derive(Default)]
pub struct Costs {
    waiting: [List<Patch>; RING],
}

impl Costs {
    pub fn search(&mut self, search: &mut LevelSearch, walker: &mut Wave) -> Option<usize> {
        self.waiting.iter_mut().for_each(List::clear);
        let mut now = 0;
        while now as i64 <= search.query.limit() {
            if walker.touches(search.goals) {
                return Some(now);
            }
            search.stepper.step(&mut walker.frontier, &mut walker.unseen);
            for (mark, plane) in search.query.grid().marks() {
                if let Mark::Cost(cost) = mark {
                    self.hold(walker, now + usize::from(cost), |tile| plane[tile]);
                }
            }
            self.hold(walker, now + 1, |_| !0);
            now = (now..now + RING).find(|time| !self.waiting[time % RING].is_empty())?;
            search.stepper.merge(self.waiting[now % RING].as_slice(), &mut walker.frontier);
            self.waiting[now % RING].clear();
        }
        None
    }

    /// Takes those of the frontier that `is_held` out of it, until `time`.
    #[inline(always)]
    fn hold(&mut self, walker: &mut Wave, time: usize, is_held: impl Fn(usize) -> u64) {
        let mut waiting = self.waiting[time % RING].end(walker.frontier.len());
        for patch in walker.frontier.as_mut_slice() {
            let cells = patch.cells & is_held(patch.tile);
            waiting.push_if(cells != 0, Patch { cells, ..*patch });
            patch.cells ^= cells;
        }
    }
}
