//! Mistakes about the shape of a map. Each has a change to the input that would get round it, and the hint
//! is given if that change cures every failure that is known.

use super::Outcome;
use super::samples::Samples;
use crate::stress::edits::{COLS, ROWS, padded, size};
use crate::stress::reproducer::{Halt, Reproducer};
use crate::stress::setup::Conditions;
use rescue::{Case, Format, Token, Word};
use std::slice;

/// Other orders in which a program may read the header's numbers, each as a chain of swaps.
const MISREADINGS: [&[[Word; 2]]; 7] = {
    use Word::*;
    [
        &[[Rows, Cols]],
        &[[Layers, Cols]],
        &[[Layers, Rows]],
        &[[Layers, Rows], [Rows, Cols]],
        &[[Layers, Cols], [Rows, Cols]],
        &[[StartRow, StartCol], [GoalRow, GoalCol]],
        &[[Rows, Cols], [StartRow, StartCol], [GoalRow, GoalCol]],
    ]
};
/// Fewer failures than this may all be cured by luck.
const LEAST_WITNESSES: usize = 3;

/// The program reads the numbers in another order, so it is right if it gets them in that order.
pub fn header_order(reproducer: &mut Reproducer, samples: &Samples) -> Outcome {
    // Where the answers hardly depend on the shape, any order passes.
    if samples.failing.len() < LEAST_WITNESSES {
        return Ok(None);
    }
    let (setup, best) = (reproducer.setup, reproducer.best.cases.clone());
    let mut tried = vec![numbers(&setup.format, &[])];
    'orders: for swaps in MISREADINGS {
        let [header, footer] = numbers(&setup.format, swaps);
        let Ok(format) = setup.format.with_flags(["--header", &header, "--footer", &footer]) else {
            continue;
        };
        let order = [header, footer];
        if tried.contains(&order) || words(&order) != words(&tried[0]) {
            continue;
        }
        tried.push(order.clone());
        let alone = samples.failing.iter().chain(&samples.passing).map(slice::from_ref);
        for cases in [&best[..]].into_iter().chain(alone) {
            if reproducer
                .run_under(Conditions { format: &format, ..setup.conditions() }, cases)?
                .verdict
                .is_some()
            {
                continue 'orders;
            }
        }
        let [actual, read] =
            [&tried[0], &order].map(|order| order.join(" ").replace("\\n", " ").trim().to_owned());
        return Ok(Some(format!(
            "the input gives '{actual}', and it passes when given '{read}'; does it read them in that order?"
        )));
    }
    Ok(None)
}

/// The header and the footer as their flags take them, after these swaps.
fn numbers(format: &Format, swaps: &[[Word; 2]]) -> [String; 2] {
    let swap = |word, &[one, other]: &[Word; 2]| match word {
        _ if word == one => other,
        _ if word == other => one,
        _ => word,
    };
    let name = |token: &Token| match *token {
        Token::Number(word) => swaps.iter().fold(word, swap).name().into(),
        _ => token.to_string(),
    };
    let line = |line: &Vec<Token>| line.iter().map(name).collect::<Vec<_>>().join(" ");
    let layout = format.layout();
    [layout.header(), layout.footer()].map(|lines| lines.iter().map(line).collect::<Vec<_>>().join("\\n"))
}

/// Sorted, to tell whether two orders hold the same numbers.
fn words(order: &[String; 2]) -> Vec<&str> {
    let mut words: Vec<&str> =
        order.iter().flat_map(|text| text.split("\\n")).flat_map(str::split_whitespace).collect();
    words.sort();
    words
}

/// A step off one side comes back on the other, so a wall along either of the two cures it. A side that is
/// merely left out, or overrun, is cured only by a wall on that side.
pub fn wrap_around(reproducer: &mut Reproducer, samples: &Samples) -> Outcome {
    const DOWN_THE_SIDE: [usize; 3] = [0, 0, 1];
    const ALONG_THE_TOP: [usize; 3] = [0, 1, 0];
    const BOTH: [usize; 3] = [0, 1, 1];
    // A fault that needs one size, or a map without an inside, is cured by any wall.
    let is_roomy = |case: &&Case| size(case)[ROWS].min(size(case)[COLS]) > 1;
    let mut sizes: Vec<_> = samples.all_failing().filter(is_roomy).map(size).collect();
    sizes.sort();
    sizes.dedup();
    if sizes.len() < 2 {
        return Ok(None);
    }
    let format = &reproducer.setup.format;
    let mut is_cured_by = |wall: [usize; 3]| -> Result<bool, Halt> {
        Ok(cures(reproducer, samples, |case| padded(format, case, wall, [0; 3]))?
            && cures(reproducer, samples, |case| padded(format, case, [0; 3], wall))?)
    };
    let (sides, question) = match [is_cured_by(DOWN_THE_SIDE)?, is_cured_by(ALONG_THE_TOP)?] {
        [true, false] => ("the left or the right", "does a row wrap round, into itself or into the next?"),
        [false, true] => {
            ("the top or the bottom", "does a step off one come back on the other, or in the next layer?")
        }
        [false, false] if is_cured_by(BOTH)? => {
            ("the top and the left, or the other two sides", "does a step off the map wrap round?")
        }
        _ => return Ok(None),
    };
    Ok(Some(format!("each map that fails passes with a wall added along {sides}; {question}")))
}

/// The program uses one side for the other somewhere, which does no harm on a square.
pub fn sides_mixed_up(reproducer: &mut Reproducer, samples: &Samples) -> Outcome {
    let format = &reproducer.setup.format;
    let squared = |case: &Case| {
        let [_, rows, cols] = size(case);
        padded(format, case, [0; 3], [0, cols.saturating_sub(rows), rows.saturating_sub(cols)])
    };
    // One more line would cure a fault that is merely about thin maps.
    let is_roomy = |case: &Case| size(case)[ROWS].min(size(case)[COLS]) > 2;
    let is_cured = samples.all_failing().any(is_roomy) && cures(reproducer, samples, squared)?;
    Ok(is_cured.then(|| {
        "each map that fails passes once walls make it square; are rows and columns mixed up somewhere?"
            .into()
    }))
}

/// Whether the failing maps all pass after `change`, and enough of them are still legal to say so.
fn cures(
    reproducer: &mut Reproducer,
    samples: &Samples,
    change: impl Fn(&Case) -> Case,
) -> Result<bool, Halt> {
    let mut cured = 0;
    for case in samples.all_failing() {
        let mut changed = change(case);
        changed.limit = reproducer.tight_limit(case, &changed).unwrap_or(case.limit);
        match reproducer.passes(changed)? {
            Some(false) => return Ok(false),
            Some(true) => cured += 1,
            None => {}
        }
    }
    Ok(samples.shrunk.is_some() && cured >= LEAST_WITNESSES)
}
