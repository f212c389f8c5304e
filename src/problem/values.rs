//! Reads the values of format flags. Each function gives `None` for text that it cannot take.

use crate::map::cell::{Cell, DEFAULT_ORDER, Move, Order};
use crate::map::grid::MAX_SIDE;
use crate::map::legend::Symbol;
use crate::problem::bounds::{NumberRange, Promise, Sides};
use crate::problem::count::Count;
use crate::problem::ends::Place;
use crate::problem::layout::Token;
use crate::problem::word::Word;
use crate::problem::wording::{FIELDS, Piece};

/// Text in which `\n` stands for a line break.
pub fn text(text: &str) -> String {
    text.replace("\\n", "\n")
}

/// A header or a footer: its tokens line by line, and the range of each token.
pub fn tokens(layout: &str) -> Option<(Vec<Vec<Token>>, Vec<NumberRange>)> {
    let is_in_word = |byte: u8| byte.is_ascii_graphic() && !b",;".contains(&byte);
    let token = |name: &str| match name.strip_prefix('=') {
        Some(word) => (!word.is_empty() && word.bytes().all(is_in_word)).then(|| Token::Literal(word.into())),
        None if number_range(name).is_some() => Some(Token::Number(Word::Ignored)),
        None => Word::ALL.into_iter().find(|word| word.name() == name).map(Token::Number),
    };
    let layout = text(layout);
    let lines = layout.lines().filter(|line| !line.trim().is_empty());
    let tokens = lines.map(|line| line.split_whitespace().map(token).collect()).collect::<Option<_>>()?;
    Some((tokens, layout.split_whitespace().map(number_range).collect()))
}

/// `1..100`
fn number_range(text: &str) -> NumberRange {
    let (least, most) = text.split_once("..")?;
    Some(least.parse().ok()?..=most.parse().ok()?).filter(|range| !range.is_empty())
}

/// `a=1 bc=2..5 d=..3`
pub fn counts(list: &str) -> Option<Vec<Count>> {
    let bound =
        |text: &str, if_absent: usize| if text.is_empty() { Some(if_absent) } else { text.parse().ok() };
    let entry = |entry: &str| {
        let (names, range) =
            entry.rsplit_once('=').filter(|(names, range)| !names.is_empty() && !range.is_empty())?;
        let (least, most) = range.split_once("..").unwrap_or((range, range));
        let allowed = bound(least, 0)?..=bound(most, usize::MAX)?;
        (!allowed.is_empty()).then_some(Count { symbols: symbols(names)?, allowed })
    };
    list.split_whitespace().map(entry).collect()
}

/// A minus and a digit are one symbol.
pub fn symbols(list: &str) -> Option<Vec<Symbol>> {
    let (mut symbols, mut rest) = (Vec::new(), list.as_bytes());
    loop {
        let symbol;
        (symbol, rest) = match rest {
            [] => return Some(symbols),
            [b'-', digit @ b'0'..=b'9', rest @ ..] => (Symbol::negative(*digit), rest),
            [byte @ b' '..=b'~', rest @ ..] => (Symbol::plain(*byte), rest),
            _ => return None,
        };
        if !symbols.contains(&symbol) {
            symbols.push(symbol);
        }
    }
}

/// As `symbols`, for a list whose order matters. No symbol may appear twice.
pub fn distinct_symbols(list: &str) -> Option<Vec<Symbol>> {
    symbols(list).filter(|symbols| symbols.iter().map(Symbol::to_string).collect::<String>() == list)
}

/// Exactly one, and no blank.
pub fn symbol(text: &str) -> Option<Symbol> {
    symbols(text)?.pop().filter(|symbol| symbol.to_string() == text && text != " ")
}

pub fn start(text: &str) -> Option<Place> {
    if text.is_empty() { Some(Place::Corner) } else { symbol(text).map(Place::Symbol) }
}

pub fn goal(text: &str) -> Option<Place> {
    match text {
        "border" | "exit" => Some(Place::Border),
        "all" => Some(Place::All),
        _ => start(text),
    }
}

/// `R,C`. The base is not yet subtracted.
pub fn cell(text: &str) -> Option<Cell> {
    let (row, col) = text.split_once(',')?;
    Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
}

/// `x=2 .=0`
pub fn costs(list: &str) -> Option<Vec<(Symbol, u8)>> {
    let entry = |entry: &str| match entry.rsplit_once('=')? {
        (name, digit) if digit.len() == 1 => Some((symbol(name)?, digit.parse().ok()?)),
        _ => None,
    };
    list.split_whitespace().map(entry).collect()
}

/// Anything but a field's name is text, braces included.
pub fn template(wording: &str) -> Vec<Piece> {
    let wording = text(wording);
    let (mut pieces, mut rest) = (Vec::new(), wording.as_str());
    while let Some(next) = rest.chars().next() {
        if let Some((name, piece)) = FIELDS.iter().find(|field| rest.starts_with(field.0)) {
            pieces.push(piece.clone());
            rest = &rest[name.len()..];
            continue;
        }
        match pieces.last_mut() {
            Some(Piece::Text(text)) => text.push(next),
            _ => pieces.push(Piece::Text(next.into())),
        }
        rest = &rest[next.len_utf8()..];
    }
    pieces
}

/// A template with a newline added.
pub fn answer(wording: &str) -> Vec<Piece> {
    template(&format!("{wording}\n"))
}

pub fn order(letters: &str) -> Option<Order> {
    let named = |letter: u8| Move::from_letter(letter.to_ascii_uppercase());
    let order: Order = letters.bytes().map(named).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    DEFAULT_ORDER.iter().all(|towards| order.contains(towards)).then_some(order)
}

/// `N`, or `ROWSxCOLS`.
pub fn sides(text: &str) -> Option<Sides> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let (rows, cols) = text.split_once('x').unwrap_or((text, text));
    Some(Sides { rows: side(rows)?, cols: side(cols)? })
}

pub fn promises(list: &str) -> Option<Vec<Promise>> {
    let named = |name: &str| Promise::ALL.into_iter().find(|promise| promise.name() == name);
    let listed: Vec<Promise> =
        list.split([',', ' ']).filter(|name| !name.is_empty()).map(named).collect::<Option<_>>()?;
    Some(Promise::ALL.into_iter().filter(|promise| listed.contains(promise)).collect())
}
