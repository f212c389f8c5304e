//! Cuts regions down to `--max-region`.

use crate::draft::Draft;
use rescue::{Move, Square};
use std::collections::VecDeque;

/// A breadth-first search keeps the first cells of a region, and its frontier becomes walls.
pub fn cut(draft: &mut Draft) {
    let Some(most) = draft.format.bounds().max_region() else { return };
    let moves: Vec<Move> = draft.case.query().moves().collect();
    let (mut unseen, mut queue) = (draft.case.grid.clone(), VecDeque::new());
    // The ends cannot become walls, so their regions go first.
    for first in [draft.case.start, draft.case.goal].into_iter().chain(unseen.cells()) {
        let mut kept = 0;
        queue.push_back(first);
        while let Some(cell) = queue.pop_front() {
            if !unseen.is_open(cell) {
                continue;
            }
            unseen.set_open(cell, false);
            if kept == most {
                draft.put(cell, Square::Wall);
            } else {
                kept += 1;
                queue.extend(moves.iter().map(|&towards| cell.step(towards)));
            }
        }
    }
}
