//! The loop over the cases, and the numbers around each map. Both kinds of submission share it.
//!
//! The lines read from an `input` that has `number` and `skip_blanks`. They define `case`, and a variable
//! for each number that the format states.

use crate::map::grid::MAX_SIDE;
use crate::map::legend::End;
use crate::map::query::NO_LIMIT;
use crate::problem::ends::{Place, coordinates};
use crate::problem::format::Format;
use crate::problem::layout::{Framing, Layout, Token};
use crate::problem::word::Word;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::syntax::string_literal;

const NEXT: &str = "input.number()";
/// Where the count may be missing, the first number may belong to the header.
const FIRST_OR_NEXT: &str = "first.take().unwrap_or_else(|| input.number())";

/// Opens the loop, unless there is only one case, and reads the header.
pub fn begin(code: &mut Code, layout: &Layout) {
    let mut first_number = NEXT;
    match layout.framing() {
        Framing::One => code.define("case", "let case = 1;"),
        Framing::Count => {
            code.add("let cases = input.number();");
            open_counted_loop(code, "cases");
        }
        Framing::Any if layout.takes_count() => {
            code.add("// The first number counts the cases if a line break follows it.");
            if let Some(Token::Literal(_)) = layout.header().concat().first() {
                code.add("let first = Some(input.number());");
                code.add("let cases = if input.skip_blanks() { first } else { None };");
            } else {
                code.add("let mut first = Some(input.number());");
                code.add("let cases = if input.skip_blanks() { first.take() } else { None };");
                first_number = FIRST_OR_NEXT;
            }
            open_counted_loop(code, "cases.unwrap_or(NO_LIMIT)");
        }
        Framing::Any | Framing::Eof | Framing::Zeros => {
            code.define_or("case", "for case in 1_u64.. {", "loop {")
        }
    }
    read(code, layout, &layout.header().concat(), first_number);
    if let Some(side) = stated_side(layout).filter(|_| is_open_ended(layout)) {
        let why = if layout.framing() == Framing::Zeros { "the closing header" } else { "no case is left" };
        code.add(format!("if {side} == 0 {{\nbreak; // {why}\n}}"));
    }
    if layout.is_square() {
        code.add("let (rows, cols) = (size, size);");
    }
}

pub fn read_footer(code: &mut Code, layout: &Layout) {
    read(code, layout, &layout.footer().concat(), NEXT);
}

/// Closes what `begin` opened.
pub fn end(code: &mut Code, layout: &Layout) {
    if layout.framing() != Framing::One {
        code.add("}");
    }
}

/// Whether only a missing map can show that the cases have ended.
pub fn ends_with_missing_map(layout: &Layout) -> bool {
    is_open_ended(layout) && stated_side(layout).is_none()
}

/// Whether only the end of the input follows the map, so that a blank line need not end it.
pub fn is_map_last(layout: &Layout) -> bool {
    layout.framing() == Framing::One && layout.footer().is_empty()
}

/// What holds a case's limit: a variable, or one of the constants of `define_limit`.
pub fn limit(layout: &Layout) -> &'static str {
    match layout.fixed_limit() {
        None => "limit",
        Some(NO_LIMIT) => "NO_LIMIT",
        Some(_) => "LIMIT",
    }
}

pub fn define_limit(code: &mut Code, layout: &Layout) {
    code.define("NO_LIMIT", "const NO_LIMIT: i64 = 1 << 62;");
    if let Some(limit) = layout.fixed_limit() {
        code.define("LIMIT", format!("const LIMIT: i64 = {limit};"));
    }
}

/// `row, col` of an end that is given by numbers or by a corner, from 0. A corner needs `rows` and `cols`.
pub fn row_and_col(format: &Format, end: End) -> Option<String> {
    match format.place(end) {
        Place::Coordinates => {
            let less_base = if format.layout().base() == 1 { " - 1" } else { "" };
            Some(coordinates(end).map(|word| format!("{}{less_base}", variable(word))).join(", "))
        }
        // One past the limit is as far off the map as any, and fits every `usize`.
        Place::Fixed(cell) => Some(format!("{}, {}", cell.row.min(MAX_SIDE), cell.col.min(MAX_SIDE))),
        Place::Corner if end == End::Start => Some("0, 0".into()),
        Place::Corner => Some("rows - 1, cols - 1".into()),
        _ => None,
    }
}

/// The variable for `end`.
pub fn name(end: End) -> &'static str {
    if end == End::Start { "start" } else { "goal" }
}

fn open_counted_loop(code: &mut Code, count: &str) {
    code.define_or("case", format!("for case in 1..={count} {{"), format!("for _ in 0..{count} {{"));
}

fn is_open_ended(layout: &Layout) -> bool {
    !matches!(layout.framing(), Framing::One | Framing::Count)
}

/// A variable of the header that is 0 in no case.
fn stated_side(layout: &Layout) -> Option<&'static str> {
    let is_stated = |&word: &Word| layout.header().concat().contains(&Token::Number(word));
    [Word::Size, Word::Rows, Word::Cols, Word::Layers].into_iter().find(is_stated).map(variable)
}

/// Reads `tokens`, with a line for each number, each place and each run of words.
fn read(code: &mut Code, layout: &Layout, tokens: &[Token], first_number: &str) {
    let numbers = std::iter::once(first_number).chain(std::iter::repeat(NEXT));
    for (group, number) in tokens.chunk_by(belong_together).zip(numbers) {
        match *group {
            [Token::Number(Word::Ignored)] => code.add(format!("{number}; // of no use here")),
            [Token::Number(word)] => {
                let name = variable(word);
                let rest = match word {
                    Word::Limit if layout.limit_of(1) == 0 => " - 1; // the cost must be less than T",
                    Word::Limit | Word::Breaks => ";",
                    _ => " as usize;",
                };
                let skipped = format!("{number}; // {name}, of no use here");
                code.define_or(name, format!("let {name} = {number}{rest}"), skipped);
            }
            [Token::Number(one), Token::Number(other)] => {
                let (one, other) = (variable(one), variable(other));
                let both = format!("let ({one}, {other}) = ({number} as usize, {NEXT} as usize);");
                code.define_or(one, both, format!("let _ = ({number}, {NEXT}); // {one} and {other}"));
            }
            _ => {
                let words: Vec<&str> = group.iter().filter_map(literal).collect();
                code.add(format!("words::skip(&mut input, {});", string_literal(&words.join(" "))));
            }
        }
    }
}

fn literal(token: &Token) -> Option<&str> {
    if let Token::Literal(word) = token { Some(word) } else { None }
}

fn belong_together(one: &Token, next: &Token) -> bool {
    match (one, next) {
        (Token::Number(one), Token::Number(next)) => [End::Start, End::Goal]
            .map(coordinates)
            .iter()
            .any(|place| place.contains(one) && place.contains(next)),
        _ => literal(one).and(literal(next)).is_some(),
    }
}

fn variable(word: Word) -> &'static str {
    match word {
        Word::StartRow => "start_row",
        Word::StartCol => "start_col",
        Word::GoalRow => "goal_row",
        Word::GoalCol => "goal_col",
        _ => word.name(),
    }
}
