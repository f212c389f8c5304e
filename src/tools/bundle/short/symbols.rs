//! A format's symbols as expressions. In `main`, the map holds them as they were read, a byte each.

use crate::map::legend::{Legend, Meaning, Symbol};
use crate::map::square::Square;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::parts::signed;
use crate::tools::bundle::syntax::char_literal;

/// More symbols than this are looked up in a string, rather than compared one by one.
const MOST_COMPARED: usize = 4;

/// Defines the constants that the expressions use.
pub fn define(code: &mut Code, legend: &Legend, outside: &str) {
    code.define("OUTSIDE", format!("const OUTSIDE: u8 = {outside};"));
    for symbol in negative(legend) {
        let name = as_byte(symbol);
        code.define(&name, format!("const {name}: u8 = {:#x};", stored(symbol)));
    }
}

/// The symbols with a minus sign.
pub fn negative(legend: &Legend) -> Vec<Symbol> {
    legend.entries().iter().map(|entry| entry.0).filter(|symbol| symbol.as_byte().is_none()).collect()
}

/// The symbols whose meaning is wanted.
pub fn meaning(legend: &Legend, is_wanted: impl Fn(Meaning) -> bool) -> Vec<Symbol> {
    legend.entries().iter().filter(|entry| is_wanted(entry.1)).map(|entry| entry.0).collect()
}

pub fn of_square(legend: &Legend, square: Square) -> Vec<Symbol> {
    meaning(legend, |meaning| meaning.square() == square)
}

/// The byte that the map holds for `symbol`.
pub fn stored(symbol: Symbol) -> u8 {
    symbol.as_byte().unwrap_or_else(|| signed::minus(symbol.to_string().as_bytes()[1]))
}

/// A constant of type `u8`.
pub fn as_byte(symbol: Symbol) -> String {
    match symbol.as_byte() {
        Some(byte) => format!("b{}", char_literal(byte)),
        None => symbol.to_string().replace('-', "MINUS_"),
    }
}

/// A byte string.
pub fn as_bytes(symbols: &[Symbol]) -> String {
    let bytes: Vec<u8> = symbols.iter().copied().map(stored).collect();
    format!("b\"{}\"", bytes.escape_ascii())
}

/// An expression of type `char`.
pub fn as_char(symbol: Symbol) -> String {
    symbol.as_byte().map_or_else(|| format!("char::from({})", as_byte(symbol)), char_literal)
}

/// Whether the byte `value` is one of `symbols`, of which there must be some.
pub fn is_among(value: &str, symbols: &[Symbol]) -> String {
    if symbols.len() > MOST_COMPARED {
        return format!("{}.contains(&{value})", as_bytes(symbols));
    }
    symbols.iter().map(|&symbol| format!("{value} == {}", as_byte(symbol))).collect::<Vec<_>>().join(" || ")
}

/// Whether the byte `symbol` stands for an open cell, with as few comparisons as possible.
pub fn is_open(legend: &Legend) -> String {
    let (walls, open) =
        (of_square(legend, Square::Wall), meaning(legend, |meaning| meaning.square() != Square::Wall));
    if open.len() <= walls.len() + 1 || walls.len() >= MOST_COMPARED {
        return is_among("symbol", &open);
    }
    let closed = walls.into_iter().map(as_byte).chain(["OUTSIDE".into()]);
    closed.map(|closed| format!("symbol != {closed}")).collect::<Vec<_>>().join(" && ")
}
