//! The layout of an input file.

use crate::map::query::NO_LIMIT;
use crate::problem::word::Word;
use std::fmt;

/// How a file says where its cases end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Framing {
    /// A single case.
    One,
    /// The number of cases comes first.
    Count,
    /// Cases run to the end of the input.
    Eof,
    /// Cases run to a header of zeros.
    Zeros,
    /// `Count` if the first line can only be a count, otherwise `Eof`.
    #[default]
    Any,
}

/// Where a strict file has blank lines around its layers. Readers take any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LayerGap {
    /// Nowhere.
    #[default]
    None,
    /// Between two layers.
    Between,
    /// After each layer.
    After,
}

/// One part of a header or a footer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    /// A number.
    Number(Word),
    /// This very word.
    Literal(String),
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Token::Number(word) => out.write_str(word.name()),
            Token::Literal(text) => write!(out, "={text}"),
        }
    }
}

/// The layout of an input file, and the values that the file does not state.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub(super) framing: Framing,
    pub(super) header: Vec<Vec<Token>>,
    pub(super) footer: Vec<Vec<Token>>,
    pub(super) lacks_map: bool,
    pub(super) is_spaced: bool,
    pub(super) layer_gap: LayerGap,
    pub(super) base: usize,
    pub(super) layers: usize,
    pub(super) limit: i64,
    pub(super) is_strict: bool,
}

impl Layout {
    /// Where the cases end.
    pub fn framing(&self) -> Framing {
        self.framing
    }

    /// What comes before each map, line by line.
    pub fn header(&self) -> &[Vec<Token>] {
        &self.header
    }

    /// What comes after each map, line by line.
    pub fn footer(&self) -> &[Vec<Token>] {
        &self.footer
    }

    /// Whether rows follow the header. If not, every cell is open.
    pub fn has_map(&self) -> bool {
        !self.lacks_map
    }

    /// Whether a strict file has a blank between two cells.
    pub fn is_spaced(&self) -> bool {
        self.is_spaced
    }

    /// Where a strict file has blank lines around its layers.
    pub fn layer_gap(&self) -> LayerGap {
        self.layer_gap
    }

    /// The number of the first row and column, read and printed.
    pub fn base(&self) -> usize {
        self.base
    }

    /// Whether a first line with one number is a count.
    pub fn takes_count(&self) -> bool {
        let header_looks_different = self.header.first().is_some_and(|line| line.len() > 1);
        self.framing == Framing::Count || (self.framing == Framing::Any && header_looks_different)
    }

    /// Whether the header gives the height. If not, a blank line or the end of the input ends a map.
    pub fn states_height(&self) -> bool {
        self.has(Word::Rows) || self.is_square()
    }

    /// Whether the header gives the width. If not, a map is as wide as its first row.
    pub fn states_width(&self) -> bool {
        self.has(Word::Cols) || self.is_square()
    }

    /// Whether one number gives both sides.
    pub fn is_square(&self) -> bool {
        self.has(Word::Size)
    }

    /// Whether each case states its own number of breaks.
    pub fn states_breaks(&self) -> bool {
        self.has(Word::Breaks)
    }

    /// Whether each case states its own T.
    pub fn states_limit(&self) -> bool {
        self.has(Word::Limit)
    }

    /// The limit of every case, unless each states its own.
    pub fn fixed_limit(&self) -> Option<i64> {
        (!self.states_limit()).then_some(if self.limit == NO_LIMIT {
            NO_LIMIT
        } else {
            self.limit_of(self.limit)
        })
    }

    /// The most steps that a T allows: T itself, or one less under `--strict`.
    pub fn limit_of(&self, stated: i64) -> i64 {
        stated.saturating_sub(self.is_strict.into())
    }

    /// The T that allows at most `limit` steps.
    pub fn stated_limit(&self, limit: i64) -> i64 {
        limit.saturating_add(self.is_strict.into())
    }

    /// The layers of every case, unless each states its own.
    pub fn fixed_layers(&self) -> Option<usize> {
        (!self.has(Word::Layers)).then_some(self.layers)
    }

    /// Whether a map may have several layers.
    pub fn is_layered(&self) -> bool {
        self.fixed_layers() != Some(1)
    }

    /// The numbers of the header, then of the footer.
    pub(super) fn words(&self) -> impl Iterator<Item = Word> {
        numbers(&self.header).chain(numbers(&self.footer))
    }

    pub(super) fn has(&self, word: Word) -> bool {
        self.words().any(|other| other == word)
    }

    /// Turns these words into ignored numbers.
    pub(super) fn ignore(&mut self, words: [Word; 2]) {
        for token in self.header.iter_mut().chain(&mut self.footer).flatten() {
            if matches!(token, Token::Number(word) if words.contains(word)) {
                *token = Token::Number(Word::Ignored);
            }
        }
    }
}

/// The numbers among `lines`.
pub fn numbers(lines: &[Vec<Token>]) -> impl Iterator<Item = Word> {
    lines.iter().flatten().filter_map(|token| match token {
        Token::Number(word) => Some(*word),
        Token::Literal(_) => None,
    })
}

/// `lines` as `--header` takes them.
pub fn as_flag_value(lines: &[Vec<Token>]) -> String {
    let line = |line: &Vec<Token>| line.iter().map(Token::to_string).collect::<Vec<_>>().join(" ");
    lines.iter().map(line).collect::<Vec<_>>().join("\\n")
}
