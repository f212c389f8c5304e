//! Draws the failing case as `rescue show` does.

use super::setup::Setup;
use rescue::Case;
use rescue::cli::{draw_failure, draw_map, wants_colour};

/// `output` begins with the program's answer to `case`. A reference answers a question of its own, so then
/// only the map is drawn.
pub fn draw(setup: &Setup, case: &Case, output: Option<&[u8]>) -> String {
    match setup.reference {
        Some(_) => draw_map(&setup.format, case, wants_colour()),
        None => draw_failure(&setup.format, case, output.unwrap_or_default(), wants_colour()),
    }
}
