//! Ways to make one case simpler.

use rescue::{Case, Cell, Grid};
use std::ops::Range;

pub fn cells(case: &Case) -> usize {
    case.grid.rows() * case.grid.cols()
}

/// Ranges that cover `0..length` in halves, then quarters and so on, up to `most` at a time.
pub fn pieces(length: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors(Some(length.div_ceil(2).max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    let cover =
        move |size: usize| (0..length).step_by(size).rev().map(move |from| from..length.min(from + size));
    sizes.take_while(move |&size| length.div_ceil(size) <= most).flat_map(cover)
}

/// Without these rows and columns. An end among them moves to the nearest that remains.
pub fn without(case: &Case, rows: Range<usize>, cols: Range<usize>) -> Option<Case> {
    let (height, width) = (case.grid.rows() - rows.len(), case.grid.cols() - cols.len());
    let old = |index: usize, gone: &Range<usize>| if index < gone.start { index } else { index + gone.len() };
    let new = |index: usize, gone: &Range<usize>, side: usize| {
        Some(
            if index < gone.end { index.min(gone.start) } else { index - gone.len() }
                .min(side.checked_sub(1)?),
        )
    };
    let moved = |end: Cell| Some(Cell::new(new(end.row, &rows, height)?, new(end.col, &cols, width)?));
    let (start, goal) = (moved(case.start)?, moved(case.goal)?);
    let is_open = |cell: Cell| case.grid.is_open(Cell::new(old(cell.row, &rows), old(cell.col, &cols)));
    let grid = Grid::from_fn(height, width, |cell| cell == start || cell == goal || is_open(cell));
    Some(Case { grid, start, goal, ..*case })
}

/// With these cells, counted in reading order, open; `None` if they all were. `margin` rows and
/// columns along the edge stay as they are.
pub fn opened(case: &Case, cells: Range<usize>, margin: usize) -> Option<Case> {
    let (rows, cols) = (case.grid.rows(), case.grid.cols());
    let is_inside = |cell: &Cell| {
        (margin..rows - margin).contains(&cell.row) && (margin..cols - margin).contains(&cell.col)
    };
    let cells = cells.map(|index| Cell::new(index / cols, index % cols)).filter(is_inside);
    let mut walls = cells.filter(|&cell| !case.grid.is_open(cell)).peekable();
    walls.peek()?;
    let mut opened = case.clone();
    walls.for_each(|cell| opened.grid.set_open(cell, true));
    Some(opened)
}

pub fn transposed(case: &Case) -> Case {
    let swap = |cell: Cell| Cell::new(cell.col, cell.row);
    let grid = Grid::from_fn(case.grid.cols(), case.grid.rows(), |cell| case.grid.is_open(swap(cell)));
    Case { grid, start: swap(case.start), goal: swap(case.goal), ..*case }
}
