//! Lifts: after each step, the cells of the frontier that are lifts move to the other layer.

use crate::map::square::Mark;
use crate::search::fast::queue::List;
use crate::search::fast::tile::Patch;
use crate::search::fast::wave::level::{LevelSearch, Wave};

pub fn search(search: &mut LevelSearch, walker: &mut Wave, riders: &mut List<Patch>) -> Option<usize> {
    let grid = search.query.grid();
    let (layer, lifts) = (grid.tiling().layer, grid.marked(Mark::Lift));
    let Some(lifts) = lifts else {
        return search.run(walker, |stepper, walker| stepper.step(&mut walker.frontier, &mut walker.unseen));
    };
    // A start may be a lift, which can still be ridden later.
    walker
        .frontier
        .as_slice()
        .iter()
        .for_each(|start| walker.unseen[start.tile] |= start.cells & lifts[start.tile]);
    search.run(walker, |stepper, walker| {
        stepper.step(&mut walker.frontier, &mut walker.unseen);
        riders.clear();
        for patch in walker.frontier.as_mut_slice() {
            let tile = if patch.tile < layer { patch.tile + layer } else { patch.tile - layer };
            let cells = patch.cells & lifts[patch.tile] & !lifts[tile];
            riders.end(1).push_if(cells != 0, Patch { tile, cells });
            patch.cells &= !lifts[patch.tile];
        }
        riders.as_slice().iter().for_each(|&patch| walker.enter(patch));
    })
}
