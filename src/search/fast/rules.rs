//! A query's moves and starts, in the form that the engines for the other rules take.

use crate::map::query::Query;
use crate::map::rules::Starts;
use crate::map::square::Mark;
use crate::search::fast::tile::Patch;

/// Evaluates `$body` with `$fixed` as a constant equal to `$moves`, so that they fold into shifts.
macro_rules! with_moves {
    ($moves:expr, |$fixed:ident| $body:expr) => {
        with_moves!($moves, $fixed, $body; Four, Eight, Knight)
    };
    ($moves:expr, $fixed:ident, $body:expr; $($kind:ident),*) => {
        match $moves {
            $($crate::map::cell::Moves::$kind => {
                #[allow(non_upper_case_globals, reason = "it reads as the closure's parameter")]
                const $fixed: $crate::map::cell::Moves = $crate::map::cell::Moves::$kind;
                $body
            })*
        }
    };
}

pub(super) use with_moves;

/// Calls `visit` with the cells with `mark`, tile by tile.
pub fn for_each_marked(query: &Query, mark: Mark, visit: impl FnMut(Patch)) {
    let tiles = query.grid().marked(mark).unwrap_or(&[]).iter().enumerate();
    tiles.filter(|(_, cells)| **cells != 0).map(|(tile, &cells)| Patch { tile, cells }).for_each(visit);
}

/// Calls `visit` with the open starts, tile by tile.
pub fn for_each_start(query: &Query, mut visit: impl FnMut(Patch)) {
    match query.rules().starts() {
        Starts::Marked => for_each_marked(query, Mark::Start, visit),
        Starts::One if query.grid().is_open(query.start()) => {
            visit(Patch::of(query.grid().tiling(), query.start()))
        }
        Starts::One => {}
    }
}
