//! Finds a flag that would fix a fault. A flag is suggested only if the whole input can be read with it, so
//! the meaning of a symbol is guessed only when no other symbol is unknown.

use crate::map::legend::Legend;
use crate::problem::format::Format;
use crate::problem::layout::{Framing, Token, as_flag_value};
use crate::problem::word::Word;
use crate::read::error::BadInput;
use crate::read::fault::Fault;
use crate::read::hints::trial::{Trial, lines};
use crate::text::shell_word;

/// A flag, what it names, and the usual symbols for that. Almost any text could be made to read by calling
/// its punctuation walls, so no other symbol is offered.
const ROLES: [(&str, &str, &[&str]); 4] = [
    ("--start", "the start", &["S", "A", "@"]),
    ("--goal", "the goal", &["P", "E", "G", "T", "B", "D", "F", "X", "$"]),
    ("--open", "an open cell", &["."]),
    ("--wall", "a wall", &["#", "*", "X", "%", "W", "+", "-1"]),
];
const NO_HEADER: &str = "there seems to be no header";

struct Remedy {
    reason: String,
    flags: Vec<String>,
}

fn remedy(reason: &str, flags: &[&str]) -> Remedy {
    Remedy { reason: reason.into(), flags: flags.iter().map(|&word| word.into()).collect() }
}

pub fn hint(bad: &BadInput, text: &[u8]) -> Option<String> {
    let reads = |remedy: &Remedy| {
        bad.format.with_flags(&remedy.flags).is_ok_and(|format| Trial::run(&format, text).is_read())
    };
    // Without a digit there is no header, whatever else is wrong.
    let lacks_numbers = matches!(bad.fault, Fault::NotANumber(_)) && !text.iter().any(u8::is_ascii_digit);
    let Remedy { reason, flags } = if lacks_numbers && !bad.format.layout().header().is_empty() {
        remedy(NO_HEADER, &["--header", ""])
    } else {
        for_fault(bad, text).into_iter().chain(for_first_line(&bad.format)).find(reads)?
    };
    let words: Vec<String> = flags.iter().map(|word| shell_word(word)).collect();
    Some(format!("{reason}; if so, pass {}", words.join(" ")))
}

fn for_fault(bad: &BadInput, text: &[u8]) -> Vec<Remedy> {
    let layout = bad.format.layout();
    let header = |change: &dyn Fn(&Token) -> Option<Token>| {
        let change_line = |line: &Vec<Token>| line.iter().filter_map(change).collect();
        as_flag_value(&layout.header().iter().map(change_line).collect::<Vec<_>>())
    };
    vec![match bad.fault {
        Fault::UnknownSymbol | Fault::UnknownNumber => return for_symbol(&bad.first_cell()),
        Fault::RowLength { row: 0, cells, rows, .. } if rows == Some(cells) => {
            let swapped = header(&|token| match token {
                Token::Number(Word::Rows) => Some(Token::Number(Word::Cols)),
                Token::Number(Word::Cols) => Some(Token::Number(Word::Rows)),
                other => Some(other.clone()),
            });
            remedy("rows and columns look swapped", &["--header", &swapped])
        }
        Fault::RowLength { .. } | Fault::MixedSeparators if has_blank_floor(text, bad.format.legend()) => {
            remedy("blanks look like open cells", &["--open", " "])
        }
        Fault::NotANumber(Some(Word::Limit)) => {
            let shorter = header(&|token| (*token != Token::Number(Word::Limit)).then(|| token.clone()));
            remedy("the header seems to have no T", &["--header", &shorter])
        }
        Fault::Surplus { .. } if layout.framing() == Framing::One => {
            remedy("there seem to be several cases", &["--framing", "eof"])
        }
        Fault::MissingMark(_) if !layout.states_height() => {
            remedy("the blank lines seem to lie inside one map", &["--framing", "one"])
        }
        Fault::OutOfRange(Some(Word::StartRow | Word::StartCol | Word::GoalRow | Word::GoalCol), _)
        | Fault::EndOffMap(_) => {
            let base = (1 - layout.base()).to_string();
            remedy(&format!("rows and columns seem to count from {base}"), &["--base", &base])
        }
        _ => return Vec::new(),
    }]
}

fn for_symbol(symbol: &str) -> Vec<Remedy> {
    let roles =
        ROLES.into_iter().filter(|role| role.2.iter().any(|usual| usual.eq_ignore_ascii_case(symbol)));
    roles.map(|(flag, name, _)| remedy(&format!("'{symbol}' looks like {name}"), &[flag, symbol])).collect()
}

/// A first line that is taken for the wrong thing can lead to any fault.
fn for_first_line(format: &Format) -> Vec<Remedy> {
    const MATRIX: &str = "this looks like a 0/1 matrix";
    let mut remedies = vec![
        remedy("the first line looks like the number of cases", &["--framing", "count"]),
        remedy(NO_HEADER, &["--header", ""]),
    ];
    // The user's own symbols and header would override those of the preset.
    let usual = Format::default();
    if format.legend() == usual.legend() {
        if format.layout().header() == usual.layout().header() {
            remedies.push(remedy(MATRIX, &["--format", "matrix"]));
        }
        remedies.push(remedy(MATRIX, &["--format", "matrix", "--header", ""]));
    }
    remedies
}

/// Whether some cells touch and others have blanks between them, which are then not separators.
fn has_blank_floor(text: &[u8], legend: &Legend) -> bool {
    let mut pairs =
        lines(text).flat_map(|line| line.trim_ascii().windows(2)).filter(|pair| legend.has(pair[0]));
    pairs.clone().any(|pair| legend.has(pair[1])) && pairs.any(|pair| pair[1] == b' ')
}
