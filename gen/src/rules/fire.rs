//! Lays fires so that the race is close.
//!
//! If the walker gets to a cell in `d` steps, a fire `d` steps from it ties there, and no fire that is
//! farther from it can catch the walker anywhere on the way. A walker who jumps, breaks walls or moves for
//! free may still be caught earlier.

use crate::editor::Editor;
use crate::random::some_up_to;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Cell, End, Goals, Square};

/// How the race along one best route ends. After a tie there may still be another way out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Race {
    JustWon,
    Tied,
}

/// Usually makes a close race. Sometimes it puts fires anywhere, or none at all.
pub fn place_any(editor: &mut Editor) {
    match editor.rng.random_range(0..10) {
        0 => {}
        1 | 2 => scatter(editor, |_| true),
        3 | 4 => place_behind(editor),
        _ => place_racing(editor, Race::Tied),
    }
}

/// A race that the walker wins by one step.
pub fn place_behind(editor: &mut Editor) {
    place_racing(editor, Race::JustWon);
}

/// Adds a fire that makes this kind of race. The map must have no fire yet.
pub fn place_racing(editor: &mut Editor, race: Race) {
    let Some((mut route, mut steps)) = editor.route() else { return scatter(editor, |_| true) };
    let rules = editor.case.rules;
    let spares_goal = rules.goals() == Goals::Marked || rules.spares_goal();
    if let Some(&goal) = route.last().filter(|_| spares_goal && route.len() > 1) {
        steps = steps.saturating_sub(editor.case.grid.square(goal).cost().into());
        route.pop();
    }
    let finish = route[route.len() - 1];
    let wanted = steps + usize::from(race == Race::JustWon);
    let (mut harmless, mut places) = (editor.case.grid.clone(), Vec::new());
    let around_finish = editor.bare_query(&editor.case.grid, finish, finish).within(steps as i64 + 1);
    editor.solver.spread(around_finish, |cell, distance| {
        harmless.set_open(cell, distance > steps);
        places.extend((distance == wanted).then_some(cell));
    });
    places.retain(|&cell| can_burn(editor, cell));
    // The bytes must not depend on the order in which an engine visits the cells of a level.
    places.sort_unstable();
    match (places.choose(editor.rng), race) {
        (Some(&place), _) => editor.put(place, Square::Fire),
        (None, Race::JustWon) => give_chase(editor, &route),
        (None, Race::Tied) => scatter(editor, |_| true),
    }
    if editor.rng.random() {
        scatter(editor, |cell| harmless.is_open(cell));
    }
}

/// If no cell is farther from the goal than the start, the start moves one step on, and a fire takes its old
/// cell.
fn give_chase(editor: &mut Editor, route: &[Cell]) {
    if route.len() > 2 && route[0] == editor.case.start && editor.move_end(End::Start, route[1]) {
        editor.put(route[0], Square::Fire);
    }
}

fn scatter(editor: &mut Editor, is_allowed: impl Fn(Cell) -> bool) {
    let most = editor.case.grid.cell_count() / 8;
    for _ in 0..=some_up_to(editor.rng, most) {
        let cell = editor.random_cell();
        if is_allowed(cell) && can_burn(editor, cell) {
            editor.put(cell, Square::Fire);
        }
    }
}

fn can_burn(editor: &Editor, cell: Cell) -> bool {
    editor.is_free(cell) && matches!(editor.case.grid.square(cell), Square::Open(_))
}
