//! Sequences of cases that expose data left over from an earlier case.

use super::scenario::{Part, Scenario, batch_size};
use crate::bounds::SizeBounds;
use crate::families::{OPEN, SEALED_ROOM};
use crate::request::{Deadline, Request, max_cases};
use crate::size::Size;
use rescue::Format;

/// Enough cases to expose a program that clears a large array for each one.
const MANY_CASES: usize = 200_000;

pub fn all(format: &Format, bounds: SizeBounds) -> Vec<Scenario> {
    let (rows, cols) = (bounds.rows.least, bounds.cols.least);
    let more = usize::from(!Size { layers: bounds.layers.least, rows, cols }.holds_ends(format, false));
    let must_grow_down = format.layout().is_square() || cols == bounds.cols.most;
    let filler = bounds.exactly(OPEN, rows + if must_grow_down { more } else { 0 }, cols + more);
    let room_side = bounds.smallest() + 5;
    let (room, once) = (bounds.square(OPEN, room_side), |request: &Request| Part::Fresh(request.clone(), 1));
    let near_ends = Request { has_hard_ends: Some(false), ..room.clone() };
    let scenario = |name: &str, parts: Vec<Part>| Scenario::new(name.into(), "many cases", parts);
    let mut all = vec![
        scenario("state-same-twice", vec![once(&room), Part::FirstAgain(room.clone())]),
        scenario(
            "state-found-then-failed",
            vec![once(&near_ends), once(&bounds.square(SEALED_ROOM, room_side))],
        ),
        scenario(
            "state-big-then-small",
            vec![once(&bounds.square(OPEN, 12)), Part::Fresh(bounds.up_to(5), 5)],
        ),
    ];
    // A stamp that skips zero wraps one case sooner.
    for period in [255, 256, 65_535, 65_536] {
        let parts =
            vec![once(&room), Part::Repeated(filler.clone(), period - 1), Part::FirstAgain(room.clone())];
        all.push(scenario(&format!("state-stamp-{period}"), parts));
    }
    let tiny = Request { family: None, deadline: Deadline::Tight, ..filler };
    let count = batch_size(format, tiny.largest(), MANY_CASES);
    all.extend((max_cases(format) > 1).then(|| scenario("many-cases", vec![Part::Fresh(tiny, count)])));
    all
}
