//! Guesses at what the user meant, where a fault in the input has a likely cause.

use crate::map::square::Square;
use crate::problem::layout::{Token, as_flag_value};
use crate::problem::word::Word;
use crate::read::blanks::is_blank;
use crate::read::error::BadInput;
use crate::read::fault::Fault;
use crate::text::shell_word;

pub fn hint(bad: &BadInput) -> Option<String> {
    let (layout, legend) = (bad.format.layout(), bad.format.legend());
    let is_binary = |&byte: &u8| is_blank(byte) || b"01".contains(&byte);
    let looks_binary = !bad.excerpt.is_empty() && bad.excerpt.iter().all(is_binary);
    let is_bad_side = matches!(bad.fault, Fault::OutOfRange(Some(word), _) if word.is_side());
    let is_zero_count = matches!(bad.fault, Fault::Surplus { cases: 0, announced: true })
        || (is_bad_side && matches!(bad.fault, Fault::OutOfRange(_, 0)));
    let row_too_many = || format!("perhaps this line is a row too many in case {}", bad.case - 1);
    Some(match bad.fault {
        Fault::LineGoesOn
        | Fault::UnknownSymbol
        | Fault::OutOfRange(_, 0)
        | Fault::Surplus { cases: 0, .. }
            if (looks_binary || bad.excerpt.is_empty() && is_zero_count)
                && !legend.has(b'0')
                && bad.case <= 1 =>
        {
            "if this is a 0/1 matrix, pass --format matrix (and --header '' if no size comes first)".into()
        }
        fault
            if (is_bad_side || fault == Fault::LineGoesOn)
                && legend.has(b'0')
                && (looks_binary || bad.excerpt.is_empty()) =>
        {
            if bad.case <= 1 {
                "if the file has no header, pass --header ''".into()
            } else {
                row_too_many()
            }
        }
        Fault::UnknownSymbol => return symbol_hint(bad),
        Fault::RowLength { row: 0, cells, rows, .. } if Some(cells) == rows && layout.states_width() => {
            let swap = |token: &Token| match token {
                Token::Number(Word::Rows) => Token::Number(Word::Cols),
                Token::Number(Word::Cols) => Token::Number(Word::Rows),
                other => other.clone(),
            };
            let swapped: Vec<Vec<Token>> =
                layout.header().iter().map(|line| line.iter().map(swap).collect()).collect();
            format!(
                "rows and columns look swapped; if so, pass --header {}",
                shell_word(&as_flag_value(&swapped))
            )
        }
        Fault::NotANumber(Some(_)) | Fault::LineGoesOn if bad.case == 1 => format!(
            "the header is read as '{}'; --header changes that, and `rescue formats` lists presets",
            as_flag_value(layout.header())
        ),
        Fault::NotANumber(_) if bad.case > 1 && bad.excerpt.first().is_some_and(|&byte| legend.has(byte)) => {
            row_too_many()
        }
        Fault::OutOfRange(Some(Word::StartRow | Word::StartCol | Word::GoalRow | Word::GoalCol), value)
            if (layout.base() == 0 && value > 0) || value == 0 =>
        {
            format!("if they count from {0} here, pass --base {0}", 1 - layout.base())
        }
        _ => return None,
    })
}

fn symbol_hint(bad: &BadInput) -> Option<String> {
    let byte = bad.excerpt.first().copied().filter(u8::is_ascii_graphic)?;
    let walls = bad.format.legend().entries().iter().filter(|entry| entry.1.square() == Square::Wall);
    let (symbol, walls) = (char::from(byte), walls.map(|entry| entry.0.to_string()).collect::<String>());
    let is_numbers = bad.column == 1 && byte.is_ascii_digit() && bad.excerpt.contains(&b' ');
    Some(match byte {
        _ if is_numbers && bad.format.layout().header().is_empty() => {
            "if this line is a size, pass --header 'rows cols'".into()
        }
        _ if is_numbers => "if this line is the next header, the map above lacks a row".into(),
        _ if byte.is_ascii_alphabetic() => {
            format!("if '{symbol}' is a symbol here, name it with --start, --goal, --open or --wall")
        }
        _ => format!(
            "if '{symbol}' is a wall here, pass --wall {} (or {} for both)",
            shell_word(&symbol.to_string()),
            shell_word(&format!("{walls}{symbol}"))
        ),
    })
}
