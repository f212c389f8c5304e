//! Turns a piece of a row into its symbols. Until it is written, each cell is one byte: its *code*.

use crate::map::cell::Cell;
use crate::map::grid::Grid;
use crate::map::legend::{End, Legend, Meaning, Symbol};
use crate::map::square::Square;
use crate::map::tiling::{TOP_ROW, ones};
use crate::write::outline::{END_ON_WALL, NO_SYMBOL, Outline, Refusal, refuse};

/// The code of a symbol is its character, with this bit for a minus before it.
const MINUS: u8 = 0x80;
/// The code for a square that has no symbol. The next two are for a square that only the start's symbol, or the
/// goal's, stands for.
const NONE: u8 = 0;
const FIRST_SYMBOL: u8 = b' ';
const ENDS: [End; 2] = [End::Start, End::Goal];

fn code_of_symbol(symbol: Symbol) -> u8 {
    symbol.last_byte() | if symbol.as_byte().is_none() { MINUS } else { 0 }
}

pub fn code(legend: &Legend, meaning: impl Into<Meaning>) -> u8 {
    let meaning = meaning.into();
    let is_under = |&end: &End| legend.symbol_of_end(end).is_some_and(|(_, square)| meaning == square.into());
    match legend.symbol_of(meaning) {
        Some(symbol) => code_of_symbol(symbol),
        None => ENDS.iter().position(is_under).map_or(NONE, |index| NONE + 1 + index as u8),
    }
}

/// Sets `codes` to those of open cells and walls.
pub fn spell_walls(legend: &Legend, open: &[bool], codes: &mut [u8]) {
    let (ground, wall) = (code(legend, Square::OPEN), code(legend, Square::Wall));
    codes.iter_mut().zip(open).for_each(|(code, &is_open)| *code = if is_open { ground } else { wall });
}

/// Corrects the `codes` of the cells from `first` on that have a mark. `first` must begin a tile.
pub fn spell_marks(legend: &Legend, grid: &Grid, first: Cell, codes: &mut [u8]) {
    let first_tile = grid.tiling().locate(first).0;
    let mut known = (Meaning::from(Square::Wall), code(legend, Square::Wall));
    for (_, plane) in grid.marks() {
        for (index, tile) in plane[first_tile..][..codes.len().div_ceil(8)].iter().enumerate() {
            for offset in ones(tile >> (first.row % 8) & TOP_ROW).map(|bit| 8 * index + bit / 8) {
                let meaning = grid.meaning(Cell { col: first.col + offset, ..first });
                if meaning != known.0 {
                    known = (meaning, code(legend, meaning));
                }
                codes[offset] = known.1;
            }
        }
    }
}

/// Puts the symbols of the ends among `codes`, which lie from `first` on, and makes sure that all have one.
pub fn spell_ends(legend: &Legend, outline: Outline, first: Cell, codes: &mut [u8]) -> Result<(), Refusal> {
    for end in ENDS {
        let cell = outline.end(end);
        let is_in_row = (cell.layer, cell.row) == (first.layer, first.row);
        let held = codes.get_mut(cell.col.wrapping_sub(first.col)).filter(|_| is_in_row);
        if let Some((held, (symbol, under))) = held.and_then(|held| Some((held, legend.symbol_of_end(end)?)))
        {
            refuse(*held == code(legend, Square::Wall), END_ON_WALL)?;
            refuse(*held != code(legend, under), NO_SYMBOL)?;
            *held = code_of_symbol(symbol);
        }
    }
    refuse(codes.iter().fold(u8::MAX, |least, &code| least.min(code)) < FIRST_SYMBOL, NO_SYMBOL)
}

/// Adds the symbols to `text`, each with a space after it if `is_spaced`.
pub fn push_symbols(text: &mut Vec<u8>, codes: &[u8], is_spaced: bool) {
    match (codes.is_ascii(), is_spaced) {
        (true, false) => text.extend_from_slice(codes),
        (true, true) => text.extend(codes.iter().flat_map(|&code| [code, b' '])),
        (false, _) => {
            let mut end = text.len();
            text.resize(end + 3 * codes.len(), 0);
            for &code in codes {
                let minus = usize::from(code & MINUS != 0);
                text[end] = b'-';
                text[end + minus..][..2].copy_from_slice(&[code & !MINUS, b' ']);
                end += minus + 1 + usize::from(is_spaced);
            }
            text.truncate(end);
        }
    }
}
