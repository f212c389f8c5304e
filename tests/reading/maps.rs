//! Random maps as symbols, and the cases that they stand for, made without the reader.

use crate::common::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::{Case, Cell, End, Format, Grid, Place};

/// Symbols by layer, row and column.
pub type Symbols = Vec<Vec<Vec<String>>>;

/// Formats with every kind of symbol. Each states `layers` or has a fixed number of them.
#[rustfmt::skip]
pub const LEGENDS: [&[&str]; 9] = [
    &[],
    &["--open", ".G", "--wall", "*@T"],
    &["--format", "matrix", "--answer", "distance"],
    &["--format", "boj-7576"],
    &["--format", "boj-1261"],
    &["--format", "hdu-1242"],
    &["--format", "hdu-2102"],
    &["--format", "uva-11624"],
    &["--format", "poj-2251"],
];

/// A map with any of the format's symbols, and its case. It needs two cells for its ends.
pub fn random_map(rng: &mut Rng, format: &Format, [layers, rows, cols]: [usize; 3]) -> (Symbols, Case) {
    let legend = format.legend();
    let mut usual: Vec<_> = legend.entries().iter().filter(|entry| entry.1.end().is_none()).collect();
    if rng.random_bool(0.3) {
        usual.truncate(2);
    }
    let count = layers * rows * cols;
    let mut entries: Vec<_> = (0..count).map(|_| *usual.choose(rng).unwrap()).collect();
    let start = rng.random_range(0..count);
    let places = [start, (start + rng.random_range(1..count)) % count];
    let mut case = Case::new(Grid::layered(layers, rows, cols, |_| false), Cell::default(), Cell::default());
    case.rules = format.rules();
    if format.place(End::Goal) == Place::Corner {
        case.goal = case.grid.last_cell();
    }
    for (end, cell, place) in
        [(End::Start, &mut case.start, places[0]), (End::Goal, &mut case.goal, places[1])]
    {
        if let Some(entry) = legend.entries().iter().find(|entry| entry.1.end() == Some(end)) {
            entries[place] = entry;
            *cell = Cell { layer: place / (rows * cols), row: place / cols % rows, col: place % cols };
        }
    }
    case.grid.cells().zip(&entries).for_each(|(cell, entry)| case.grid.set_square(cell, entry.1.square()));
    let symbols: Vec<String> = entries.iter().map(|entry| entry.0.to_string()).collect();
    let layer = |layer: &[String]| layer.chunks(cols).map(<[String]>::to_vec).collect();
    (symbols.chunks(rows * cols).map(layer).collect(), case)
}

/// The format of `flags` with other framing, and the header that states the size or none. Where the
/// format states its layers, a bare one has `layers` of them.
pub fn framed(flags: &[&str], framing: &str, is_bare: bool, layers: usize) -> Format {
    let base = format(flags);
    let states_layers = base.layout().fixed_layers().is_none();
    let header = match (is_bare, states_layers) {
        (true, _) => "",
        (false, true) => "layers rows cols",
        (false, false) => "rows cols",
    };
    let layers = ["--layers".into(), layers.to_string()].into_iter().filter(|_| is_bare && states_layers);
    base.with_flags(["--framing", framing, "--header", header].map(String::from).into_iter().chain(layers))
        .unwrap()
}

/// The numbers of the header that `framed` gives.
pub fn header(format: &Format, [layers, rows, cols]: [usize; 3]) -> Vec<usize> {
    match format.layout() {
        layout if layout.header().is_empty() => Vec::new(),
        layout if layout.fixed_layers().is_none() => vec![layers, rows, cols],
        _ => vec![rows, cols],
    }
}
