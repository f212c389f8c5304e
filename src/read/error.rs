//! The errors of reading a batch, and their messages.

use crate::map::grid::MAX_SIDE;
use crate::map::legend::{End, Symbol};
use crate::problem::format::Format;
use crate::problem::layout::Token;
use crate::problem::word::Word;
use crate::read::blanks::is_blank;
use crate::read::fault::Fault;
use crate::read::row::OVERRUN;
use crate::text::{counted, quote};
use std::{fmt, io};

/// Why a batch stopped early.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input does not follow the format.
    Input(Box<BadInput>),
    /// Reading or writing failed.
    Io(io::Error),
}

/// A fault in the input, and its place. [`hints`](crate::hints) looks for a flag that would read the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadInput {
    pub(super) case: u64,
    pub(super) line: u64,
    pub(super) column: u64,
    /// The first few bytes from that place to the end of its line.
    pub(super) excerpt: Vec<u8>,
    pub(super) fault: Fault,
    pub(super) format: Format,
}

impl BadInput {
    /// Counted from 1. `None` outside any case.
    pub fn case(&self) -> Option<u64> {
        (self.case > 0).then_some(self.case)
    }

    /// Counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Counted from 1. `None` where the whole line is at fault.
    pub fn column(&self) -> Option<u64> {
        (self.column > 0).then_some(self.column)
    }

    /// What is wrong.
    pub fn fault(&self) -> Fault {
        self.fault
    }
}

impl std::error::Error for BadInput {}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input(bad) => bad.fmt(out),
            Error::Io(error) => error.fmt(out),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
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
        out.write_str(&self.cause())
    }
}

fn meaning(word: Option<Word>) -> &'static str {
    match word {
        None => "the number of cases",
        Some(Word::Limit) => "the step limit T",
        Some(Word::Ignored) => "the ignored field",
        Some(word) => word.name(),
    }
}

impl BadInput {
    fn first_word(&self) -> &[u8] {
        self.excerpt.split(|&byte| is_blank(byte)).next().unwrap_or_default()
    }

    fn found(&self, text: &[u8]) -> String {
        if self.excerpt.is_empty() { "nothing more".into() } else { quote(text) }
    }

    /// The number that the excerpt begins with, or else its first character.
    pub(super) fn first_cell(&self) -> String {
        let text = String::from_utf8_lossy(&self.excerpt);
        if self.fault != Fault::UnknownNumber {
            return text.chars().take(1).collect();
        }
        let word = text.split(|next: char| !next.is_ascii_alphanumeric() && !"+-.,".contains(next)).next();
        // A comma is the decimal point only if nothing else is.
        let mut parts = word.unwrap_or_default().split(',');
        match (parts.next().unwrap_or_default(), parts.next()) {
            (whole, Some(fraction)) if whole.len() == 1 => format!("{whole},{fraction}"),
            (number, _) => number.into(),
        }
    }

    fn cause(&self) -> String {
        let (format, case) = (&self.format, self.case);
        match self.fault {
            Fault::Empty => "the input is empty".into(),
            Fault::MissingNumber(word) => {
                format!("the input ends inside case {case}, before {}", meaning(word))
            }
            Fault::NotANumber(word) => {
                format!("{} is not a number: found {}", meaning(word), quote(self.first_word()))
            }
            Fault::OutOfRange(None, count) => format!("the number of cases is {count}"),
            Fault::OutOfRange(Some(side), value) if side.is_side() => {
                format!("{} must be at least 1, but is {value}", side.name())
            }
            Fault::OutOfRange(Some(Word::Breaks), value) => {
                format!("breaks must be at least 0, but is {value}")
            }
            Fault::MissingLiteral(place) => {
                let layout = format.layout();
                let token = layout.header().iter().chain(layout.footer()).flatten().nth(place);
                let Some(Token::Literal(word)) = token else { unreachable!("only a literal can be missing") };
                format!("expected the word {}, found {}", quote(word), self.found(self.first_word()))
            }
            Fault::EndOffMap(end) => format!(
                "the cell of {} is off the map; rows and columns count from {}",
                if end == End::Start { "--from" } else { "--to" },
                format.layout().base()
            ),
            Fault::OutOfRange(word, value) => format!(
                "{} is {value}, which is off the map; rows and columns count from {}",
                meaning(word),
                format.layout().base()
            ),
            Fault::TooLarge(cells) => {
                let rules = format.rules();
                let has_states = rules.keys() > 0 || rules.has_turns() || rules.breaks().is_some();
                let note = if has_states { "; keys, turns and breaks lower the limit" } else { "" };
                format!("the map is past the size limit of {cells} cells and {MAX_SIDE} a side{note}")
            }
            Fault::LineGoesOn => {
                format!("found {} after the line's last number", quote(&self.excerpt))
            }
            Fault::UnknownSymbol if format.legend().has(b' ') && self.first_word().is_empty() => format!(
                "found {}; where a space is a cell, the cells must have nothing between them",
                quote(self.first_cell())
            ),
            Fault::UnknownSymbol | Fault::UnknownNumber => {
                let symbols: Vec<_> =
                    format.legend().entries().iter().map(|entry| symbol_name(entry.0)).collect();
                format!("found {}, expected one of {}", quote(self.first_cell()), symbols.join(" "))
            }
            Fault::RowLength { row, cells, cols, .. } => {
                let cells =
                    if cells > cols + OVERRUN { "far too many cells".into() } else { counted(cells, "cell") };
                let is_stated = format.layout().states_width();
                let source = if is_stated { "the header says" } else { "the first row has" };
                format!("map row {} has {cells} where {source} {cols}", row + 1)
            }
            Fault::MissingRows(rows) => {
                format!("the input ends inside case {case}, after {} of its map", counted(rows, "row"))
            }
            Fault::ShortList(rows, expected) => {
                format!("the list closes after {}, but the map needs {expected}", counted(rows, "row"))
            }
            Fault::LongList(rows) => format!("the list goes on after the map's {}", counted(rows, "row")),
            Fault::Unclosed(closer) => format!("the source code lacks a closing {closer}"),
            Fault::UnknownCode => format!(
                "found {} in source code; only nested lists of cells, or a list with a string for each row, \
                 can be read",
                self.found(&self.excerpt)
            ),
            Fault::DeclaredSize(declared, found) => {
                format!("the array is declared with a length of {declared}, but its list has {found}")
            }
            Fault::NoFooter => format!(
                "found {} after the map; delete it, or say with --footer what its numbers mean",
                quote(&self.excerpt)
            ),
            Fault::UnclearRows => {
                "it is unclear where the rows end; write a list of rows, each as a list or a string".into()
            }
            Fault::EmptyCell if self.column == 1 => {
                "this row or the first one begins with an empty cell; fill it with a symbol".into()
            }
            Fault::EmptyCell => "a cell is empty; fill each empty cell with a symbol".into(),
            Fault::MixedSeparators => {
                "the cells of this row are separated in different ways, so their number is unclear".into()
            }
            Fault::UnclearEmptyLine => {
                "an empty line could be a row of blanks; put a blank on it if it is, or else delete it".into()
            }
            Fault::OneMapOrTwo => {
                "an empty line could end this map or lie inside it; pass --framing one if the input is one map, \
                 or --framing eof if it is several"
                    .into()
            }
            Fault::SecondMark(symbol, first) => format!(
                "a second {symbol}; the first is at row {}, column {} of {}",
                first.row + 1,
                first.col + 1,
                if format.layout().is_layered() {
                    format!("layer {}", first.layer + 1)
                } else {
                    "the map".into()
                }
            ),
            Fault::MissingMark(symbol) => format!("the map has no {symbol}"),
            Fault::MissingCases(announced, found) => {
                format!("{} announced, {found} found", counted(announced, "case"))
            }
            Fault::Surplus { cases, announced } => match (cases, announced) {
                (_, true) => format!("data after the {} announced", counted(cases, "case")),
                (0, false) => "expected a case, but found no header that begins one".into(),
                (_, false) => format!("data after the last case, which is case {cases}"),
            },
            Fault::Endless => "a number, a title, a comment or a run of blanks goes on far too long".into(),
        }
    }
}

fn symbol_name(symbol: Symbol) -> String {
    if symbol.as_byte() == Some(b' ') { "(space)".into() } else { symbol.to_string() }
}
