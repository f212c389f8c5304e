//! Adds and removes symbols until a case keeps `--count`.

use crate::editor::Editor;
use crate::palette::ENDS;
use rand::RngExt;
use rescue::{Count, Format, Meaning, Square};

/// Whether the ends alone keep every count, so that no map has to be checked.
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

pub fn fit(editor: &mut Editor) {
    for count in editor.format.bounds().counts() {
        remove_surplus(editor, count);
    }
    for count in editor.format.bounds().counts() {
        add_missing(editor, count);
    }
}

fn remove_surplus(editor: &mut Editor, count: &Count) {
    let format = editor.format;
    let surplus = count.cells_in(format.legend(), &editor.case).saturating_sub(*count.allowed().end());
    let members = members(format, count);
    let grounds = editor.palette.grounds.iter().copied().chain([editor.palette.wall]);
    let Some(ground) = grounds.map(Meaning::from).find(|ground| !members.contains(ground)) else { return };
    // The first symbol for the same square leaves the routes as they are.
    let stand_in = |held: Meaning| Some(held.square().into()).filter(|first| !members.contains(first));
    change_cells(editor, surplus, |held| members.contains(&held), |_, held| stand_in(held).unwrap_or(ground));
}

fn add_missing(editor: &mut Editor, count: &Count) {
    let format = editor.format;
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
        let missing = count.allowed().start().saturating_sub(count.cells_in(format.legend(), &editor.case));
        change_cells(editor, missing, may_change, |editor, _| {
            wanted[editor.rng.random_range(0..wanted.len())]
        });
    }
}

/// The meanings of the count's symbols, except those that appear exactly once in every map.
fn members(format: &Format, count: &Count) -> Vec<Meaning> {
    let meanings = count.symbols().iter().filter_map(|&symbol| format.legend().meaning(symbol));
    meanings.filter(|meaning| meaning.end().is_none()).collect()
}

/// Changes `wanted` free cells, chosen by selection sampling among those that `may_change`.
fn change_cells(
    editor: &mut Editor,
    mut wanted: usize,
    may_change: impl Fn(Meaning) -> bool,
    changed: impl Fn(&mut Editor, Meaning) -> Meaning,
) {
    if wanted == 0 {
        return;
    }
    let is_candidate =
        |editor: &Editor, cell| editor.is_free(cell) && may_change(editor.case.grid.meaning(cell));
    let mut left = editor.case.grid.cells().filter(|&cell| is_candidate(editor, cell)).count();
    for cell in editor.case.grid.cells() {
        if !is_candidate(editor, cell) {
            continue;
        } else if editor.rng.random_range(0..left) < wanted {
            let meaning = changed(editor, editor.case.grid.meaning(cell));
            editor.put(cell, meaning);
            wanted -= 1;
        }
        left -= 1;
    }
}
