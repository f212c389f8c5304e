//! Inputs that are each aimed at some mistake. `suite` writes them, and `stress` runs them.

mod each_family;
mod each_rule;
mod largest;
mod left_over;
mod scenario;
mod sizes;

pub use largest::Largest;
pub use scenario::batch_size;
#[cfg_attr(not(unix), allow(unused_imports, reason = "only stress reads it"))]
pub use scenario::{BATCH_CASES, Scenario};

use crate::bounds::SizeBounds;
use crate::families::{MIXED, SEALED_ROOM, SNAKE_TO_ROOM, UNMIXED};
use rescue::Format;

/// All but the [`Largest`], roughly from the quickest to the slowest. Small random maps come first.
#[cfg(unix)]
pub fn all(format: &Format, bounds: SizeBounds) -> Vec<Scenario> {
    let (mut all, further) = (basic(format, bounds), further(format, bounds));
    // Few of the basic scenarios test a rule, so the rule's edge cases go near the front.
    let (edge_cases, shapes): (Vec<_>, Vec<_>) = further.into_iter().partition(Scenario::is_edge_case);
    all.splice(all.len().min(1)..all.len().min(1), edge_cases);
    all.extend(shapes);
    all.sort_by_key(|scenario| (scenario.case_count() > BATCH_CASES, scenario.has_large_map()));
    all
}

/// The scenarios for the mistakes that any search can have.
pub fn basic(format: &Format, bounds: SizeBounds) -> Vec<Scenario> {
    let families = [&MIXED[..], &[SEALED_ROOM, SNAKE_TO_ROOM]].concat();
    let mut all = sizes::all(format, bounds);
    all.extend(left_over::all(format, bounds));
    all.extend(each_family::on_the_way(format, bounds, &families));
    all.extend(each_family::at_the_largest(format, bounds, &families));
    all.retain(|scenario| scenario.fits(format));
    all.sort_by_key(|scenario| scenario.case_count() > BATCH_CASES);
    all
}

/// The scenarios for the format's own rules, and for the families outside `mixed`.
pub fn further(format: &Format, bounds: SizeBounds) -> Vec<Scenario> {
    let mut all = each_rule::all(format, bounds);
    all.extend(each_family::once(format, bounds, &UNMIXED, bounds.largest()));
    all.retain(|scenario| scenario.fits(format));
    all
}
