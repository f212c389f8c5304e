//! Makes a failing input smaller, for as long as it stays valid and fails in the same way.

use super::edits::{COLS, LAYERS, ROWS, cells, cleared, features, pieces, size, with_end_moved, without};
use super::lab::{Halt, Lab};
use crate::tiny;
use rescue::{Case, Cell, End, Goals, Promise, Twist};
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

pub fn shrink(lab: &mut Lab) -> Result<(), Halt> {
    drop_cases(lab)?;
    simplify(lab, MAX_PIECES)?;
    let has_coarse_gaps = |case: &Case| cells(case) > MAX_PIECES;
    // Each run that passes a limit is slow, and what passes it is large whatever we do.
    if !lab.best.run.is_over_limit() && (try_tiny_maps(lab)? || lab.best.cases.iter().any(has_coarse_gaps)) {
        simplify(lab, ONE_BY_ONE)?;
    }
    Ok(())
}

/// Edits the cases until none of the edits takes. Lines and symbols are tried in up to `most` pieces.
fn simplify(lab: &mut Lab, most: usize) -> Result<(), Halt> {
    loop {
        let (before, count) = (lab.best.cases.clone(), lab.best.cases.len());
        let is_chosen = |&index: &usize| count <= FEW_CASES || index == 0 || index == count - 1;
        for index in (0..count).rev().filter(is_chosen) {
            drop_lines(lab, index, most)?;
            move_ends(lab, index)?;
            drop_symbols(lab, index, most)?;
            lower_breaks(lab, index)?;
        }
        if lab.best.cases == before {
            (0..count).rev().filter(is_chosen).try_for_each(|index| lower_limit(lab, index))?;
        }
        if lab.best.cases == before {
            return Ok(());
        } else if count <= FEW_CASES {
            drop_cases(lab)?;
        }
    }
}

fn drop_cases(lab: &mut Lab) -> Result<(), Halt> {
    if let Some(end) = lab.best.run.rejected_case() {
        // The rejected case alone, then with ever more of those before it.
        let mut count = 1;
        while count < lab.best.cases.len()
            && !lab.attempt(lab.best.cases[end.saturating_sub(count)..end].to_vec())?
            && count < end
        {
            count *= 2;
        }
    } else if lab.best.cases.len() > 1 && lab.best.run.is_over_limit() {
        // A run that passes is quick and one over a limit is slow, so go up from the smallest case.
        let mut singles = lab.best.cases.clone();
        singles.sort_by_key(cells);
        let sample = singles.iter().rev().step_by(singles.len().div_ceil(MAX_PIECES)).rev();
        for single in sample {
            if lab.attempt(vec![single.clone()])? {
                break;
            }
        }
    }
    'again: while lab.best.cases.len() > 1 {
        for piece in pieces(lab.best.cases.len(), FEW_CASES) {
            let cases = &lab.best.cases;
            if lab.attempt([&cases[..piece.start], &cases[piece.end..]].concat())? {
                continue 'again;
            }
        }
        break;
    }
    Ok(())
}

/// Tries `edited` in place of a case: with a T that follows the distance, and with T as it is.
fn try_edit(lab: &mut Lab, index: usize, edited: Option<Case>) -> Result<bool, Halt> {
    lab.check_time()?;
    let Some(edited) = edited.filter(|edited| lab.is_valid(edited)) else { return Ok(false) };
    let old = lab.best.cases[index].clone();
    let mut limits = Vec::from_iter(lab.tight_limit(&old, &edited).into_iter().chain([old.limit]));
    if lab.setup.format.layout().states_limit() && !lab.knows_limits() && cells(&edited) < cells(&old) {
        // What T is held against is unknown, but a smaller map may well need a little less.
        limits.extend([old.limit.saturating_sub(1), old.limit.saturating_sub(2)]);
    }
    limits.dedup();
    for limit in limits {
        if replace(lab, index, Case { limit, ..edited.clone() })? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn replace(lab: &mut Lab, index: usize, case: Case) -> Result<bool, Halt> {
    if !lab.is_valid(&case) {
        return Ok(false);
    }
    let cases = &lab.best.cases;
    lab.attempt([&cases[..index], &[case], &cases[index + 1..]].concat())
}

/// Takes out layers, rows and columns, in ever shorter runs.
fn drop_lines(lab: &mut Lab, index: usize, most: usize) -> Result<(), Halt> {
    let (format, sides) = (&lab.setup.format, |lab: &Lab| size(&lab.best.cases[index]));
    let mut run = sides(lab).into_iter().fold(1, usize::max).next_power_of_two();
    while run > 1 {
        run /= 2;
        for axis in [LAYERS, ROWS, COLS] {
            let mut end = sides(lab)[axis];
            while end >= run && sides(lab)[axis] <= run * most {
                for gone in cuts(axis, end - run..end, sides(lab)[axis], format.layout().is_square()) {
                    if try_edit(lab, index, without(format, &lab.best.cases[index], &gone))? {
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
fn move_ends(lab: &mut Lab, index: usize) -> Result<(), Halt> {
    let (format, case) = (&lab.setup.format, lab.best.cases[index].clone());
    if !format.question().has_goal() || case.rules.goals() == Goals::All {
        return Ok(());
    }
    let Some(route) = lab.solver.route(case.query().unlimited(), format.wording().order()) else {
        return Ok(());
    };
    let (cells, last): (Vec<Cell>, _) = (route.cells().collect(), route.len());
    for steps in std::iter::successors(Some(last / 2), |steps| Some(steps / 2)).take_while(|&steps| steps > 0)
    {
        for (end, from, to) in [(End::Start, 0, steps), (End::Goal, last, last - steps)] {
            // A route that stays as long could be moved to and fro for ever.
            let moved = with_end_moved(format, &case, end, cells[from], cells[to]).filter(|moved| {
                lab.solver
                    .route(moved.query().unlimited(), format.wording().order())
                    .is_some_and(|new| new.len() < last)
            });
            if try_edit(lab, index, moved)? {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Turns walls, spare starts and goals, fires, lifts and costs into plain ground.
fn drop_symbols(lab: &mut Lab, index: usize, most: usize) -> Result<(), Halt> {
    let (format, case) = (&lab.setup.format, &lab.best.cases[index]);
    let mut features = features(format, case);
    if format.bounds().promises(Promise::Walled) {
        features.retain(|&cell| !case.grid.is_on_edge(cell));
    }
    for piece in pieces(features.len(), if features.len() <= most { most } else { MAX_PIECES }) {
        let edited = cleared(format, &lab.best.cases[index], &features[piece]);
        try_edit(lab, index, Some(edited).filter(|edited| *edited != lab.best.cases[index]))?;
    }
    Ok(())
}

fn lower_breaks(lab: &mut Lab, index: usize) -> Result<(), Halt> {
    let case = lab.best.cases[index].clone();
    let Twist::Breaks(breaks) = case.rules.twist() else { return Ok(()) };
    let mut fewer = vec![1, breaks / 2, breaks.saturating_sub(1)];
    fewer.dedup();
    for fewer in fewer.into_iter().filter(|&fewer| fewer < breaks) {
        let rules = case.rules.with_twist(Twist::Breaks(fewer));
        if try_edit(lab, index, Some(Case { rules, ..case.clone() }))? {
            break;
        }
    }
    Ok(())
}

/// No single edit may lead from a map to a smaller one that fails too, so try the smallest outright.
fn try_tiny_maps(lab: &mut Lab) -> Result<bool, Halt> {
    if let ([only], Some(_)) = (lab.best.cases.as_slice(), &lab.best.run.mistake)
        && cells(only) > SMALL_ENOUGH
    {
        let size = cells(only);
        for case in tiny::cases(&lab.setup.format, 6).take(TINY_TRIES).filter(|case| cells(case) < size) {
            if lab.attempt(vec![case])? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Finds a small T that still fails. One that overflows fails only here and there, so powers of two
/// come first, and halving only after that.
fn lower_limit(lab: &mut Lab, index: usize) -> Result<(), Halt> {
    let format = &lab.setup.format;
    if !format.layout().states_limit() || lab.best.run.is_over_limit() {
        return Ok(());
    }
    // A T below the Manhattan distance would muddy what the case shows.
    let case = &lab.best.cases[index];
    let is_walked = format.is_plain() && lab.knows_limits();
    let apart = if is_walked { case.start.manhattan(case.goal) as i64 } else { 0 };
    let mut least = apart.max(*format.bounds().limits().start());
    for limit in (0..63).map(|power| 1 << power).filter(|&limit| limit >= least) {
        let case = Case { limit, ..lab.best.cases[index].clone() };
        if limit >= lab.best.cases[index].limit || replace(lab, index, case)? {
            break;
        }
    }
    while least < lab.best.cases[index].limit {
        let limit = least.midpoint(lab.best.cases[index].limit - 1);
        if !replace(lab, index, Case { limit, ..lab.best.cases[index].clone() })? {
            least = limit + 1;
        }
    }
    Ok(())
}
