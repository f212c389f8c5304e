//! Every tiny case that a format allows, smallest first.

use crate::request::border;
use rescue::{Case, Cell, Format, Grid, Solver, breach};

/// Every map of up to `most_cells` inside its border, with every pair of ends, and with each limit
/// that could make a difference.
pub fn cases(format: &Format, most_cells: usize) -> impl Iterator<Item = Case> + '_ {
    let (edge, [heights, widths], mut solver) =
        (border(format), [format.bounds().rows(), format.bounds().cols()], Solver::new());
    let is_allowed =
        move |rows: usize, cols: usize| heights.contains(&(rows + edge)) && widths.contains(&(cols + edge));
    let sizes = (1..=most_cells).flat_map(|cells| {
        (1..=cells).filter(move |rows| cells % rows == 0).map(move |rows| (rows, cells / rows))
    });
    // Long thin maps have much to list and little to show.
    let sizes = sizes.filter(move |&(rows, cols)| rows.max(cols) <= 6 && is_allowed(rows, cols));
    sizes.flat_map(move |(rows, cols)| maps(rows, cols, edge, crate::request::corner_ends(format))).flat_map(
        move |mut case| {
            let limits = limits(format, &mut case, &mut solver);
            limits.into_iter().map(move |limit| Case { limit, ..case.clone() })
        },
    )
}

fn maps(rows: usize, cols: usize, edge: usize, pinned: [bool; 2]) -> impl Iterator<Item = Case> {
    let cells = rows * cols;
    let cell = move |index: usize| Cell::new(index / cols + edge / 2, index % cols + edge / 2);
    let starts = 0..if pinned[0] { 1 } else { cells };
    let goals = if pinned[1] { cells - 1 } else { 0 }..cells;
    let ends = starts.flat_map(move |start| goals.clone().map(move |goal| (start, goal)));
    ends.flat_map(move |(start, goal)| {
        (0..1u32 << cells).filter(move |walls| walls & (1 << start | 1 << goal) == 0).map(move |walls| {
            let mut grid = Grid::from_fn(rows + edge, cols + edge, |_| false);
            (0..cells).for_each(|index| grid.set_open(cell(index), walls >> index & 1 == 0));
            Case::new(grid, cell(start), cell(goal))
        })
    })
}

/// None if the case breaks a rule of the format.
fn limits(format: &Format, case: &mut Case, solver: &mut Solver) -> Vec<i64> {
    let bounds = format.bounds();
    case.limit = format.layout().fixed_limit().unwrap_or(*bounds.limits().end());
    if breach(format, case, solver).is_some() {
        return Vec::new();
    } else if let Some(limit) = format.layout().fixed_limit() {
        return vec![limit];
    }
    let mut limits = match solver.distance(case.query().unlimited()).map(|distance| distance as i64) {
        Some(distance) => vec![distance - 1, distance, distance + 1, *bounds.limits().end()],
        None => vec![(case.grid.rows() + case.grid.cols()) as i64, *bounds.limits().end()],
    };
    limits
        .iter_mut()
        .for_each(|limit| *limit = (*limit).clamp(*bounds.limits().start(), *bounds.limits().end()));
    limits.dedup();
    limits
}
