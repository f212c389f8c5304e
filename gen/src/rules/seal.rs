//! Walls the goal in, under any rules, if the start is far enough from it to leave room for that.

use super::lifts::opposite;
use crate::draft::Draft;
use rand::RngExt;
use rescue::{Cell, Goals, Grid, Square};

pub fn breaks(draft: &Draft) -> usize {
    draft.case.rules.breaks().unwrap_or(0)
}

/// Right at the goal, which leaves the most ground to search.
pub fn close_by(draft: &mut Draft) {
    wall_in_goal(draft, breaks(draft).saturating_add(1));
}

/// Anywhere between the ends.
pub fn on_the_way(draft: &mut Draft) {
    let (thickness, empty) = (breaks(draft).saturating_add(1), without_walls(draft));
    let apart = draft.solver.distance(draft.bare_query(&empty, draft.case.goal, draft.case.start));
    let room = apart.filter(|_| !has_lifts(draft)).map_or(0, |apart| apart.saturating_sub(thickness));
    let radius = draft.rng.random_range(0..room.max(1));
    build_ring(draft, &empty, radius, thickness);
}

/// Makes it take `thickness` steps onto walls to get to the goal.
pub fn wall_in_goal(draft: &mut Draft, thickness: usize) {
    build_ring(draft, &without_walls(draft), 0, thickness);
}

/// The ring encloses the cells within `radius` moves of the goal.
fn build_ring(draft: &mut Draft, empty: &Grid, radius: usize, thickness: usize) {
    let (size, goal) = (draft.size(), draft.case.goal);
    if draft.case.rules.goals() == Goals::Border {
        // Breaks are no help here, since a route cannot end on a wall.
        return draft.repaint(|_, cell, square| if size.surrounds(cell, 1) { square } else { Square::Wall });
    }
    let reach = radius.saturating_add(thickness).min(empty.cell_count());
    let mut ring = Vec::from_iter(has_lifts(draft).then(|| opposite(goal)));
    draft.solver.spread(draft.bare_query(empty, goal, goal).within(reach as i64), |cell, distance| {
        ring.extend((distance > radius).then_some(cell));
    });
    ring.into_iter().for_each(|cell| draft.put(cell, Square::Wall));
}

/// The cells from which moves alone could lead to the goal.
fn without_walls(draft: &Draft) -> Grid {
    let (size, has_lifts) = (draft.size(), has_lifts(draft));
    Grid::layered(size.layers, size.rows, size.cols, |cell: Cell| {
        !has_lifts || cell.layer == draft.case.goal.layer
    })
}

fn has_lifts(draft: &Draft) -> bool {
    draft.case.rules.has_lifts()
}
