//! Scatters the symbols that no other pass places. Some are keys, doors or portals, and only a reference
//! knows what the others mean. So all are treated alike: a few or many, on the best route or off it.

use crate::editor::Editor;
use crate::palette::{Palette, lies_on_ground};
use crate::random::some_up_to;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Cell, Format, Meaning, Square};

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

/// Picks any number of symbols, from one to all. The partner of each is usually picked too.
fn choose_symbols(editor: &mut Editor) -> Vec<Meaning> {
    let count = some_up_to(editor.rng, editor.palette.extras.len());
    let chosen: Vec<Meaning> = editor.palette.extras.sample(editor.rng, count).copied().collect();
    let mut symbols = with_partners(editor.format, editor.palette, &chosen);
    symbols.retain(|symbol| chosen.contains(symbol) || editor.rng.random_ratio(7, 8));
    symbols
}

/// A key and its door are partners. So are `a` and `A`, which a reference may treat as a key and a door.
pub fn with_partners(format: &Format, palette: &Palette, symbols: &[Meaning]) -> Vec<Meaning> {
    let pair = |meaning: Meaning| {
        let shown =
            if let Square::Door(kind) = meaning.square() { Square::Key(kind).into() } else { meaning };
        format.legend().symbol_of(shown).map(|symbol| symbol.to_string().to_lowercase())
    };
    let pairs: Vec<_> = symbols.iter().copied().map(pair).collect();
    palette.extras.iter().copied().filter(|&extra| pairs.contains(&pair(extra))).collect()
}

fn place_few(editor: &mut Editor, symbols: &[Meaning]) {
    let (route, _) = editor.route().unwrap_or_default();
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

/// Puts a symbol on `cell` if it may replace what is there, and returns whether it did.
fn replace(editor: &mut Editor, cell: Cell, meaning: Meaning) -> bool {
    let held = editor.case.grid.meaning(cell);
    let is_ground = matches!(held.square(), Square::Open(_));
    let suits = editor.is_free(cell)
        && if lies_on_ground(meaning) { is_ground } else { held == meaning.square().into() };
    if suits {
        editor.put(cell, meaning);
    }
    suits
}
