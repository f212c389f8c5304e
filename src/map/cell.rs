//! Places on a map, and the moves between them.

/// A place on the map, counted from 0. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// 0 on a flat map.
    pub layer: usize,
    /// Counted downwards.
    pub row: usize,
    /// Counted to the right.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col` of the first layer.
    pub const fn new(row: usize, col: usize) -> Cell {
        Cell { layer: 0, row, col }
    }

    /// Where a move lands. One that goes off the top or the left gives a cell that is on no map.
    #[inline]
    #[must_use]
    pub fn step(self, towards: Move) -> Cell {
        let (layers, rows, cols) = towards.leap();
        Cell {
            layer: self.layer.wrapping_add_signed(layers),
            row: self.row.wrapping_add_signed(rows),
            col: self.col.wrapping_add_signed(cols),
        }
    }

    /// The steps to `other` on a map without walls, by moves along one axis at a time.
    #[inline]
    pub fn manhattan(self, other: Cell) -> usize {
        let flat = self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col));
        flat.saturating_add(self.layer.abs_diff(other.layer))
    }
}

/// One step. For the first four, `as u8` gives the letter that answers print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Move {
    Down = b'D',
    Right = b'R',
    Up = b'U',
    Left = b'L',

    DownRight = 0,
    UpRight,
    UpLeft,
    DownLeft,

    DownDownRight,
    DownRightRight,
    UpRightRight,
    UpUpRight,
    UpUpLeft,
    UpLeftLeft,
    DownLeftLeft,
    DownDownLeft,

    NextLayer,
    PreviousLayer,

    /// From one portal to another. Only its [`Route`](crate::Route) knows where it lands.
    Jump,
}

impl Move {
    /// The move that `D`, `R`, `U` or `L` stands for.
    pub(crate) fn from_letter(letter: u8) -> Option<Move> {
        DEFAULT_ORDER.into_iter().find(|&towards| towards as u8 == letter)
    }

    /// What it adds to the layer, the row and the column.
    #[inline]
    pub const fn leap(self) -> (isize, isize, isize) {
        match self {
            Move::Down => (0, 1, 0),
            Move::Right => (0, 0, 1),
            Move::Up => (0, -1, 0),
            Move::Left => (0, 0, -1),
            Move::DownRight => (0, 1, 1),
            Move::UpRight => (0, -1, 1),
            Move::UpLeft => (0, -1, -1),
            Move::DownLeft => (0, 1, -1),
            Move::DownDownRight => (0, 2, 1),
            Move::DownRightRight => (0, 1, 2),
            Move::UpRightRight => (0, -1, 2),
            Move::UpUpRight => (0, -2, 1),
            Move::UpUpLeft => (0, -2, -1),
            Move::UpLeftLeft => (0, -1, -2),
            Move::DownLeftLeft => (0, 1, -2),
            Move::DownDownLeft => (0, 2, -1),
            Move::NextLayer => (1, 0, 0),
            Move::PreviousLayer => (-1, 0, 0),
            Move::Jump => (0, 0, 0),
        }
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn reverse(self) -> Move {
        match self {
            Move::Down => Move::Up,
            Move::Right => Move::Left,
            Move::Up => Move::Down,
            Move::Left => Move::Right,
            Move::DownRight => Move::UpLeft,
            Move::UpRight => Move::DownLeft,
            Move::UpLeft => Move::DownRight,
            Move::DownLeft => Move::UpRight,
            Move::DownDownRight => Move::UpUpLeft,
            Move::DownRightRight => Move::UpLeftLeft,
            Move::UpRightRight => Move::DownLeftLeft,
            Move::UpUpRight => Move::DownDownLeft,
            Move::UpUpLeft => Move::DownDownRight,
            Move::UpLeftLeft => Move::DownRightRight,
            Move::DownLeftLeft => Move::UpRightRight,
            Move::DownDownLeft => Move::UpUpRight,
            Move::NextLayer => Move::PreviousLayer,
            Move::PreviousLayer => Move::NextLayer,
            Move::Jump => Move::Jump,
        }
    }
}

/// The four moves in order of preference. Of all shortest routes, the solver returns the first in this order.
pub type Order = [Move; 4];

/// Down, right, up, left.
pub const DEFAULT_ORDER: Order = [Move::Down, Move::Right, Move::Up, Move::Left];

/// How the walker moves within a layer. Only the cell that a move lands on matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Along a row or a column.
    #[default]
    Four,
    /// Diagonally too.
    Eight,
    /// As a knight in chess.
    Knight,
}

impl Moves {
    /// Every move of this kind.
    pub const fn list(self) -> &'static [Move] {
        use self::Move::*;
        match self {
            Moves::Four => &DEFAULT_ORDER,
            Moves::Eight => &[Down, Right, Up, Left, DownRight, UpRight, UpLeft, DownLeft],
            Moves::Knight => &[
                DownDownRight,
                DownRightRight,
                UpRightRight,
                UpUpRight,
                UpUpLeft,
                UpLeftLeft,
                DownLeftLeft,
                DownDownLeft,
            ],
        }
    }
}
