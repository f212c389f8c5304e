//! Every tiny case that a format allows, smallest first.

use crate::generate::steps_needed;
use crate::palette::{ENDS, Palette, is_optional};
use crate::request::{max_cells, with_breaks};
use crate::rules::symbols::with_partners;
use crate::scenarios::batch_size;
use crate::size::{Size, are_ends_apart, margin};
use rescue::{Case, Cell, End, Format, Grid, Meaning, Place, Solver, Square, breach};

/// Longer maps would add many cases and expose few new mistakes.
const LONGEST_SIDE: usize = 6;
/// With more ways than this to fill the cells around one pair of ends, only this many are listed.
const MOST_FILLINGS: u64 = 1024;
/// A prime above any number of squares, so that its multiples visit every filling before one repeats.
const STRIDE: u64 = 2_654_435_761;
const MOST_BREAKS: usize = 2;

/// Every map of up to `most_cells` inside its border, with every pair of ends, and with each limit
/// that could make a difference. Where only the ends can vary, every map of up to 6 x 6 is tiny.
pub fn cases(format: &Format, most_cells: usize) -> impl Iterator<Item = Case> + '_ {
    let mut solver = Solver::new();
    let most_breaks = if format.layout().states_breaks() { *format.bounds().breaks().end() } else { 1 };
    let maps = sizes(format, most_cells).flat_map(move |size| maps(format, size));
    let ruled = maps.flat_map(move |case| {
        (1..=most_breaks.min(MOST_BREAKS))
            .map(move |breaks| Case { rules: with_breaks(format, breaks), ..case.clone() })
    });
    let numbers = number_lists(format);
    let numbered = ruled.flat_map(move |case| {
        numbers.clone().into_iter().map(move |numbers| Case { numbers, ..case.clone() })
    });
    numbered.flat_map(move |mut case| {
        let limits = limits(format, &mut case, &mut solver);
        limits.into_iter().map(move |limit| Case { limit, ..case.clone() })
    })
}

/// The numbers that the rules ignore: each at the three least values of its range, and at the greatest.
fn number_lists(format: &Format) -> Vec<Vec<i64>> {
    let ranges = format.bounds().numbers().iter().map(|range| range.clone().unwrap_or(0..=0));
    let above_least = |by: u64| {
        ranges.clone().map(|range| range.start().saturating_add_unsigned(by).min(*range.end())).collect()
    };
    let mut lists = Vec::from([0, 1, 2, u64::MAX].map(above_least));
    lists.dedup();
    lists
}

/// How many of [`cases`] one file has room for, whichever they are, up to `most`.
pub fn per_file(format: &Format, most_cells: usize, most: usize) -> usize {
    sizes(format, most_cells).map(|size| batch_size(format, size, most)).min().unwrap_or(1)
}

fn sizes(format: &Format, most_cells: usize) -> impl Iterator<Item = Size> + '_ {
    let (layout, bounds, border) = (format.layout(), format.bounds(), 2 * margin(format));
    let most_cells = if squares(format).len() > 1 { most_cells } else { most_cells.max(LONGEST_SIDE.pow(2)) };
    let divisors = |whole: usize| (1..=LONGEST_SIDE).filter(move |&part| whole.is_multiple_of(part));
    let inner = (1..=most_cells).flat_map(move |cells| {
        divisors(cells).flat_map(move |layers| {
            divisors(cells / layers).map(move |rows| Size { layers, rows, cols: cells / layers / rows })
        })
    });
    let whole = move |size: Size| Size { rows: size.rows + border, cols: size.cols + border, ..size };
    inner.filter(|size| size.cols <= LONGEST_SIDE).map(whole).filter(move |size| {
        layout
            .fixed_layers()
            .map_or(size.layers <= bounds.max_layers().unwrap_or(usize::MAX), |fixed| fixed == size.layers)
            && bounds.rows().contains(&size.rows)
            && bounds.cols().contains(&size.cols)
            && size.cells() <= max_cells(format)
    })
}

/// What a cell may hold, other than a single start or goal.
fn squares(format: &Format) -> Vec<Meaning> {
    let palette = Palette::of(format);
    let mut squares = vec![palette.cheapest(), palette.costliest(), palette.wall];
    squares.dedup();
    squares.extend(format.rules().has_lifts().then_some(Square::Lift));
    squares.extend(format.rules().has_fire().then_some(Square::Fire));
    squares.extend(marked_ends(format).map(|(_, square)| square));
    // With more symbols, hardly any map would hold two that belong together.
    let outer = palette.extras.first().into_iter().chain(palette.extras.last()).copied().collect::<Vec<_>>();
    squares.into_iter().map(Meaning::from).chain(with_partners(format, &palette, &outer)).collect()
}

/// The ends that a map may have several of, with their squares.
fn marked_ends(format: &Format) -> impl Iterator<Item = (End, Square)> {
    let ends = ENDS.into_iter().zip(Palette::of(format).ends);
    ends.filter_map(|(end, square)| matches!(format.place(end), Place::Marked(_)).then_some((end, square?)))
}

fn maps(format: &Format, size: Size) -> impl Iterator<Item = Case> + '_ {
    let blank = Grid::layered(size.layers, size.rows, size.cols, |_| false);
    let cells: Vec<Cell> = blank.cells().filter(|&cell| size.surrounds(cell, margin(format))).collect();
    let pins = size.pins(format);
    let [starts, goals] = [0, 1].map(|end| -> Vec<Option<Cell>> {
        let allowed = cells.iter().copied().filter(|&cell| pins[end].is_none_or(|pin| pin == cell));
        if format.place(ENDS[end]).is_one_cell() { allowed.map(Some).collect() } else { vec![None] }
    });
    let (squares, under_ends) = (squares(format), Palette::of(format).ends);
    let needed = marked_ends(format).filter(|&(end, _)| !is_optional(format, end));
    let needed: Vec<Meaning> = needed.map(|(_, square)| square.into()).collect();
    let pairs =
        starts.into_iter().flat_map(move |start| goals.clone().into_iter().map(move |goal| [start, goal]));
    let pairs = pairs.filter(|[start, goal]| start.is_none() || start != goal || !are_ends_apart(format));
    pairs.flat_map(move |ends| {
        let [start, goal] = ends.map(|end| end.unwrap_or(cells[0]));
        let mut bare = Case::new(blank.clone(), start, goal);
        for (end, square) in ends.into_iter().zip(under_ends).filter_map(|(end, square)| end.zip(square)) {
            bare.grid.set_square(end, square);
        }
        let free: Vec<Cell> = cells.iter().copied().filter(|&cell| !ends.contains(&Some(cell))).collect();
        let needed = needed.clone();
        let has_ends = move |filling: &Vec<Meaning>| needed.iter().all(|square| filling.contains(square));
        fillings(squares.clone(), free.len()).filter(has_ends).map(move |filling| {
            let mut case = bare.clone();
            free.iter().zip(filling).for_each(|(&cell, square)| case.grid.set_square(cell, square));
            case
        })
    })
}

/// The ways to put one of `squares` on each of `cells`: numbers whose digits are squares.
fn fillings(squares: Vec<Meaning>, cells: usize) -> impl Iterator<Item = Vec<Meaning>> {
    let base = squares.len() as u64;
    let count = base.saturating_pow(cells as u32);
    let stride = if count > MOST_FILLINGS { STRIDE } else { 1 };
    (0..count.min(MOST_FILLINGS)).map(move |index| {
        let rests = std::iter::successors(Some(index * stride), |rest| Some(rest / base));
        rests.take(cells).map(|rest| squares[(rest % base) as usize]).collect()
    })
}

/// The limits worth trying. There are none if the case breaks a bound or a promise of the format.
fn limits(format: &Format, case: &mut Case, solver: &mut Solver) -> Vec<i64> {
    let (least, most) = format.bounds().limits().into_inner();
    case.limit = format.layout().fixed_limit().unwrap_or(most);
    if breach(format, case, solver).is_some() {
        return Vec::new();
    } else if !format.layout().states_limit() {
        return vec![case.limit];
    }
    let mut limits = match steps_needed(format, case, solver) {
        Some(steps) => vec![steps - 1, steps, steps + 1, most],
        None => vec![(case.grid.rows() + case.grid.cols()) as i64, most],
    };
    limits.iter_mut().for_each(|limit| *limit = (*limit).clamp(least, most));
    limits.dedup();
    limits
}
