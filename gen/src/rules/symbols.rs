//! Scatters the symbols that have no place of their own. Their meaning may be known only to a reference, so
//! all are treated alike: a few or a crowd, on the best route or off it.

use crate::chance::some_up_to;
use crate::draft::Draft;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Cell, Meaning};

/// The shares of the cells that a crowd takes.
const CROWD_SHARES: [f64; 4] = [0.1, 0.25, 0.5, 0.9];
/// The most cells for a symbol that is rare.
const FEW: usize = 3;
/// How many random cells are looked at to find one that suits a symbol.
const TRIES: usize = 16;

pub fn scatter(draft: &mut Draft) {
    let chosen = choose_symbols(draft);
    match draft.rng.random_range(0..8) {
        0 => {}
        1 | 2 => place_crowd(draft, &chosen),
        _ => place_few(draft, &chosen),
    }
}

/// From one symbol to all. A letter mostly brings its other case along, as a key does its door.
fn choose_symbols(draft: &mut Draft) -> Vec<Meaning> {
    let (extras, legend) = (&draft.palette.extras, draft.format.legend());
    let count = some_up_to(draft.rng, extras.len());
    let mut chosen: Vec<Meaning> = extras.sample(draft.rng, count).copied().collect();
    let letter = |meaning: Meaning| legend.symbol_of(meaning).map(|symbol| symbol.to_string().to_lowercase());
    for &other in extras {
        let has_partner = chosen[..count].iter().any(|&meaning| letter(meaning) == letter(other));
        if has_partner && !chosen.contains(&other) && draft.rng.random_ratio(7, 8) {
            chosen.push(other);
        }
    }
    chosen
}

fn place_few(draft: &mut Draft, symbols: &[Meaning]) {
    let route = draft.route().unwrap_or_default();
    for &meaning in symbols {
        for _ in 0..draft.rng.random_range(1..=FEW) {
            let among: &[Cell] = if draft.rng.random() { &route } else { &[] };
            for _ in 0..TRIES {
                let cell = among.choose(draft.rng).copied().unwrap_or_else(|| draft.random_cell());
                if replace(draft, cell, meaning) {
                    break;
                }
            }
        }
    }
}

fn place_crowd(draft: &mut Draft, symbols: &[Meaning]) {
    let share = CROWD_SHARES[draft.rng.random_range(0..CROWD_SHARES.len())];
    for cell in draft.case.grid.cells() {
        if draft.rng.random_bool(share) {
            let meaning = symbols[draft.rng.random_range(0..symbols.len())];
            replace(draft, cell, meaning);
        }
    }
}

/// Puts a symbol on `cell` if that holds the first one for the same square, and tells whether it did.
pub fn replace(draft: &mut Draft, cell: Cell, meaning: Meaning) -> bool {
    let suits = draft.is_free(cell) && draft.case.grid.meaning(cell) == meaning.square().into();
    if suits {
        draft.put(cell, meaning);
    }
    suits
}
