//! Words the core's errors as a user would, with a hint where a likely cause shows.

use crate::core::read::map::OVERRUN;
use crate::core::read::scanner::is_blank;
use crate::flags::words::{layout_text, word_name};
use crate::text::{counted, quote, shell_word};
use crate::{BadInput, Error, Fault, Format, MAX_CELLS, MAX_SIDE, Word};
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

    /// Whether a 0 was taken for a size or for the number of cases.
    fn is_zero_count(&self) -> bool {
        matches!(
            self.fault,
            Fault::OutOfRange(Some(Word::Rows | Word::Cols | Word::Size), 0)
                | Fault::Surplus { cases: 0, announced: true }
        )
    }

    fn hint(&self) -> Option<String> {
        let format = &self.format;
        let zero_is_symbol = format.symbols().any(|byte| byte == b'0');
        let is_binary = |&byte: &u8| is_blank(byte) || b"01".contains(&byte);
        let looks_binary = !self.excerpt.is_empty() && self.excerpt.iter().all(is_binary);
        let header = layout_text(&format.header);
        Some(match self.fault {
            Fault::LineGoesOn
            | Fault::UnknownSymbol
            | Fault::OutOfRange(_, 0)
            | Fault::Surplus { cases: 0, .. }
                if (looks_binary || self.excerpt.is_empty() && self.is_zero_count())
                    && !zero_is_symbol
                    && self.case <= 1 =>
            {
                "if this is a 0/1 matrix, pass --format matrix (and --header '' if no size comes first)"
                    .into()
            }
            Fault::OutOfRange(Some(Word::Rows | Word::Cols | Word::Size), _) | Fault::LineGoesOn
                if zero_is_symbol && (looks_binary || self.excerpt.is_empty()) =>
            {
                match self.case {
                    0 | 1 => "if the file has no header, pass --header ''".into(),
                    case => format!("perhaps this line is a row too many in case {}", case - 1),
                }
            }
            Fault::UnknownSymbol => return self.symbol_hint(),
            Fault::RowLength { row: 0, cells, rows, .. }
                if Some(cells) == rows && format.has(Word::Rows) && format.has(Word::Cols) =>
            {
                format!(
                    "rows and columns look swapped; if so, pass --header {}",
                    shell_word(&layout_text(&swap_sides(format)))
                )
            }
            Fault::NotANumber(Some(_)) | Fault::LineGoesOn if self.case == 1 => format!(
                "the header is read as '{header}'; --header changes that, and `rescue formats` lists presets"
            ),
            Fault::NotANumber(_)
                if self.case > 1 && format.symbols().any(|byte| self.excerpt.first() == Some(&byte)) =>
            {
                format!("perhaps this line is a row too many in case {}", self.case - 1)
            }
            Fault::OutOfRange(
                Some(Word::StartRow | Word::StartCol | Word::GoalRow | Word::GoalCol),
                value,
            ) if (format.base == 0 && value > 0) || value == 0 => {
                format!("if they count from {0} here, pass --base {0}", 1 - format.base)
            }
            _ => return None,
        })
    }

    fn symbol_hint(&self) -> Option<String> {
        let byte = self.excerpt.first().copied().filter(u8::is_ascii_graphic)?;
        let (symbol, walls) = (char::from(byte), String::from_utf8_lossy(&self.format.wall));
        let is_numbers = self.column == 1 && byte.is_ascii_digit() && self.excerpt.contains(&b' ');
        Some(match byte {
            _ if is_numbers && self.format.header.is_empty() => {
                "if this line is a size, pass --header 'rows cols'".into()
            }
            _ if is_numbers => "if this line is the next header, the map above lacks a row".into(),
            b'[' | b'{' | b'(' | b'"' => "take the brackets and quotes out; commas may stay".into(),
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
}

fn symbol_name(byte: u8) -> String {
    if byte == b' ' { "(space)".into() } else { char::from(byte).into() }
}

fn swap_sides(format: &Format) -> Vec<Vec<Word>> {
    let swap = |&word: &Word| match word {
        Word::Rows => Word::Cols,
        Word::Cols => Word::Rows,
        other => other,
    };
    format.header.iter().map(|line| line.iter().map(swap).collect()).collect()
}
