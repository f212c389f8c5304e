//! Hints at the cause of a failure. Each is given only if runs of the program bear it out.

use super::edits::transposed;
use super::lab::{Halt, Lab};
use rescue::Case;

pub fn find(lab: &mut Lab) -> Result<Option<String>, Halt> {
    let count = lab.best.cases.len();
    let culprit = lab.best.run.rejected_case().unwrap_or(count);
    let case = lab.best.cases[culprit - 1].clone();
    let is_limit = lab.best.run.is_over_limit();
    if count > 1 {
        return Ok((passes(lab, case)? == Some(true)).then(|| match culprit - 1 {
            _ if is_limit => format!("the last case passes alone, and {count} together do not; is there work per case that does not shrink with the map?"),
            0 => "case 1 passes alone, and fails when another follows".into(),
            1 => "case 2 passes alone, and fails after the case before; is something left over from it?".into(),
            before => format!("case {culprit} passes alone, and fails after the {before} before; is something left over, or does a counter wrap?"),
        }));
    } else if is_limit {
        return Ok(None);
    }
    if let Some(hint) = limit_hint(lab, case.clone())? {
        return Ok(Some(hint.into()));
    }
    let is_lopsided = passes(lab, transposed(&case))? == Some(true);
    Ok(is_lopsided.then(|| "it passes with rows and columns swapped".into()))
}

/// `None` if the format does not allow the case.
fn passes(lab: &mut Lab, mut case: Case) -> Result<Option<bool>, Halt> {
    Ok(if lab.is_valid(&mut case) { Some(lab.run(&[case])?.verdict.is_none()) } else { None })
}

fn limit_hint(lab: &mut Lab, mut case: Case) -> Result<Option<&'static str>, Halt> {
    if !lab.setup.format.layout().states_limit() {
        return Ok(None);
    }
    let (distance, limit) = (lab.distance(&mut case), case.limit);
    let mut with = |limit: i64| passes(lab, Case { limit, ..case.clone() });
    let Some(distance) = distance else {
        let needs_large_limit = limit > 1000 && with(limit - 1)? == Some(true);
        return Ok(needs_large_limit.then_some(
            "there is no route, and it passes with T one lower; does a number stand for \"unreachable\"?",
        ));
    };
    if limit.abs_diff(distance) > 1 {
        return Ok(None);
    }
    let others = [distance - 2, distance - 1, distance, distance + 1, distance + 2];
    let outcomes =
        others.into_iter().filter(|&other| other != limit).map(&mut with).collect::<Result<Vec<_>, _>>()?;
    Ok((outcomes.contains(&Some(true)) && !outcomes.contains(&Some(false))).then_some(
        match limit - distance {
            -1 => "of the limits near the distance, it fails only when T is one too few",
            0 => "of the limits near the distance, it fails only when the distance equals T",
            _ => "of the limits near the distance, it fails only when T has one step to spare",
        },
    ))
}
