//! The loop over a map's rows, with or without layers.

use crate::problem::layout::Layout;
use crate::tools::bundle::code::Code;

/// Runs the lines that `body` adds for each `row` of each `layer`.
pub fn for_each_row(code: &mut Code, layout: &Layout, body: impl FnOnce(&mut Code)) {
    if layout.is_layered() {
        code.add("for layer in 0..layers {");
    }
    code.add("for row in 0..rows {");
    body(code);
    code.add(if layout.is_layered() { "}\n}" } else { "}" });
}

/// The cell at a row and a column, within `for_each_row`.
pub fn cell_at(layout: &Layout, row_and_col: &str) -> String {
    format!("cell_at({}{row_and_col})", if layout.is_layered() { "layer, " } else { "" })
}
