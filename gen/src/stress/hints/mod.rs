//! Hints at the cause of a failure. Each is given only if further runs tell that cause from the others.
//!
//! One small case can pass or fail by luck. So a cause must also account for the [`Samples`]: other small
//! maps on which the program fails.

mod layout;
mod samples;
mod stack;
mod streams;

use super::reproducer::{Halt, Reproducer};
use rescue::Case;
use samples::Samples;

/// A hint, if the runs bear it out.
type Outcome = Result<Option<String>, Halt>;

pub fn find(reproducer: &mut Reproducer) -> Outcome {
    for quick in [streams::unused, stack::overflow] {
        if let Some(hint) = quick(reproducer)? {
            return Ok(Some(hint));
        }
    }
    if reproducer.best.run.is_over_limit() {
        return work_per_case(reproducer);
    }
    let samples = Samples::try_out(reproducer)?;
    for cause in [layout::header_order, left_over, layout::wrap_around, layout::sides_mixed_up, limit] {
        if let Some(hint) = cause(reproducer, &samples)? {
            return Ok(Some(hint));
        }
    }
    Ok(None)
}

fn work_per_case(reproducer: &mut Reproducer) -> Outcome {
    let count = reproducer.best.cases.len();
    let is_light = count > 1 && reproducer.passes(reproducer.best.cases[count - 1].clone())? == Some(true);
    // Where the maps themselves are large, their sum may simply be too much.
    const SMALL_MAP: usize = 1000;
    let are_small = super::edits::all_cells(&reproducer.best.cases) <= count * SMALL_MAP;
    Ok((is_light && are_small).then(|| {
        format!(
            "the last case passes alone, and {count} together do not; \
             is there work per case that does not shrink with the map?"
        )
    }))
}

/// A program that is right on every map alone can only be wrong in what it carries from one to the next.
fn left_over(reproducer: &mut Reproducer, samples: &Samples) -> Outcome {
    let (cases, run) = (reproducer.best.cases.clone(), reproducer.best.run.clone());
    if cases.len() == 1 || !samples.failing.is_empty() {
        return Ok(None);
    }
    let culprit = run.rejected_case().unwrap_or(cases.len());
    for alone in [&cases[0], &cases[culprit - 1], &cases[cases.len() - 1]] {
        if reproducer.passes(alone.clone())? != Some(true) {
            return Ok(None);
        }
    }
    let is_cut_short =
        run.mistake.is_some() && reproducer.run(&cases[..1])?.usage.output_bytes == run.usage.output_bytes;
    Ok(Some(match culprit - 1 {
        0 => "case 1 passes alone, and fails when another follows".into(),
        _ if is_cut_short => "it prints no more than for case 1 alone; does it stop after one case?".into(),
        1 => "case 2 passes alone, and fails after the case before; \
              is something left over from it, in a variable or unread in the input?"
            .into(),
        before => format!(
            "case {culprit} passes alone, and fails after the {before} before; \
             is something left over, or does a counter wrap?"
        ),
    }))
}

fn limit(reproducer: &mut Reproducer, samples: &Samples) -> Outcome {
    /// No map that has been shrunk needs a T as large as this.
    const LARGE_LIMIT: i64 = 1000;
    let Some(case) = samples.shrunk.clone().filter(|_| reproducer.knows_limits()) else { return Ok(None) };
    let mut spare = |case: &Case| reproducer.distance(case).map(|distance| case.limit - distance);
    let (own, limit) = (spare(&case), case.limit);
    if samples.failing.iter().any(|other| spare(other) != own) {
        return Ok(None);
    }
    let mut with = |limit: i64| reproducer.passes(Case { limit, ..case.clone() });
    let Some(spare) = own else {
        let needs_large_limit = limit > LARGE_LIMIT && with(limit - 1)? == Some(true);
        return Ok(needs_large_limit.then(|| {
            "there is no route, and it passes with T one lower; does a number stand for \"unreachable\"?"
                .into()
        }));
    };
    let when = match spare {
        -1 => "T is one too few",
        0 => "the distance equals T",
        1 => "T has one step to spare",
        _ => return Ok(None),
    };
    let others = (-2..=2).filter(|&other| other != spare).map(|other| with(limit - spare + other));
    let outcomes = others.collect::<Result<Vec<_>, _>>()?;
    let is_only_there = outcomes.contains(&Some(true)) && !outcomes.contains(&Some(false));
    Ok(is_only_there.then(|| format!("of the limits near the distance, it fails only when {when}")))
}
