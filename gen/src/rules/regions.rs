//! Cuts regions down to `--max-region`.

use crate::editor::Editor;
use rescue::{Move, Square};
use std::collections::VecDeque;

/// A breadth-first search keeps the first cells of a region, and its frontier becomes walls.
pub fn cut(editor: &mut Editor) {
    let Some(most) = editor.format.bounds().max_region() else { return };
    let moves: Vec<Move> = editor.case.query().moves().collect();
    let (mut unseen, mut queue) = (editor.case.grid.clone(), VecDeque::new());
    // The ends cannot become walls, so their regions go first.
    for first in [editor.case.start, editor.case.goal].into_iter().chain(unseen.cells()) {
        let mut kept = 0;
        queue.push_back(first);
        while let Some(cell) = queue.pop_front() {
            if !unseen.is_open(cell) {
                continue;
            }
            unseen.set_open(cell, false);
            if kept == most {
                editor.put(cell, Square::Wall);
            } else {
                kept += 1;
                queue.extend(moves.iter().map(|&towards| cell.step(towards)));
            }
        }
    }
}
