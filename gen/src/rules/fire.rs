//! Lays fires so that the race is close.
//!
//! If the walker gets to a cell in `d` steps, a fire `d` steps from it ties there, and no fire that is
//! farther from it can catch the walker anywhere on the way.

use crate::chance::some_up_to;
use crate::draft::Draft;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Cell, End, Format, Goals, Square};

/// How the race along one best route ends. After a tie there may still be another way out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Race {
    JustWon,
    Tied,
}

pub fn has_fire(format: &Format) -> bool {
    format.rules().has_fire()
}

/// Mostly a close race; now and then fires anywhere, or none.
pub fn kindle_any(draft: &mut Draft) {
    match draft.rng.random_range(0..10) {
        0 => {}
        1 | 2 => scatter(draft, |_| true),
        3 | 4 => kindle(draft, Race::JustWon),
        _ => kindle(draft, Race::Tied),
    }
}

/// For a map without fire.
pub fn kindle(draft: &mut Draft, race: Race) {
    let Some(mut route) = draft.route() else { return scatter(draft, |_| true) };
    let rules = draft.case.rules;
    let spares_goal = rules.goals() == Goals::Marked || rules.spares_goal();
    if spares_goal && route.len() > 1 {
        route.pop();
    }
    let (finish, steps) = (route[route.len() - 1], route.len() - 1);
    let wanted = steps + usize::from(race == Race::JustWon);
    let (mut harmless, mut places) = (draft.case.grid.clone(), Vec::new());
    let around_finish = draft.bare_query(&draft.case.grid, finish, finish).within(steps as i64 + 1);
    draft.solver.spread(around_finish, |cell, distance| {
        harmless.set_open(cell, distance > steps);
        places.extend((distance == wanted).then_some(cell));
    });
    places.retain(|&cell| can_burn(draft, cell));
    // The bytes must not depend on the order in which an engine visits a wave.
    places.sort_unstable();
    match (places.choose(draft.rng), race) {
        (Some(&place), _) => draft.put(place, Square::Fire),
        (None, Race::JustWon) => give_chase(draft, &route),
        (None, Race::Tied) => scatter(draft, |_| true),
    }
    if draft.rng.random() {
        scatter(draft, |cell| harmless.is_open(cell));
    }
}

/// Where nothing is farther away than the start, that moves up a step and a fire takes its place.
fn give_chase(draft: &mut Draft, route: &[Cell]) {
    if route.len() > 2 && route[0] == draft.case.start && draft.move_end(End::Start, route[1]) {
        draft.put(route[0], Square::Fire);
    }
}

fn scatter(draft: &mut Draft, is_allowed: impl Fn(Cell) -> bool) {
    let most = draft.case.grid.cell_count() / 8;
    for _ in 0..=some_up_to(draft.rng, most) {
        let cell = draft.random_cell();
        if is_allowed(cell) && can_burn(draft, cell) {
            draft.put(cell, Square::Fire);
        }
    }
}

fn can_burn(draft: &Draft, cell: Cell) -> bool {
    draft.is_free(cell) && draft.case.grid.square(cell) == Square::OPEN
}
