//! Makes a map keep a promise, by changing a few cells. It never starts again with a new map.

use crate::editor::Editor;
use rescue::{Case, Cell, DEFAULT_ORDER, Grid, Move};
use std::collections::VecDeque;

/// Connects the ends. Along the straight line between them, it opens the next wall after the
/// farthest cell that the start can reach, until that is the goal.
pub fn connect(case: &mut Case) {
    let moves: Vec<Move> = case.query().moves().collect();
    let Case { ref mut grid, start, goal, .. } = *case;
    let length = start.manhattan(goal);
    let flat_length = length - start.layer.abs_diff(goal.layer);
    let on_line = |steps: usize| {
        let flat = steps.min(flat_length);
        let down = (flat as u64 * start.row.abs_diff(goal.row) as u64 / flat_length.max(1) as u64) as usize;
        let go = |from: usize, to: usize, by: usize| if from <= to { from + by } else { from - by };
        Cell {
            layer: go(start.layer, goal.layer, steps - flat),
            row: go(start.row, goal.row, down),
            col: go(start.col, goal.col, flat - down),
        }
    };
    let mut unreached: Grid = grid.clone();
    let (mut queue, mut steps) = (VecDeque::new(), 0);
    while steps <= length {
        if !grid.is_open(on_line(steps)) {
            grid.set_open(on_line(steps), true);
        }
        unreached.set_open(on_line(steps), false);
        queue.push_back(on_line(steps));
        while let Some(cell) = queue.pop_front() {
            let along = start.manhattan(cell);
            if (steps..=length).contains(&along) && on_line(along) == cell {
                steps = along + 1;
            }
            for next in moves.iter().map(|&towards| cell.step(towards)) {
                if unreached.is_open(next) {
                    unreached.set_open(next, false);
                    queue.push_back(next);
                }
            }
        }
    }
}

/// Keeps one shortest route, and walls up each cell by which another could leave it.
pub fn make_unique(Editor { case, solver, .. }: &mut Editor) {
    if case.grid.rows().min(case.grid.cols()) == 1 {
        return;
    }
    let Some(route) = solver.route(case.query(), DEFAULT_ORDER).map(|route| route.to_vec()) else { return };
    // The cell of the route that is as far from the goal as the current level.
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

/// Keeps one shortest route, and no other of any length. Branches grow from all of its cells at
/// once, and a cell where two would meet becomes a wall. Dead ends, and loops within one, remain.
pub fn leave_one_route(Editor { case, solver, .. }: &mut Editor) {
    const NO_BRANCH: u32 = u32::MAX;
    let Some(moves) = solver.route(case.query(), DEFAULT_ORDER) else { return };
    let (grid, mut at) = (&mut case.grid, case.start);
    let cols = grid.cols();
    let place = |cell: Cell| cell.row * cols + cell.col;
    let neighbours = |cell: Cell| DEFAULT_ORDER.map(|towards| cell.step(towards));
    // For each cell, the step of the route at which its branch forks off.
    let mut branches = vec![NO_BRANCH; grid.rows() * cols];
    let mut queue = VecDeque::from([place(at) as u32]);
    branches[place(at)] = 0;
    for (step, &towards) in (1..).zip(moves.iter()) {
        at = at.step(towards);
        branches[place(at)] = step;
        queue.push_back(place(at) as u32);
    }
    while let Some(from) = queue.pop_front().map(|from| from as usize) {
        let branch = branches[from];
        for next in neighbours(Cell::new(from / cols, from % cols)) {
            if !grid.is_open(next) || branches[place(next)] != NO_BRANCH {
                continue;
            }
            let is_foreign =
                |cell: Cell| grid.contains(cell) && ![NO_BRANCH, branch].contains(&branches[place(cell)]);
            if neighbours(next).into_iter().any(is_foreign) {
                grid.set_open(next, false);
            } else {
                branches[place(next)] = branch;
                queue.push_back(place(next) as u32);
            }
        }
    }
}
