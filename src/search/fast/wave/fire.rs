//! A walker and a fire, as two frontiers that share one plane of unseen cells. The fire steps first.
//!
//! So the fire never enters a cell that the walker has passed. That changes nothing: wherever it could get
//! to through such a cell, the walker gets there sooner by the same way.

use crate::map::rules::Goals;
use crate::map::square::Mark;
use crate::search::fast::queue::List;
use crate::search::fast::rules::{for_each_marked, for_each_start};
use crate::search::fast::tile::Patch;
use crate::search::fast::wave::level::{LevelSearch, Wave};

/// `walker` has no frontier yet.
pub fn search(search: &mut LevelSearch, walker: &mut Wave, fire: &mut List<Patch>) -> Option<usize> {
    let (query, goals) = (search.query, search.goals);
    let spares_the_goal = query.rules().goals() == Goals::One && query.rules().spares_goal();
    let spared = [spares_the_goal.then_some(goals), query.grid().marked(Mark::Goal)];
    let spare = |fire: &mut List<Patch>, unseen: &mut [u64]| {
        for plane in spared.iter().flatten() {
            for patch in fire.as_mut_slice() {
                unseen[patch.tile] |= patch.cells & plane[patch.tile];
                patch.cells &= !plane[patch.tile];
            }
        }
    };
    for_each_marked(query, Mark::Fire, |patch| walker.enter(patch));
    std::mem::swap(fire, &mut walker.frontier);
    spare(fire, &mut walker.unseen);
    walker.frontier.clear();
    for_each_start(query, |patch| walker.enter(patch));
    search.run(walker, |stepper, walker| {
        stepper.step(fire, &mut walker.unseen);
        spare(fire, &mut walker.unseen);
        stepper.step(&mut walker.frontier, &mut walker.unseen);
    })
}
