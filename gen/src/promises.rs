//! Makes a map keep a promise, by changing few cells and never by trying again.

use rescue::{Case, Cell, DEFAULT_ORDER, Grid, Solver};
use std::collections::VecDeque;

/// Connects the ends. Along the straight line between them, it opens the next wall after the
/// farthest cell that the start can reach, until that is the goal.
pub fn connect(case: &mut Case) {
    let Case { ref mut grid, start, goal, .. } = *case;
    let length = start.manhattan(goal);
    let on_line = |steps: usize| {
        let down = (steps as u64 * start.row.abs_diff(goal.row) as u64 / length.max(1) as u64) as usize;
        let go = |from: usize, to: usize, by: usize| if from <= to { from + by } else { from - by };
        Cell::new(go(start.row, goal.row, down), go(start.col, goal.col, steps - down))
    };
    let mut unreached: Grid = grid.clone();
    let (mut queue, mut steps) = (VecDeque::new(), 0);
    while steps <= length {
        grid.set_open(on_line(steps), true);
        unreached.set_open(on_line(steps), false);
        queue.push_back(on_line(steps));
        while let Some(cell) = queue.pop_front() {
            let along = start.manhattan(cell);
            if (steps..=length).contains(&along) && on_line(along) == cell {
                steps = along + 1;
            }
            for next in DEFAULT_ORDER.map(|towards| cell.step(towards)) {
                if unreached.is_open(next) {
                    unreached.set_open(next, false);
                    queue.push_back(next);
                }
            }
        }
    }
}

/// Keeps one shortest route, and walls up each cell by which another could leave it.
pub fn make_unique(case: &mut Case, solver: &mut Solver) {
    if case.grid.rows().min(case.grid.cols()) == 1 {
        return;
    }
    let Some(route) = solver.route(case, DEFAULT_ORDER).map(<[_]>::to_vec) else { return };
    // The route's cell at the distance of the current wave from the goal.
    let (mut on_route, mut wave) = (case.goal, 0);
    solver.waves(&case.grid.clone(), case.goal, |cell, distance| {
        if distance < route.len() {
            let back = |distance: usize| route[route.len() - 1 - distance].reverse();
            if distance > wave {
                (on_route, wave) = (on_route.step(back(wave)), distance);
            }
            if cell != on_route && cell.manhattan(on_route.step(back(distance))) == 1 {
                case.grid.set_open(cell, false);
            }
        }
    });
}
