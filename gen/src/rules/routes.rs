//! Sees to it that there is a route, under any rules.

use super::lifts::opposite;
use super::promises;
use crate::draft::Draft;
use crate::size::margin;
use rescue::{Cell, DEFAULT_ORDER, Grid, Moves, Square};

/// For a map that has no fire or prices yet. With `--goal all`, it joins only the two drawn ends.
pub fn connect(draft: &mut Draft) {
    let rules = draft.route_rules();
    if draft.solver.is_reachable(draft.case.query().under(rules)) {
        return;
    }
    if rules.has_lifts() {
        pave_with_lift(draft);
    } else if rules.moves() == Moves::Knight {
        let way = way_without_walls(draft, draft.case.start, draft.case.goal);
        pave(draft, way);
    } else {
        promises::connect(&mut draft.case);
    }
}

/// Walls up every cell that no start reaches.
pub fn fill_pockets(draft: &mut Draft) {
    let mut pockets = draft.case.grid.clone();
    draft.solver.spread(&draft.case, |cell, _| pockets.set_open(cell, false));
    draft.repaint(|_, cell, square| if pockets.is_open(cell) { Square::Wall } else { square });
}

/// The way lies on the goal's layer. From the other one, a lift next to the start leads onto it.
fn pave_with_lift(draft: &mut Draft) {
    let (mut from, goal) = (draft.case.start, draft.case.goal);
    if from.layer != goal.layer {
        let mut beside = draft.case.query().moves().map(|towards| from.step(towards));
        let Some(lift) = beside.find(|&cell| draft.is_free(cell)) else { return };
        draft.put(lift, Square::Lift);
        from = opposite(lift);
    }
    let way = way_without_walls(draft, from, goal);
    pave(draft, way);
}

fn way_without_walls(draft: &mut Draft, from: Cell, to: Cell) -> Vec<Cell> {
    let (size, margin) = (draft.size(), margin(draft.format));
    let layers = from.layer.min(to.layer)..=from.layer.max(to.layer);
    let is_open = |cell: Cell| size.surrounds(cell, margin) && layers.contains(&cell.layer);
    let empty = Grid::layered(size.layers, size.rows, size.cols, is_open);
    let query = draft.bare_query(&empty, from, to);
    draft.solver.route(query, DEFAULT_ORDER).map_or(Vec::new(), |route| route.cells().collect())
}

fn pave(draft: &mut Draft, way: Vec<Cell>) {
    for cell in way {
        if matches!(draft.case.grid.square(cell), Square::Wall | Square::Lift) {
            draft.put(cell, Square::OPEN);
        }
    }
}
