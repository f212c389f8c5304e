//! Words the core's errors as a user would.

use crate::core::read::map::OVERRUN;
use crate::core::read::scanner::is_blank;
use crate::flags::words::word_name;
use crate::text::{counted, quote};
use crate::{BadInput, Error, Fault, MAX_CELLS, MAX_SIDE, Word};
use std::fmt;

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input(bad) => bad.fmt(out),
            Error::Io(error) => error.fmt(out),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Error {
        Error::Io(error)
    }
}

impl fmt::Display for BadInput {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.excerpt.contains(&0) {
            return write!(
                out,
                "line {}: the input holds NUL bytes, so it is UTF-16 or not text at all\n\
                 hint: save it as UTF-8; Windows PowerShell's > writes UTF-16, so use \
                 | Out-File -Encoding ascii FILE",
                self.line
            );
        }
        if self.fault != Fault::Empty {
            if self.case > 0 {
                write!(out, "case {}, ", self.case)?;
            }
            write!(out, "line {}", self.line)?;
            if self.column > 0 {
                write!(out, ", column {}", self.column)?;
            }
            write!(out, ": ")?;
        }
        write!(out, "{}", self.cause())?;
        self.hint().map_or(Ok(()), |hint| write!(out, "\nhint: {hint}"))
    }
}

fn meaning(word: Option<Word>) -> &'static str {
    match word {
        None => "the number of cases",
        Some(Word::Limit) => "T",
        Some(Word::Ignored) => "the ignored field",
        Some(word) => word_name(word),
    }
}

impl BadInput {
    fn cause(&self) -> String {
        let (format, case) = (&self.format, self.case);
        match self.fault {
            Fault::Empty => "the input is empty".into(),
            Fault::MissingNumber(word) => {
                format!("the input ends inside case {case}, before {}", meaning(word))
            }
            Fault::NotANumber(word) => {
                let token = self.excerpt.split(|&byte| is_blank(byte)).next().unwrap_or_default();
                format!("{} is not a number: found {}", meaning(word), quote(token))
            }
            Fault::OutOfRange(None, count) => format!("the number of cases is {count}"),
            Fault::OutOfRange(Some(side @ (Word::Rows | Word::Cols | Word::Size)), value) => {
                format!("{} must be at least 1, but is {value}", word_name(side))
            }
            Fault::OutOfRange(word, value) => format!(
                "{} is {value}, which is off the map; rows and columns count from {}",
                meaning(word),
                format.base
            ),
            Fault::TooLarge => {
                format!("the map is past the size limit of {MAX_CELLS} cells and {MAX_SIDE} a side")
            }
            Fault::LineGoesOn => {
                format!("found {} after the line's last number", quote(&self.excerpt))
            }
            Fault::UnknownSymbol => {
                let symbols: Vec<_> = format.symbols().map(symbol_name).collect();
                let found: String = String::from_utf8_lossy(&self.excerpt).chars().take(1).collect();
                format!("found {}, expected one of {}", quote(found), symbols.join(" "))
            }
            Fault::RowLength { row, cells, cols, .. } => {
                let cells =
                    if cells > cols + OVERRUN { "far too many cells".into() } else { counted(cells, "cell") };
                let is_stated = format.has(Word::Cols) || format.has(Word::Size);
                let source = if is_stated { "the header says" } else { "the first row has" };
                format!("map row {} has {cells} where {source} {cols}", row + 1)
            }
            Fault::MissingRows(rows) => {
                format!("the input ends inside case {case}, after {} of its map", counted(rows, "row"))
            }
            Fault::SecondMark(symbol, first) => format!(
                "a second {}; the first is at row {}, column {} of the map",
                char::from(symbol),
                first.row + 1,
                first.col + 1
            ),
            Fault::MissingMark(symbol) => format!("the map has no {}", char::from(symbol)),
            Fault::MissingCases(announced, found) => {
                format!("{} announced, {found} found", counted(announced, "case"))
            }
            Fault::Surplus { cases, announced } => match (cases, announced) {
                (_, true) => format!("data after the {} announced", counted(cases, "case")),
                (0, false) => "found data, but no case".into(),
                (_, false) => format!("data after the last case, which is case {cases}"),
            },
            Fault::Endless => "a number, a title or a run of blanks goes on far too long".into(),
        }
    }
}

fn symbol_name(byte: u8) -> String {
    if byte == b' ' { "(space)".into() } else { char::from(byte).into() }
}
