//! Surrounds the goal with walls, under any rules, if the start is far enough away.

use super::lifts::opposite;
use crate::editor::Editor;
use rand::RngExt;
use rescue::{Cell, Goals, Grid, Square};

pub fn breaks(editor: &Editor) -> usize {
    editor.case.rules.breaks().unwrap_or(0)
}

/// Builds the wall right next to the goal, which leaves the most ground to search.
pub fn close_by(editor: &mut Editor) {
    wall_in_goal(editor, breaks(editor).saturating_add(1));
}

/// Builds the wall anywhere between the ends.
pub fn on_the_way(editor: &mut Editor) {
    let (thickness, empty) = (breaks(editor).saturating_add(1), without_walls(editor));
    let apart = editor.solver.distance(editor.bare_query(&empty, editor.case.goal, editor.case.start));
    let room = apart.filter(|_| !has_lifts(editor)).map_or(0, |apart| apart.saturating_sub(thickness));
    let radius = editor.rng.random_range(0..room.max(1));
    build_ring(editor, &empty, radius, thickness);
}

/// Surrounds the goal so that reaching it takes `thickness` steps onto walls.
pub fn wall_in_goal(editor: &mut Editor, thickness: usize) {
    build_ring(editor, &without_walls(editor), 0, thickness);
}

/// The ring encloses the cells within `radius` moves of the goal.
fn build_ring(editor: &mut Editor, empty: &Grid, radius: usize, thickness: usize) {
    let (size, goal) = (editor.size(), editor.case.goal);
    if editor.case.rules.goals().are_on_edge() {
        if editor.case.rules.goals() == Goals::Exit {
            // The start is not an exit, so it alone may stay open.
            editor.case.goal = editor.case.start;
        }
        // Breaks are no help here, since a route cannot end on a wall.
        return editor.repaint(|_, cell, square| if size.surrounds(cell, 1) { square } else { Square::Wall });
    }
    let reach = radius.saturating_add(thickness).min(empty.cell_count());
    let mut ring = Vec::from_iter(has_lifts(editor).then(|| opposite(goal)));
    editor.solver.spread(editor.bare_query(empty, goal, goal).within(reach as i64), |cell, distance| {
        ring.extend((distance > radius).then_some(cell));
    });
    ring.into_iter().for_each(|cell| editor.put(cell, Square::Wall));
}

/// The cells from which moves alone could lead to the goal.
fn without_walls(editor: &Editor) -> Grid {
    let (size, has_lifts) = (editor.size(), has_lifts(editor));
    Grid::layered(size.layers, size.rows, size.cols, |cell: Cell| {
        !has_lifts || cell.layer == editor.case.goal.layer
    })
}

fn has_lifts(editor: &Editor) -> bool {
    editor.case.rules.has_lifts()
}
