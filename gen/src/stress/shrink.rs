//! Makes a failing input smaller, for as long as it stays valid and fails in the same way.

use super::edits::{COLS, LAYERS, ROWS, cells, cleared, features, pieces, size, with_end_moved, without};
use super::reproducer::{Halt, Reproducer};
use crate::tiny;
use rescue::{Case, Cell, End, Goals, Promise, Rule};
use std::ops::Range;

/// The most pieces that a list of cases, or the lines or symbols of a large map, are tried in.
const MAX_PIECES: usize = 64;
/// Up to this many lines, or symbols, are in the end tried one by one.
const ONE_BY_ONE: usize = 1024;
/// In a square up to this side, every row is tried with every column.
const SMALL_SQUARE: usize = 10;
/// With more cases than this, only the first and the last are made smaller.
const FEW_CASES: usize = 8;
/// The most tiny maps to try in place of one that stays above this many cells.
const SMALL_ENOUGH: usize = 12;
const TINY_TRIES: usize = 400;

pub fn shrink(reproducer: &mut Reproducer) -> Result<(), Halt> {
    drop_cases(reproducer)?;
    simplify(reproducer, MAX_PIECES)?;
    let has_coarse_gaps = |case: &Case| cells(case) > MAX_PIECES;
    // Each run that exceeds a limit is slow, and what exceeds it is large whatever we do.
    if !reproducer.best.run.is_over_limit()
        && (try_tiny_maps(reproducer)? || reproducer.best.cases.iter().any(has_coarse_gaps))
    {
        simplify(reproducer, ONE_BY_ONE)?;
    }
    Ok(())
}

/// Edits the cases until no edit keeps the failure. Lines and symbols are tried in up to `most` pieces.
fn simplify(reproducer: &mut Reproducer, most: usize) -> Result<(), Halt> {
    loop {
        let (before, count) = (reproducer.best.cases.clone(), reproducer.best.cases.len());
        let is_chosen = |&index: &usize| count <= FEW_CASES || index == 0 || index == count - 1;
        for index in (0..count).rev().filter(is_chosen) {
            drop_lines(reproducer, index, most)?;
            move_ends(reproducer, index)?;
            drop_symbols(reproducer, index, most)?;
            lower_breaks(reproducer, index)?;
            lower_numbers(reproducer, index)?;
        }
        if reproducer.best.cases == before {
            (0..count).rev().filter(is_chosen).try_for_each(|index| lower_limit(reproducer, index))?;
        }
        if reproducer.best.cases == before {
            return Ok(());
        } else if count <= FEW_CASES {
            drop_cases(reproducer)?;
        }
    }
}

/// Bisects the cases for one that fails alone, and returns whether it found one.
pub fn isolate_case(reproducer: &mut Reproducer) -> Result<bool, Halt> {
    let cases = reproducer.best.cases.clone();
    let (mut suspects, halvings) = (&cases[..], cases.len().next_power_of_two().ilog2());
    while suspects.len() > 1 {
        let (first, second) = suspects.split_at(suspects.len() / 2);
        suspects = if reproducer.probe(first, halvings)? { first } else { second };
    }
    Ok(cases.len() > 1 && reproducer.attempt(suspects.to_vec())?)
}

/// Takes out half of the cases, or else a quarter or an eighth, for as long as the rest fail.
fn drop_cases(reproducer: &mut Reproducer) -> Result<(), Halt> {
    'again: while reproducer.best.cases.len() > 1 {
        for piece in pieces(reproducer.best.cases.len(), FEW_CASES) {
            let cases = &reproducer.best.cases;
            if reproducer.attempt([&cases[..piece.start], &cases[piece.end..]].concat())? {
                continue 'again;
            }
        }
        break;
    }
    Ok(())
}

/// Tries `edited` in place of a case: with a T that follows the distance, and with T as it is.
fn try_edit(reproducer: &mut Reproducer, index: usize, edited: Option<Case>) -> Result<bool, Halt> {
    reproducer.check_time()?;
    let Some(edited) = edited.filter(|edited| reproducer.is_valid(edited)) else { return Ok(false) };
    let old = reproducer.best.cases[index].clone();
    let mut limits = Vec::from_iter(reproducer.tight_limit(&old, &edited).into_iter().chain([old.limit]));
    if reproducer.setup.format.layout().states_limit()
        && !reproducer.knows_limits()
        && cells(&edited) < cells(&old)
    {
        // We do not know what T is compared with, but a smaller map may well need a little less.
        limits.extend([old.limit.saturating_sub(1), old.limit.saturating_sub(2)]);
    }
    limits.dedup();
    for limit in limits {
        if replace(reproducer, index, Case { limit, ..edited.clone() })? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn replace(reproducer: &mut Reproducer, index: usize, case: Case) -> Result<bool, Halt> {
    if !reproducer.is_valid(&case) {
        return Ok(false);
    }
    let cases = &reproducer.best.cases;
    reproducer.attempt([&cases[..index], &[case], &cases[index + 1..]].concat())
}

/// Takes out layers, rows and columns, in ever shorter runs.
fn drop_lines(reproducer: &mut Reproducer, index: usize, most: usize) -> Result<(), Halt> {
    let (format, sides) =
        (&reproducer.setup.format, |reproducer: &Reproducer| size(&reproducer.best.cases[index]));
    let mut run = sides(reproducer).into_iter().fold(1, usize::max).next_power_of_two();
    while run > 1 {
        run /= 2;
        for axis in [LAYERS, ROWS, COLS] {
            let mut end = sides(reproducer)[axis];
            while end >= run && sides(reproducer)[axis] <= run * most {
                for gone in cuts(axis, end - run..end, sides(reproducer)[axis], format.layout().is_square()) {
                    if try_edit(reproducer, index, without(format, &reproducer.best.cases[index], &gone))? {
                        break;
                    }
                }
                end -= run;
            }
        }
    }
    Ok(())
}

/// The ways to take `gone` out of an axis of this side. A square must lose as much of the other.
fn cuts(axis: usize, gone: Range<usize>, side: usize, is_square: bool) -> Vec<[Range<usize>; 3]> {
    let (run, mut cut) = (gone.len(), [0..0, 0..0, 0..0]);
    cut[axis] = gone.clone();
    let mut firsts = match axis {
        _ if !is_square || axis == LAYERS => return vec![cut],
        ROWS if side <= SMALL_SQUARE => Vec::from_iter(0..=side - run),
        _ if side <= SMALL_SQUARE => Vec::new(),
        _ => vec![0, gone.start, side - run],
    };
    firsts.dedup();
    let with_other_axis = |first: usize| {
        cut[if axis == ROWS { COLS } else { ROWS }] = first..first + run;
        cut.clone()
    };
    firsts.into_iter().map(with_other_axis).collect()
}

/// Moves either end along a route towards the other, which frees rows and columns behind it.
fn move_ends(reproducer: &mut Reproducer, index: usize) -> Result<(), Halt> {
    let (format, case) = (&reproducer.setup.format, reproducer.best.cases[index].clone());
    if !format.question().has_goal() || case.rules.goals() == Goals::All {
        return Ok(());
    }
    let Some(route) = reproducer.solver.route(case.query().unlimited(), format.wording().order()) else {
        return Ok(());
    };
    let (cells, last): (Vec<Cell>, _) = (route.cells().collect(), route.len());
    for steps in std::iter::successors(Some(last / 2), |steps| Some(steps / 2)).take_while(|&steps| steps > 0)
    {
        for (end, from, to) in [(End::Start, 0, steps), (End::Goal, last, last - steps)] {
            // A route that stays as long could be moved back and forth for ever.
            let moved = with_end_moved(format, &case, end, cells[from], cells[to]).filter(|moved| {
                reproducer
                    .solver
                    .route(moved.query().unlimited(), format.wording().order())
                    .is_some_and(|new| new.len() < last)
            });
            if try_edit(reproducer, index, moved)? {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Turns walls, spare starts and goals, fires, lifts and costs into plain ground.
fn drop_symbols(reproducer: &mut Reproducer, index: usize, most: usize) -> Result<(), Halt> {
    let (format, case) = (&reproducer.setup.format, &reproducer.best.cases[index]);
    let mut features = features(format, case);
    if format.bounds().promises(Promise::Walled) {
        features.retain(|&cell| !case.grid.is_on_edge(cell));
    }
    for piece in pieces(features.len(), if features.len() <= most { most } else { MAX_PIECES }) {
        let edited = cleared(format, &reproducer.best.cases[index], &features[piece]);
        try_edit(reproducer, index, Some(edited).filter(|edited| *edited != reproducer.best.cases[index]))?;
    }
    Ok(())
}

fn lower_breaks(reproducer: &mut Reproducer, index: usize) -> Result<(), Halt> {
    let case = reproducer.best.cases[index].clone();
    let Some(breaks) = case.rules.breaks() else { return Ok(()) };
    let mut fewer = vec![1, breaks / 2, breaks.saturating_sub(1)];
    fewer.dedup();
    for fewer in fewer.into_iter().filter(|&fewer| fewer < breaks) {
        let rules = case.rules.with(Rule::Breaks(fewer));
        if try_edit(reproducer, index, Some(Case { rules, ..case.clone() }))? {
            break;
        }
    }
    Ok(())
}

/// Moves each number that the rules ignore towards the least of its range.
fn lower_numbers(reproducer: &mut Reproducer, index: usize) -> Result<(), Halt> {
    for (place, range) in reproducer.setup.format.bounds().numbers().iter().enumerate() {
        let mut case = reproducer.best.cases[index].clone();
        let (Some(range), Some(&number)) = (range, case.numbers.get(place)) else { continue };
        let mut lower = vec![*range.start(), range.start().midpoint(number), number.saturating_sub(1)];
        lower.dedup();
        for lower in lower.into_iter().filter(|&lower| lower < number) {
            case.numbers[place] = lower;
            if replace(reproducer, index, case.clone())? {
                break;
            }
        }
    }
    Ok(())
}

/// A smaller map may fail although no single edit leads to it, so this tries the smallest maps directly.
fn try_tiny_maps(reproducer: &mut Reproducer) -> Result<bool, Halt> {
    if let ([only], Some(_)) = (reproducer.best.cases.as_slice(), &reproducer.best.run.mistake)
        && cells(only) > SMALL_ENOUGH
    {
        let size = cells(only);
        for case in
            tiny::cases(&reproducer.setup.format, 6).take(TINY_TRIES).filter(|case| cells(case) < size)
        {
            if reproducer.attempt(vec![case])? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Finds a small T that still fails. One that overflows fails only here and there, so powers of two
/// come first, and halving only after that.
fn lower_limit(reproducer: &mut Reproducer, index: usize) -> Result<(), Halt> {
    let format = &reproducer.setup.format;
    if !format.layout().states_limit() || reproducer.best.run.is_over_limit() {
        return Ok(());
    }
    // A T below the Manhattan distance would hide what the case shows.
    let case = &reproducer.best.cases[index];
    let is_walked = format.is_plain() && reproducer.knows_limits();
    let apart = if is_walked { case.start.manhattan(case.goal) as i64 } else { 0 };
    let mut least = apart.max(*format.bounds().limits().start());
    for limit in (0..63).map(|power| 1 << power).filter(|&limit| limit >= least) {
        let case = Case { limit, ..reproducer.best.cases[index].clone() };
        if limit >= reproducer.best.cases[index].limit || replace(reproducer, index, case)? {
            break;
        }
    }
    while least < reproducer.best.cases[index].limit {
        let limit = least.midpoint(reproducer.best.cases[index].limit - 1);
        if !replace(reproducer, index, Case { limit, ..reproducer.best.cases[index].clone() })? {
            least = limit + 1;
        }
    }
    Ok(())
}
