//! Random maps with a tight T, at the sizes that expose mistakes in indexing.

use super::scenario::Scenario;
use crate::bounds::SizeBounds;
use crate::families::SEALED;
use crate::request::{Deadline, Request};
use rescue::Format;

pub fn all(format: &Format, bounds: SizeBounds) -> Vec<Scenario> {
    let SizeBounds { rows, cols, .. } = bounds;
    let room = bounds.cells / bounds.layers.least;
    let batch =
        |name: &str, request: Request, count: usize| Scenario::batch(format, name.into(), request, count);
    let sized = |rows: usize, cols: usize| bounds.sized(rows, cols);
    let mut all = vec![
        batch("tight-small", bounds.up_to(8), 3000),
        batch("tight-medium", bounds.up_to(40), 300),
        batch("size-smallest", sized(rows.least, cols.least), 50),
        batch("size-wide", sized(rows.least, cols.clamp(room / rows.least)), 20),
        batch("size-tall", sized(rows.clamp(room / cols.least), cols.least), 20),
        batch("size-oblong-wide", sized(rows.clamp(7), cols.clamp(19)), 50),
        batch("size-oblong-tall", sized(rows.clamp(19), cols.clamp(7)), 50),
        batch(
            "sealed-largest-limit",
            Request { family: Some(SEALED), deadline: Deadline::Loose, ..bounds.up_to(6) },
            50,
        ),
    ];
    for side in [31, 32, 33, 63, 64, 65, 127, 128, 129].into_iter().filter(|&side| side <= bounds.largest()) {
        let [height, width] =
            [rows, cols].map(|span| if format.layout().is_square() { side } else { span.clamp(9) });
        let has_hard_ends = Some(true);
        all.push(batch(&format!("width-{side}"), Request { has_hard_ends, ..sized(height, side) }, 30));
        if [height, width] != [side; 2] {
            all.push(batch(&format!("height-{side}"), Request { has_hard_ends, ..sized(side, width) }, 30));
        }
    }
    all
}
