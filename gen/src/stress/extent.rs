//! The size of an input, in words.

use super::edits::{all_cells, size};
use rescue::Case;

/// `one map of 2 x 3`, or `2 maps of 12 cells in all`.
pub fn extent(cases: &[Case]) -> String {
    match cases {
        [only] => format!("one map of {}", sides(only)),
        _ => format!("{} maps of {} cells in all", cases.len(), all_cells(cases)),
    }
}

pub fn sides(case: &Case) -> String {
    match size(case) {
        [1, rows, cols] => format!("{rows} x {cols}"),
        [layers, rows, cols] => format!("{layers} layers of {rows} x {cols}"),
    }
}
