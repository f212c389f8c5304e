//! Lifts: after each step, the cells of the front that are lifts move to the other layer.

use crate::map::square::Mark;
use crate::search::fast::queue::List;
use crate::search::fast::tile::Patch;
use crate::search::fast::wave::level::{Errand, Wave};

pub fn search(errand: &mut Errand, walker: &mut Wave, riders: &mut List<Patch>) -> Option<usize> {
    let grid = errand.query.grid();
    let (layer, lifts) = (grid.tiling().layer, grid.marked(Mark::Lift));
    let Some(lifts) = lifts else {
        return errand.run(walker, |stepper, walker| stepper.step(&mut walker.front, &mut walker.unseen));
    };
    // A start may be a lift, which can still be ridden later.
    walker
        .front
        .as_slice()
        .iter()
        .for_each(|start| walker.unseen[start.tile] |= start.cells & lifts[start.tile]);
    errand.run(walker, |stepper, walker| {
        stepper.step(&mut walker.front, &mut walker.unseen);
        riders.clear();
        for patch in walker.front.as_mut_slice() {
            let tile = if patch.tile < layer { patch.tile + layer } else { patch.tile - layer };
            let cells = patch.cells & lifts[patch.tile] & !lifts[tile];
            riders.end(1).push_if(cells != 0, Patch { tile, cells });
            patch.cells &= !lifts[patch.tile];
        }
        riders.as_slice().iter().for_each(|&patch| walker.enter(patch));
    })
}
