//! Scatters the symbols that have no place of their own. Their meaning may be known only to a reference, so
//! all are treated alike: a few or a crowd, on the best route or off it.

use crate::editor::Editor;
use crate::random::some_up_to;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Cell, Meaning};

/// The shares of the cells that a crowd takes.
const CROWD_SHARES: [f64; 4] = [0.1, 0.25, 0.5, 0.9];
/// The most cells for a symbol that is rare.
const FEW: usize = 3;
/// How many random cells are looked at to find one that suits a symbol.
const TRIES: usize = 16;

pub fn scatter(editor: &mut Editor) {
    let chosen = choose_symbols(editor);
    match editor.rng.random_range(0..8) {
        0 => {}
        1 | 2 => place_crowd(editor, &chosen),
        _ => place_few(editor, &chosen),
    }
}

/// From one symbol to all. A letter mostly brings its other case along, as a key does its door.
fn choose_symbols(editor: &mut Editor) -> Vec<Meaning> {
    let (extras, legend) = (&editor.palette.extras, editor.format.legend());
    let count = some_up_to(editor.rng, extras.len());
    let mut chosen: Vec<Meaning> = extras.sample(editor.rng, count).copied().collect();
    let letter = |meaning: Meaning| legend.symbol_of(meaning).map(|symbol| symbol.to_string().to_lowercase());
    for &other in extras {
        let has_partner = chosen[..count].iter().any(|&meaning| letter(meaning) == letter(other));
        if has_partner && !chosen.contains(&other) && editor.rng.random_ratio(7, 8) {
            chosen.push(other);
        }
    }
    chosen
}

fn place_few(editor: &mut Editor, symbols: &[Meaning]) {
    let route = editor.route().unwrap_or_default();
    for &meaning in symbols {
        for _ in 0..editor.rng.random_range(1..=FEW) {
            let among: &[Cell] = if editor.rng.random() { &route } else { &[] };
            for _ in 0..TRIES {
                let cell = among.choose(editor.rng).copied().unwrap_or_else(|| editor.random_cell());
                if replace(editor, cell, meaning) {
                    break;
                }
            }
        }
    }
}

fn place_crowd(editor: &mut Editor, symbols: &[Meaning]) {
    let share = CROWD_SHARES[editor.rng.random_range(0..CROWD_SHARES.len())];
    for cell in editor.case.grid.cells() {
        if editor.rng.random_bool(share) {
            let meaning = symbols[editor.rng.random_range(0..symbols.len())];
            replace(editor, cell, meaning);
        }
    }
}

/// Puts a symbol on `cell` if that holds the first one for the same square, and tells whether it did.
pub fn replace(editor: &mut Editor, cell: Cell, meaning: Meaning) -> bool {
    let suits = editor.is_free(cell) && editor.case.grid.meaning(cell) == meaning.square().into();
    if suits {
        editor.put(cell, meaning);
    }
    suits
}
