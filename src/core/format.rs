//! A judge problem's input and output, as plain data.

use super::grid::Order;

/// How a file says where its cases end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Any,
}

/// One number before or after a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// The height.
    Rows,
    /// The width.
    Cols,
    /// Both sides of a square.
    Size,
    /// The most steps allowed.
    Limit,
    /// The start's row.
    StartRow,
    /// The start's column.
    StartCol,
    /// The goal's row.
    GoalRow,
    /// The goal's column.
    GoalCol,
    /// A number that means nothing here.
    Ignored,
}

/// One part of an answer's template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Printed as it is.
    Text(String),
    /// The case's number, from 1.
    Case,
    /// The length of the route.
    Steps,
    /// The length of the route plus one.
    Cells,
    /// The route as letters.
    Moves,
    /// The route as points.
    Path,
    /// In a point, its row.
    Row,
    /// In a point, its column.
    Col,
}

/// How cases are read and answered. [`Format::from_flags`] makes one and checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    /// Where the cases end.
    pub framing: Framing,
    /// The numbers before each map, line by line.
    pub header: Vec<Vec<Word>>,
    /// The numbers after each map, line by line.
    pub footer: Vec<Vec<Word>>,
    /// The symbols of open cells; at least one.
    pub open: Vec<u8>,
    /// The symbols of walls; at least one.
    pub wall: Vec<u8>,
    /// The symbol of the start.
    pub start: Option<u8>,
    /// The symbol of the goal.
    pub goal: Option<u8>,
    /// The number of the first row and column, read and printed.
    pub base: usize,
    /// The limit of cases that state none.
    pub limit: i64,
    /// The answer when there is a route, its last newline included.
    pub found: Vec<Piece>,
    /// The answer when there is none, its last newline included.
    pub failed: Vec<Piece>,
    /// One cell of [`Piece::Path`].
    pub point: Vec<Piece>,
    /// What stands between two cells of [`Piece::Path`].
    pub join: String,
    /// The rank of the moves.
    pub order: Order,
    /// What binds tests and other programs. Solving ignores it.
    pub rules: Rules,
}

/// What a problem guarantees of its tests, and demands of their answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Only the first shortest route in the format's order is right.
    pub exact_route: bool,
    /// A blank stands between two cells.
    pub spaced: bool,
    /// The fewest rows, and the fewest columns.
    pub min_sides: [usize; 2],
    /// The most rows, and the most columns.
    pub max_sides: Option<[usize; 2]>,
    /// The most cases in a file.
    pub max_cases: Option<u64>,
    /// The least limit.
    pub min_limit: i64,
    /// The greatest limit.
    pub max_limit: i64,
    /// There is a route, though perhaps not within the limit.
    pub reachable: bool,
    /// No two routes are both shortest.
    pub unique: bool,
    /// The outermost cells are walls.
    pub walled: bool,
    /// The start and the goal differ.
    pub distinct: bool,
    /// There is no second route, however long.
    pub one_route: bool,
}

impl Format {
    /// The header's words, then the footer's.
    pub fn words(&self) -> impl Iterator<Item = Word> + '_ {
        self.header.iter().chain(&self.footer).flatten().copied()
    }

    /// Whether the header or the footer holds `word`.
    pub fn has(&self, word: Word) -> bool {
        self.words().any(|other| other == word)
    }

    /// The symbols that mark the start and the goal, where no coordinates overrule them.
    pub fn marks(&self) -> [Option<u8>; 2] {
        let start = self.start.filter(|_| !self.has(Word::StartRow));
        [start, self.goal.filter(|_| !self.has(Word::GoalRow))]
    }

    /// Every cell symbol.
    pub fn symbols(&self) -> impl Iterator<Item = u8> + '_ {
        self.open.iter().chain(&self.wall).chain(&self.start).chain(&self.goal).copied()
    }

    /// Whether a first line with one number is a count.
    pub fn takes_count(&self) -> bool {
        let header_looks_different = self.header.first().map_or(false, |line| line.len() > 1);
        self.framing == Framing::Count || (self.framing == Framing::Any && header_looks_different)
    }

    /// Whether answers show the route itself.
    pub fn prints_route(&self) -> bool {
        self.found.contains(&Piece::Moves) || self.found.contains(&Piece::Path)
    }
}
