//! What a number before or after a map stands for.

/// One number before or after a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Word {
    /// The height.
    Rows,
    /// The width.
    Cols,
    /// Both sides of a square.
    Size,
    /// The number of layers.
    Layers,
    /// The most steps allowed.
    Limit,
    /// The most steps that may land on walls.
    Breaks,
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

impl Word {
    pub(crate) const ALL: [Word; 11] = [
        Word::Rows,
        Word::Cols,
        Word::Size,
        Word::Layers,
        Word::Limit,
        Word::Breaks,
        Word::StartRow,
        Word::StartCol,
        Word::GoalRow,
        Word::GoalCol,
        Word::Ignored,
    ];

    /// Its name in `--header`.
    pub fn name(self) -> &'static str {
        match self {
            Word::Rows => "rows",
            Word::Cols => "cols",
            Word::Size => "size",
            Word::Layers => "layers",
            Word::Limit => "limit",
            Word::Breaks => "breaks",
            Word::StartRow => "r1",
            Word::StartCol => "c1",
            Word::GoalRow => "r2",
            Word::GoalCol => "c2",
            Word::Ignored => "_",
        }
    }

    /// Whether it counts rows, columns or layers, and so must be at least 1.
    pub fn is_side(self) -> bool {
        matches!(self, Word::Rows | Word::Cols | Word::Size | Word::Layers)
    }
}
