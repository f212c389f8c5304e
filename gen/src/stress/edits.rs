//! Ways to change one case. The caller must check that the result is still legal.

use crate::palette::{ENDS, is_optional};
use crate::size::are_ends_apart;
use rescue::{Case, Cell, End, Format, Grid, Meaning, Place};
use std::ops::Range;

/// The axes of a map, as indices of its [`size`].
pub const LAYERS: usize = 0;
pub const ROWS: usize = 1;
pub const COLS: usize = 2;

pub fn size(case: &Case) -> [usize; 3] {
    [case.grid.layers(), case.grid.rows(), case.grid.cols()]
}

pub fn cells(case: &Case) -> usize {
    case.grid.cell_count()
}

pub fn all_cells(cases: &[Case]) -> usize {
    cases.iter().map(cells).sum()
}

/// Ranges that cover `0..length` in halves, then quarters and so on, up to `most` at a time.
pub fn pieces(length: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors(Some(length.div_ceil(2).max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    let cover =
        move |size: usize| (0..length).step_by(size).rev().map(move |from| from..length.min(from + size));
    sizes.take_while(move |&size| length.div_ceil(size) <= most).flat_map(cover)
}

/// Whether `case` has the start and the goal that statements take for granted, as a generated one does.
pub fn keeps_guarantees(format: &Format, case: &Case) -> bool {
    let are_single = ENDS.into_iter().all(|end| format.place(end).is_one_cell());
    let is_needed = |end: End| matches!(format.place(end), Place::Marked(_)) && !is_optional(format, end);
    !(are_single && case.start == case.goal && are_ends_apart(format))
        && ENDS.into_iter().all(|end| !is_needed(end) || first_marked(case, end).is_some())
}

/// The case without these layers, rows and columns. An end among them moves to the nearest cell that remains.
pub fn without(format: &Format, case: &Case, gone: &[Range<usize>; 3]) -> Option<Case> {
    let sides = [LAYERS, ROWS, COLS].map(|axis| size(case)[axis] - gone[axis].len());
    let old =
        |axis: usize, index: usize| if index < gone[axis].start { index } else { index + gone[axis].len() };
    let new = |axis: usize, index: usize| {
        let gone = &gone[axis];
        if index < gone.end { index.min(gone.start) } else { index - gone.len() }.min(sides[axis] - 1)
    };
    (!sides.contains(&0)).then(|| {
        redrawn(
            format,
            case,
            sides,
            |cell| case.grid.meaning(each_axis(cell, old)),
            |cell| each_axis(cell, new),
        )
    })
}

/// The cells that hold anything but the first open symbol, except the cells of a single start and goal.
pub fn features(format: &Format, case: &Case) -> Vec<Cell> {
    let is_end = |cell| {
        ENDS.iter().any(|&end| matches!(format.place(end), Place::Symbol(_)) && cell == cell_of(case, end))
    };
    let ground = ground(format);
    case.grid.cells().filter(|&cell| case.grid.meaning(cell) != ground && !is_end(cell)).collect()
}

/// The case with the first open symbol on these cells.
pub fn cleared(format: &Format, case: &Case, cells: &[Cell]) -> Case {
    let mut cleared = case.clone();
    cells.iter().for_each(|&cell| cleared.grid.set_square(cell, ground(format)));
    cleared
}

/// The case with the end at `from` moved to `to`, if the format lets that end move.
pub fn with_end_moved(format: &Format, case: &Case, end: End, from: Cell, to: Cell) -> Option<Case> {
    matches!(format.place(end), Place::Symbol(_) | Place::Marked(_) | Place::Coordinates).then(|| {
        let mut moved = cleared(format, case, &[from]);
        put_end(format, &mut moved, end, to, case.grid.meaning(from));
        moved
    })
}

/// A case like `case` on another map, where `moved` says what became of each old cell.
fn redrawn(
    format: &Format,
    case: &Case,
    [layers, rows, cols]: [usize; 3],
    square: impl Fn(Cell) -> Meaning,
    moved: impl Fn(Cell) -> Cell,
) -> Case {
    let mut grid = Grid::layered(layers, rows, cols, |_| false);
    grid.cells().for_each(|cell| grid.set_square(cell, square(cell)));
    let mut redrawn =
        Case { grid, start: Cell::default(), goal: Cell::default(), numbers: case.numbers.clone(), ..*case };
    for (end, corner) in ENDS.into_iter().zip([Cell::default(), redrawn.grid.last_cell()]) {
        let old = match format.place(end) {
            Place::Marked(_) if first_marked(&redrawn, end).is_none() => first_marked(case, end),
            place => place.is_one_cell().then(|| cell_of(case, end)),
        };
        let Some(old) = old else { continue };
        let new = match format.place(end) {
            Place::Corner => corner,
            Place::Fixed(cell) => cell,
            _ => moved(old),
        };
        put_end(format, &mut redrawn, end, new, case.grid.meaning(old));
    }
    redrawn
}

/// Puts an end on `cell`, together with the symbol that its old cell `held`.
fn put_end(format: &Format, case: &mut Case, end: End, cell: Cell, held: Meaning) {
    if format.place(end).is_one_cell() {
        *(if end == End::Start { &mut case.start } else { &mut case.goal }) = cell;
    }
    if case.grid.contains(cell) {
        case.grid.set_square(cell, held);
    }
}

fn each_axis(cell: Cell, change: impl Fn(usize, usize) -> usize) -> Cell {
    Cell { layer: change(LAYERS, cell.layer), row: change(ROWS, cell.row), col: change(COLS, cell.col) }
}

fn cell_of(case: &Case, end: End) -> Cell {
    if end == End::Start { case.start } else { case.goal }
}

fn first_marked(case: &Case, end: End) -> Option<Cell> {
    let query = case.query();
    if end == End::Start {
        query.starts().next()
    } else {
        case.grid.cells().find(|&cell| query.is_goal(cell))
    }
}

/// What the first open symbol stands for.
fn ground(format: &Format) -> Meaning {
    format.legend().entries()[0].1
}
