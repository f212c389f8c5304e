//! Holds a case against its format's bounds and promises.

use crate::{Case, Cell, DEFAULT_ORDER, Format, NO_LIMIT, Solver, Word};
use std::collections::VecDeque;
use std::fmt;

/// A bound or promise that a case does not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// A side, then the least and the most allowed.
    Side(usize, usize, usize),
    /// The limit, then the least and the most allowed.
    Limit(i64, i64, i64),
    /// The format cannot state this size or these ends.
    Unwritable,
    /// The start or the goal is a wall.
    EndOnWall,
    /// This cell of the border is open.
    OpenBorder(Cell),
    /// There is no route.
    Unreachable,
    /// There are several shortest routes.
    NotUnique,
    /// The start is the goal.
    EqualEnds,
    /// There are several routes, of whatever length.
    SecondRoute,
}

impl fmt::Display for Breach {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Breach::Side(side, least, most) => write!(out, "a side of {side} is outside {least}..{most}"),
            Breach::Limit(limit, least, most) => write!(out, "T is {limit}, outside {least}..{most}"),
            Breach::Unwritable => write!(out, "the format cannot state this size or these ends"),
            Breach::EndOnWall => write!(out, "the start or the goal is a wall"),
            Breach::OpenBorder(Cell { row, col }) => {
                write!(out, "a wall border is promised, but row {}, column {} is open", row + 1, col + 1)
            }
            Breach::Unreachable => write!(out, "a route is promised, but there is none"),
            Breach::NotUnique => write!(out, "one shortest route is promised, but there are several"),
            Breach::EqualEnds => write!(out, "distinct ends are promised, but the start is the goal"),
            Breach::SecondRoute => write!(out, "one route is promised, but there is a second"),
        }
    }
}

/// The first rule of `format` that `case` breaks. Its limit is the same afterwards.
pub fn breach(format: &Format, case: &mut Case, solver: &mut Solver) -> Option<Breach> {
    let (rules, grid) = (&format.rules, &case.grid);
    let (rows, cols) = (grid.rows(), grid.cols());
    for (side, allowed) in [rows, cols].into_iter().zip(rules.sides()) {
        if !allowed.contains(&side) {
            return Some(Breach::Side(side, *allowed.start(), *allowed.end()));
        }
    }
    if format.has(Word::Limit) && !(rules.min_limit..=rules.max_limit).contains(&case.limit) {
        return Some(Breach::Limit(case.limit, rules.min_limit, rules.max_limit));
    }
    let [start_in_corner, goal_in_corner] = format.corner_ends();
    if (format.has(Word::Size) && rows != cols)
        || (start_in_corner && case.start != Cell::new(0, 0))
        || (goal_in_corner && case.goal != Cell::new(rows - 1, cols - 1))
        || (case.start == case.goal && format.marks().iter().all(Option::is_some))
    {
        return Some(Breach::Unwritable);
    }
    if !grid.is_open(case.start) || !grid.is_open(case.goal) {
        return Some(Breach::EndOnWall);
    }
    if rules.distinct && case.start == case.goal {
        return Some(Breach::EqualEnds);
    }
    if rules.walled {
        let across = (0..cols).flat_map(|col| [Cell::new(0, col), Cell::new(rows - 1, col)]);
        let down = (0..rows).flat_map(|row| [Cell::new(row, 0), Cell::new(row, cols - 1)]);
        if let Some(gap) = across.chain(down).find(|&cell| grid.is_open(cell)) {
            return Some(Breach::OpenBorder(gap));
        }
    }
    let limit = std::mem::replace(&mut case.limit, NO_LIMIT);
    let breach = if rules.reachable && !solver.is_reachable(case) {
        Some(Breach::Unreachable)
    } else if rules.one_route && has_second_route(case, solver) {
        Some(Breach::SecondRoute)
    } else {
        (rules.unique && has_rival_routes(case, solver)).then_some(Breach::NotUnique)
    };
    case.limit = limit;
    breach
}

/// There is only one shortest route if the first of them is also the last.
fn has_rival_routes(case: &Case, solver: &mut Solver) -> bool {
    let mut backwards = DEFAULT_ORDER;
    backwards.reverse();
    let first = solver.route(case, DEFAULT_ORDER).map(<[_]>::to_vec);
    first.as_deref() != solver.route(case, backwards)
}

/// A second route leaves a shortest one at some cell, and comes back to it at another.
fn has_second_route(case: &Case, solver: &mut Solver) -> bool {
    let Some(moves) = solver.route(case, DEFAULT_ORDER) else { return false };
    let after_start = moves.iter().scan(case.start, |at, &towards| {
        *at = at.step(towards);
        Some(*at)
    });
    let route = std::iter::once(case.start).chain(after_start);
    let mut off_route = case.grid.clone();
    route.clone().for_each(|cell| off_route.set_open(cell, false));
    let (mut unseen, mut queue) = (off_route.clone(), VecDeque::new());
    for fork in route {
        queue.push_back(fork);
        while let Some(cell) = queue.pop_front() {
            for next in DEFAULT_ORDER.map(|towards| cell.step(towards)) {
                let is_on_route = case.grid.is_open(next) && !off_route.is_open(next);
                if is_on_route && cell != fork && next != fork {
                    return true;
                } else if unseen.is_open(next) {
                    unseen.set_open(next, false);
                    queue.push_back(next);
                }
            }
        }
    }
    false
}
