//! Guesses at what the user meant, where a fault in the input has a likely cause.

use crate::core::read::scanner::is_blank;
use crate::flags::words::layout_text;
use crate::text::shell_word;
use crate::{BadInput, Fault, Format, Word};

impl BadInput {
    /// Whether a 0 was taken for a size or for the number of cases.
    fn is_zero_count(&self) -> bool {
        matches!(
            self.fault,
            Fault::OutOfRange(Some(Word::Rows | Word::Cols | Word::Size), 0)
                | Fault::Surplus { cases: 0, announced: true }
        )
    }

    pub(crate) fn hint(&self) -> Option<String> {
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

fn swap_sides(format: &Format) -> Vec<Vec<Word>> {
    let swap = |&word: &Word| match word {
        Word::Rows => Word::Cols,
        Word::Cols => Word::Rows,
        other => other,
    };
    format.header.iter().map(|line| line.iter().map(swap).collect()).collect()
}
