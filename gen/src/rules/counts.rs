//! Adds and removes symbols until a case keeps `--count`.

use crate::draft::Draft;
use crate::palette::ENDS;
use rand::RngExt;
use rescue::{Count, Format, Meaning, Square};

/// Whether the ends alone keep every count, so that no map needs a look.
pub fn are_kept_by_ends(format: &Format) -> bool {
    let is_kept =
        |count: &Count| cells_beside_ends(format, count) == 0 && *count.allowed().end() == usize::MAX;
    format.bounds().counts().iter().all(is_kept)
}

/// How many cells `count` demands, other than one start and one goal.
pub fn cells_beside_ends(format: &Format, count: &Count) -> usize {
    let symbols = ENDS.into_iter().filter_map(|end| format.place(end).symbol());
    count.allowed().start().saturating_sub(symbols.filter(|symbol| count.symbols().contains(symbol)).count())
}

pub fn fit(draft: &mut Draft) {
    for count in draft.format.bounds().counts() {
        remove_surplus(draft, count);
    }
    for count in draft.format.bounds().counts() {
        add_missing(draft, count);
    }
}

fn remove_surplus(draft: &mut Draft, count: &Count) {
    let format = draft.format;
    let surplus = count.cells_in(format.legend(), &draft.case).saturating_sub(*count.allowed().end());
    let members = members(format, count);
    let grounds = draft.palette.grounds.iter().copied().chain([draft.palette.wall]);
    let Some(ground) = grounds.map(Meaning::from).find(|ground| !members.contains(ground)) else { return };
    // The first symbol for the same square leaves the routes as they are.
    let stand_in = |held: Meaning| Some(held.square().into()).filter(|first| !members.contains(first));
    change_cells(draft, surplus, |held| members.contains(&held), |_, held| stand_in(held).unwrap_or(ground));
}

fn add_missing(draft: &mut Draft, count: &Count) {
    let format = draft.format;
    let wanted = members(format, count);
    let needed: Vec<Meaning> = format
        .bounds()
        .counts()
        .iter()
        .filter(|other| *other.allowed().start() > 0)
        .flat_map(|other| members(format, other))
        .collect();
    // The cells whose change matters least go first.
    let choices: [&dyn Fn(Meaning) -> bool; 4] = [
        &|held| !needed.contains(&held) && wanted.iter().any(|meaning| meaning.square() == held.square()),
        &|held| !needed.contains(&held) && matches!(held.square(), Square::Open(_)),
        &|held| !needed.contains(&held),
        &|held| !wanted.contains(&held),
    ];
    for may_change in choices.into_iter().filter(|_| !wanted.is_empty()) {
        let missing = count.allowed().start().saturating_sub(count.cells_in(format.legend(), &draft.case));
        change_cells(draft, missing, may_change, |draft, _| wanted[draft.rng.random_range(0..wanted.len())]);
    }
}

/// The meanings of its symbols, but for those that stand exactly once in every map.
fn members(format: &Format, count: &Count) -> Vec<Meaning> {
    let meanings = count.symbols().iter().filter_map(|&symbol| format.legend().meaning(symbol));
    meanings.filter(|meaning| meaning.end().is_none()).collect()
}

/// Changes `wanted` free cells, chosen by selection sampling among those that `may_change`.
fn change_cells(
    draft: &mut Draft,
    mut wanted: usize,
    may_change: impl Fn(Meaning) -> bool,
    changed: impl Fn(&mut Draft, Meaning) -> Meaning,
) {
    if wanted == 0 {
        return;
    }
    let is_candidate = |draft: &Draft, cell| draft.is_free(cell) && may_change(draft.case.grid.meaning(cell));
    let mut left = draft.case.grid.cells().filter(|&cell| is_candidate(draft, cell)).count();
    for cell in draft.case.grid.cells() {
        if !is_candidate(draft, cell) {
            continue;
        } else if draft.rng.random_range(0..left) < wanted {
            let meaning = changed(draft, draft.case.grid.meaning(cell));
            draft.put(cell, meaning);
            wanted -= 1;
        }
        left -= 1;
    }
}
