//! Walls the goal in, under any rules, if the start is far enough from it to leave room for that.

use super::lifts::opposite;
use crate::draft::Draft;
use rand::RngExt;
use rescue::{Cell, Goals, Grid, Square, Twist};

pub fn cut_off_goal(draft: &mut Draft) {
    match draft.case.rules.twist() {
        Twist::Breaks(breaks) => wall_in_goal(draft, breaks.saturating_add(1)),
        _ => wall_in_goal(draft, 1),
    }
}

/// Makes it take at least `thickness` steps onto walls to get to the goal.
pub fn wall_in_goal(draft: &mut Draft, thickness: usize) {
    let (size, start, goal) = (draft.size(), draft.case.start, draft.case.goal);
    if draft.case.rules.goals() == Goals::Border {
        // Breaks are no help here, since a route cannot end on a wall.
        return draft.repaint(|_, cell, square| if size.surrounds(cell, 1) { square } else { Square::Wall });
    }
    let has_lifts = draft.case.rules.twist() == Twist::Lifts;
    let is_open = |cell: Cell| !has_lifts || cell.layer == goal.layer;
    let empty = Grid::layered(size.layers, size.rows, size.cols, is_open);
    let from_goal = draft.bare_query(&empty, goal, start);
    let room = draft.solver.distance(from_goal).filter(|_| !has_lifts).unwrap_or(0);
    let nearest = draft.rng.random_range(1..=room.saturating_sub(thickness).max(1));
    let farthest = nearest.saturating_add(thickness - 1).min(draft.case.grid.cell_count());
    let mut ring = Vec::from_iter(has_lifts.then(|| opposite(goal)));
    draft.solver.spread(from_goal.within(farthest as i64), |cell, distance| {
        ring.extend((distance >= nearest).then_some(cell));
    });
    ring.into_iter().for_each(|cell| draft.put(cell, Square::Wall));
}
