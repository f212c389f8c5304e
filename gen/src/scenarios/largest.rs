//! The largest legal input: as many of the largest maps as one file may hold.

use super::scenario::{Part, Scenario};
use crate::bounds::SizeBounds;
use crate::families::{NOISE, OPEN, SEALED_ROOM};
use crate::request::{Request, Sides, max_cases};
use rescue::cli::counted;
use rescue::{Format, MAX_CELLS};

/// The most states in the file, unless `--max-cells` sets a bound or a single map has more.
const USUAL_STATES: u64 = 20_000_000;
/// Cases are held until they are written, and a tiny one takes far more room than its cells.
const MOST_CASES: u64 = 1_000_000;

pub struct Largest {
    pub scenario: Scenario,
    /// Whether the format bounds a file's size. If not, this size is our choice, and no program is to be
    /// blamed for being too slow for it.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only stress reads it"))]
    pub is_bounded: bool,
    /// What to tell the user, if the bounds allow a larger file.
    pub note: Option<String>,
}

impl Largest {
    /// `None` if `--max-cells` is too small for any such map.
    pub fn of(format: &Format, bounds: SizeBounds) -> Option<Largest> {
        let stated = format.bounds();
        let budget = stated.max_cells().unwrap_or(USUAL_STATES).min(MAX_CELLS as u64);
        let any = Request::new(bounds.layers.all(), bounds.rows.all(), bounds.cols.all());
        let map = any.within(format, budget.min(bounds.cells as u64));
        let size = map.largest();
        let each = if stated.max_cells().is_some() { size.cells() } else { size.states(format) };
        let count = (budget / each).clamp(1, max_cases(format).min(MOST_CASES)) as usize;
        let requests = slowest_to_search(format, bounds, &map);
        let shares = [count.div_ceil(2), count / 2];
        let parts = [requests.first()?, requests.last()?].into_iter().zip(shares).filter(|part| part.1 > 0);
        let parts = parts.map(|(request, share)| Part::Repeated(request.clone(), share)).collect();

        let is_cut = size.cells() < any.largest().cells().min(bounds.cells as u64)
            || (count as u64) < max_cases(format);
        let note = if count as u64 == MOST_CASES && max_cases(format) > MOST_CASES {
            Some(format!("the largest test is limited to {}", counted(MOST_CASES, "case")))
        } else if is_cut && stated.max_cells() != Some(budget) {
            let remedy = if stated.max_cells().is_none() { "; --max-cells changes that" } else { "" };
            let unit = if each == size.cells() { "cells" } else { "states" };
            Some(format!(
                "the bounds allow more, but the largest test is limited to {} million {unit}{remedy}",
                budget.max(each) / 1_000_000
            ))
        } else {
            None
        };
        let is_bounded =
            stated.max_cells().is_some() || (stated.max_cases().is_some() && stated.largest_side().is_some());
        Some(Largest { scenario: Scenario::new("largest".into(), "largest", parts), is_bounded, note })
    }
}

/// The maps of this size, among those allowed, on which a search has to cover the most.
fn slowest_to_search(format: &Format, bounds: SizeBounds, size: &Request) -> Vec<Request> {
    let has_breaks = format.rules().breaks().is_some();
    let last = |sides: &Sides| *sides.end()..=*sides.end();
    let request = |family| Request {
        layers: last(&size.layers),
        breaks: Some(*format.bounds().breaks().end()),
        ..bounds.exactly(family, *size.rows.end(), *size.cols.end())
    };
    let families = [if has_breaks { NOISE } else { SEALED_ROOM }, OPEN];
    families.into_iter().map(request).filter(|request| request.check(format).is_ok()).collect()
}
