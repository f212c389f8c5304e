//! The symbols of a map as text, and what each stands for.

use crate::map::square::{Mark, Square};
use std::fmt;

/// How a cell is written: one ASCII character, or a minus and a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    has_minus: bool,
    byte: u8,
}

impl Symbol {
    pub(crate) const fn plain(byte: u8) -> Symbol {
        Symbol { has_minus: false, byte }
    }

    pub(crate) const fn negative(digit: u8) -> Symbol {
        Symbol { has_minus: true, byte: digit }
    }

    /// Its one character, unless it has two.
    pub fn as_byte(self) -> Option<u8> {
        (!self.has_minus).then_some(self.byte)
    }

    pub(crate) fn last_byte(self) -> u8 {
        self.byte
    }

    fn index(self) -> usize {
        usize::from(self.has_minus) << 8 | usize::from(self.byte)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", if self.has_minus { "-" } else { "" }, char::from(self.byte))
    }
}

/// One end of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// Where it begins.
    Start,
    /// Where it ends.
    Goal,
}

/// What a symbol stands for. No two symbols of a format have the same meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Meaning {
    square: Square,
    end: Option<End>,
    /// How many other symbols for the same square the format lists before this one.
    synonym: u8,
}

impl From<Square> for Meaning {
    /// The first symbol for `square`.
    fn from(square: Square) -> Meaning {
        Meaning::new(square, None)
    }
}

impl Meaning {
    pub(crate) const fn new(square: Square, end: Option<End>) -> Meaning {
        Meaning { square, end, synonym: 0 }
    }

    /// What the grid holds there.
    pub fn square(self) -> Square {
        self.square
    }

    /// Whether it shows the case's one start or one goal, and so appears once in each map.
    pub fn end(self) -> Option<End> {
        self.end
    }

    #[inline]
    pub(crate) fn has(self, mark: Mark) -> bool {
        self.square.has(mark) || mark == Mark::Synonym(self.synonym)
    }

    pub(crate) fn marks(self) -> impl Iterator<Item = Mark> {
        self.square.marks().chain((self.synonym > 0).then_some(Mark::Synonym(self.synonym)))
    }

    /// This meaning with `mark` added.
    #[inline]
    pub(crate) fn with(self, mark: Mark) -> Meaning {
        match mark {
            Mark::Synonym(synonym) => Meaning { synonym, ..self },
            _ => Meaning { square: self.square.with(mark), ..self },
        }
    }
}

/// Every symbol of a format with its meaning.
#[derive(Clone, PartialEq, Eq)]
pub struct Legend {
    entries: Vec<(Symbol, Meaning)>,
    by_index: Box<[Option<Meaning>; 512]>,
    /// Whether a grid that is read with this legend remembers which symbol each cell had.
    pub(crate) keeps_synonyms: bool,
}

impl Legend {
    pub(crate) fn new(mut entries: Vec<(Symbol, Meaning)>) -> Legend {
        for index in 0..entries.len() {
            while entries[..index].iter().any(|earlier| earlier.1 == entries[index].1) {
                entries[index].1.synonym += 1;
            }
        }
        let mut by_index = Box::new([None; 512]);
        for &(symbol, meaning) in &entries {
            by_index[symbol.index()] = Some(meaning);
            if symbol.byte.is_ascii_alphabetic() {
                let other_case = Symbol::plain(symbol.byte ^ (b'a' ^ b'A'));
                by_index[other_case.index()].get_or_insert(meaning);
            }
        }
        Legend { entries, by_index, keeps_synonyms: false }
    }

    /// The open symbols, then the walls, then the rest.
    pub fn entries(&self) -> &[(Symbol, Meaning)] {
        &self.entries
    }

    /// A letter also stands for its other case, unless that is a symbol too.
    pub fn meaning(&self, symbol: Symbol) -> Option<Meaning> {
        self.by_index[symbol.index()]
    }

    /// Whether `byte` alone is a symbol.
    #[inline]
    pub(crate) fn has(&self, byte: u8) -> bool {
        self.meaning(Symbol::plain(byte)).is_some()
    }

    /// The symbol with this meaning. For a square, that is its first symbol that shows no end.
    pub fn symbol_of(&self, meaning: impl Into<Meaning>) -> Option<Symbol> {
        let wanted = meaning.into();
        self.entries.iter().find(|entry| entry.1 == wanted).map(|entry| entry.0)
    }

    /// The symbol that shows `end`, and the square under it.
    pub fn symbol_of_end(&self, end: End) -> Option<(Symbol, Square)> {
        self.entries.iter().find(|entry| entry.1.end == Some(end)).map(|entry| (entry.0, entry.1.square))
    }

    /// The marks that its symbols can make, once each.
    pub(crate) fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        for mark in self.entries.iter().flat_map(|entry| entry.1.marks()) {
            if !marks.contains(&mark) && (self.keeps_synonyms || !matches!(mark, Mark::Synonym(_))) {
                marks.push(mark);
            }
        }
        marks
    }
}

impl fmt::Debug for Legend {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_map().entries(self.entries.iter().map(|entry| (entry.0.to_string(), entry.1))).finish()
    }
}
