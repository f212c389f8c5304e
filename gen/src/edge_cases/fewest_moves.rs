//! Defeats a plain queue under costs, closing a cell when it is first seen, and stopping at the first
//! sight of the goal: the route of the fewest moves is dear, and a longer one is cheap.

use super::edge_case::{Base, EdgeCase};
use crate::editor::Editor;
use crate::families::SNAKE;
use rand::RngExt;
use rescue::Square;

pub const DEAR_SHORT_CUT: EdgeCase = EdgeCase {
    topic: "costs",
    name: "dear-short-cut",
    suits: |format| format.rules().has_costs(),
    base: Base::Small(Some(SNAKE)),
    edit,
};

/// Prices a stretch of the best route higher, a few times over, so that ever longer ones take its place.
fn edit(editor: &mut Editor) {
    let (cheapest, dearest) = (editor.palette.cheapest(), editor.palette.dearest());
    editor.repaint(|rng, _, square| match square {
        Square::Wall if rng.random() => cheapest,
        Square::Open(_) => cheapest,
        other => other,
    });
    for _ in 0..editor.rng.random_range(1..=3) {
        let Some(route) = editor.route() else { return };
        let spared = editor.rng.random_range(0..=route.len() / 2);
        route[spared..].iter().for_each(|&cell| editor.put(cell, dearest));
    }
}
