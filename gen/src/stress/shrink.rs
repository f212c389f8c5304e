//! Makes a failing input smaller, for as long as it stays valid and fails in the same way.

use super::edits::{cells, opened, pieces, without};
use super::lab::{Halt, Lab};
use crate::tiny;
use rescue::{Case, Promise};
use std::ops::Range;

/// The most pieces that a list of cases, or a map's walls, are tried in.
const MAX_PIECES: usize = 64;
/// With more cases than this, only the first and the last are made smaller.
const FEW_CASES: usize = 8;
/// The most tiny maps to try in place of one that stays above this many cells.
const SMALL_ENOUGH: usize = 12;
const TINY_TRIES: usize = 400;

pub fn shrink(lab: &mut Lab) -> Result<(), Halt> {
    drop_cases(lab)?;
    loop {
        let count = lab.best.cases.len();
        let mut has_changed = false;
        for index in (0..count).rev().filter(|&index| count <= FEW_CASES || index == 0 || index == count - 1)
        {
            has_changed |= drop_lines(lab, index)? | move_ends(lab, index)? | drop_walls(lab, index)?;
        }
        if !has_changed {
            break;
        } else if count <= FEW_CASES {
            drop_cases(lab)?;
        }
    }
    try_tiny_maps(lab)?;
    (0..lab.best.cases.len()).rev().take(FEW_CASES).try_for_each(|index| lower_limit(lab, index))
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
    } else if lab.best.cases.len() > 1 {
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
        for piece in pieces(lab.best.cases.len(), MAX_PIECES / 8) {
            let cases = &lab.best.cases;
            if lab.attempt([&cases[..piece.start], &cases[piece.end..]].concat())? {
                continue 'again;
            }
        }
        break;
    }
    Ok(())
}

/// Tries `edited` in place of a case: with T as far from the distance as it was, then as it is.
fn try_edit(lab: &mut Lab, index: usize, edited: Option<Case>) -> Result<bool, Halt> {
    lab.check_time()?;
    let Some(mut edited) = edited else { return Ok(false) };
    let mut limits = vec![edited.limit];
    if lab.setup.format.layout().states_limit() {
        let mut old = lab.best.cases[index].clone();
        if let (Some(before), Some(after)) = (lab.distance(&mut old), lab.distance(&mut edited))
            && before != after
            && old.limit.abs_diff(before) <= 2
        {
            limits.insert(0, old.limit - before + after);
        }
    }
    for limit in limits {
        edited.limit = limit;
        if replace(lab, index, edited.clone())? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn replace(lab: &mut Lab, index: usize, mut case: Case) -> Result<bool, Halt> {
    if !lab.is_valid(&mut case) {
        return Ok(false);
    }
    let cases = &lab.best.cases;
    lab.attempt([&cases[..index], &[case], &cases[index + 1..]].concat())
}

/// Takes out rows and columns: runs of them, and for a square format one run of each at a time.
fn drop_lines(lab: &mut Lab, index: usize) -> Result<bool, Halt> {
    let size = |lab: &Lab| [lab.best.cases[index].grid.rows(), lab.best.cases[index].grid.cols()];
    let (before, is_square) = (size(lab), lab.setup.format.layout().is_square());
    let mut run = before[0].max(before[1]).next_power_of_two();
    while run > 1 {
        run /= 2;
        for axis in 0..2 {
            let mut end = size(lab)[axis];
            while end >= run && size(lab)[axis] <= run * MAX_PIECES {
                let (gone, side) = (end - run..end, size(lab)[axis]);
                let others = if is_square {
                    vec![gone.clone(), 0..run, side - run..side]
                } else {
                    Vec::from([Range::default()])
                };
                for other in others {
                    let [rows, cols] = if axis == 0 { [gone.clone(), other] } else { [other, gone.clone()] };
                    if try_edit(lab, index, without(&lab.best.cases[index], rows, cols))? {
                        break;
                    }
                }
                end -= run;
            }
        }
    }
    Ok(size(lab) != before)
}

/// Moves either end along the route towards the other, which frees rows and columns behind it.
fn move_ends(lab: &mut Lab, index: usize) -> Result<bool, Halt> {
    let case = lab.best.cases[index].clone();
    let unlimited = case.query().unlimited();
    let route = lab
        .solver
        .route(unlimited, lab.setup.format.wording().order())
        .map_or(Vec::new(), |route| route.to_vec());
    let after = |steps: usize| route[..steps].iter().fold(case.start, |at, &towards| at.step(towards));
    for steps in
        std::iter::successors(Some(route.len() / 2), |steps| Some(steps / 2)).take_while(|&steps| steps > 0)
    {
        for (start, goal) in [(after(steps), case.goal), (case.start, after(route.len() - steps))] {
            if try_edit(lab, index, Some(Case { start, goal, ..case.clone() }))? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn drop_walls(lab: &mut Lab, index: usize) -> Result<bool, Halt> {
    let (cells, margin) =
        (cells(&lab.best.cases[index]), usize::from(lab.setup.format.bounds().promises(Promise::Walled)));
    let mut has_changed = false;
    for piece in pieces(cells, if cells <= 8 * MAX_PIECES { cells } else { MAX_PIECES }) {
        has_changed |= try_edit(lab, index, opened(&lab.best.cases[index], piece, margin))?;
    }
    Ok(has_changed)
}

/// No single edit may lead from a map to a smaller one that fails too, so try the smallest outright.
fn try_tiny_maps(lab: &mut Lab) -> Result<(), Halt> {
    if let ([only], Some(_)) = (lab.best.cases.as_slice(), &lab.best.run.rejection)
        && cells(only) > SMALL_ENOUGH
    {
        for case in tiny::cases(&lab.setup.format, 6).take(TINY_TRIES) {
            if lab.attempt(vec![case])? {
                break;
            }
        }
    }
    Ok(())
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
    let mut least = (*format.bounds().limits().start()).max(case.start.manhattan(case.goal) as i64);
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
