//! The edge cases that suit a format.

use super::scenario::{Part, Scenario, batch_size};
use crate::bounds::SizeBounds;
use crate::edge_cases::{Base, EDGE_CASES, EdgeCase};
use crate::families::OPEN;
use crate::request::Request;
use rescue::Format;

/// The sides of a small map: room for any of the shapes, and still quick to read.
const SMALL: [usize; 2] = [5, 11];
const SMALL_CASES: usize = 60;
/// Where a file holds fewer cases than this, a shape gets several files.
const FEW_CASES: usize = 4;

pub fn all(format: &Format, bounds: SizeBounds) -> Vec<Scenario> {
    let suited = EDGE_CASES.iter().copied().filter(|edge_case| (edge_case.suits)(format));
    let mut all: Vec<Scenario> = suited.flat_map(|edge_case| files(format, bounds, edge_case)).collect();
    if bounds.layers.most > bounds.layers.least {
        let deep = Request { layers: bounds.layers.all(), has_hard_ends: Some(true), ..bounds.up_to(3) };
        all.push(Scenario::batch(format, "size-deep".into(), deep.within(format, bounds.cells as u64), 20));
    }
    all
}

fn files(format: &Format, bounds: SizeBounds, edge_case: EdgeCase) -> Vec<Scenario> {
    let file = |request, count| {
        Scenario::new(
            format!("{}-{}", edge_case.topic, edge_case.name),
            edge_case.topic,
            vec![Part::Edited(request, count, edge_case)],
        )
    };
    let Base::Small(family) = edge_case.base else {
        return vec![file(bounds.square(OPEN, bounds.largest()), 1)];
    };
    let ([least, most], (rows, cols)) = (SMALL, bounds.nearest(SMALL[1]));
    let request = Request {
        family,
        layers: bounds.layers.within(2, *bounds.up_to(most).layers.end()),
        rows: bounds.rows.within(least.min(rows), rows),
        cols: bounds.cols.within(least.min(cols), cols),
        has_hard_ends: Some(true),
        ..bounds.up_to(most)
    };
    let count = batch_size(format, request.largest(), SMALL_CASES);
    let first = file(request, count);
    let more: Vec<Scenario> = (2..=FEW_CASES.div_ceil(count)).map(|number| first.numbered(number)).collect();
    [vec![first], more].concat()
}
