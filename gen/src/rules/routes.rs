//! Makes sure that there is a route, under any rules.

use super::lifts::opposite;
use super::promises;
use crate::editor::Editor;
use crate::size::margin;
use rescue::{Cell, DEFAULT_ORDER, Grid, Moves, Square};

/// Opens a route on a map that has no fire or costs yet. With `--goal all`, it joins only `start` and `goal`.
pub fn connect(editor: &mut Editor) {
    let rules = editor.route_rules();
    if editor.solver.is_reachable(editor.case.query().under(rules)) {
        return;
    }
    if rules.has_lifts() {
        pave_with_lift(editor);
    } else if rules.moves() == Moves::Knight {
        let way = way_without_walls(editor, editor.case.start, editor.case.goal);
        pave(editor, way);
    } else {
        promises::connect(&mut editor.case);
    }
}

/// Walls up every cell that no start reaches.
pub fn fill_pockets(editor: &mut Editor) {
    if editor.case.rules.has_lifts() {
        // The walker never stands on a lift, so none can stay, and the other layer may be out of reach.
        editor.replace(Square::Lift, editor.palette.cheapest());
        editor.case.goal = editor.case.start;
    }
    let mut pockets = editor.case.grid.clone();
    editor.solver.spread(&editor.case, |cell, _| pockets.set_open(cell, false));
    editor.repaint(|_, cell, square| if pockets.is_open(cell) { Square::Wall } else { square });
}

/// The way lies on the goal's layer. From the other one, a lift next to the start leads onto it.
fn pave_with_lift(editor: &mut Editor) {
    let (mut from, goal) = (editor.case.start, editor.case.goal);
    if from.layer != goal.layer {
        let mut beside = editor.case.query().moves().map(|towards| from.step(towards));
        let Some(lift) = beside.find(|&cell| editor.is_free(cell)) else { return };
        editor.put(lift, Square::Lift);
        from = opposite(lift);
    }
    let way = way_without_walls(editor, from, goal);
    pave(editor, way);
}

fn way_without_walls(editor: &mut Editor, from: Cell, to: Cell) -> Vec<Cell> {
    let (size, margin) = (editor.size(), margin(editor.format));
    let layers = from.layer.min(to.layer)..=from.layer.max(to.layer);
    let is_open = |cell: Cell| size.surrounds(cell, margin) && layers.contains(&cell.layer);
    let empty = Grid::layered(size.layers, size.rows, size.cols, is_open);
    let query = editor.bare_query(&empty, from, to);
    editor.solver.route(query, DEFAULT_ORDER).map_or(Vec::new(), |route| route.cells().collect())
}

fn pave(editor: &mut Editor, way: Vec<Cell>) {
    for cell in way {
        if matches!(editor.case.grid.square(cell), Square::Wall | Square::Lift) {
            editor.put(cell, Square::OPEN);
        }
    }
}
