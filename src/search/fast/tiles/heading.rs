//! A choice of two free moves, and the order of cells that it brings.
//!
//! A cell's *potential* is its row and its column, each counted along the free move. A free move adds one to
//! both the distance and the potential, and any other adds one and takes one. So the *priority*, distance
//! minus potential, never falls along a route, and cells may be settled in order of their priorities as in
//! Dijkstra's search. That holds for all four headings, wherever the goal lies.

use crate::map::cell::{Cell, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    /// Or else up.
    pub is_down: bool,
    /// Or else left.
    pub is_right: bool,
}

impl Heading {
    pub const ALL: [Heading; 4] = [
        Heading { is_down: true, is_right: true },
        Heading { is_down: false, is_right: true },
        Heading { is_down: true, is_right: false },
        Heading { is_down: false, is_right: false },
    ];

    #[inline(always)]
    pub fn between(from: Cell, to: Cell) -> Heading {
        Heading { is_down: from.row <= to.row, is_right: from.col <= to.col }
    }

    /// This heading with the vertical move, the horizontal one, both or neither reversed.
    #[inline(always)]
    pub fn turned(self, vertically: bool, horizontally: bool) -> Heading {
        Heading { is_down: self.is_down != vertically, is_right: self.is_right != horizontally }
    }

    /// The vertical one first.
    #[inline(always)]
    pub fn free_moves(self) -> [Move; 2] {
        [
            if self.is_down { Move::Down } else { Move::Up },
            if self.is_right { Move::Right } else { Move::Left },
        ]
    }

    #[inline(always)]
    pub fn potential(self, cell: Cell) -> i64 {
        let along = |index: usize, is_forward: bool| if is_forward { index as i64 } else { -(index as i64) };
        along(cell.row, self.is_down) + along(cell.col, self.is_right)
    }

    /// The cells of a tile whose distance has bit 1 set, if they have this priority. It is the same in every
    /// tile, since 8 is a multiple of 4.
    #[inline(always)]
    pub fn labels(self, priority: i64) -> u64 {
        let column = |priority: i64| match (self.is_down, priority.rem_euclid(4)) {
            (true, phase) => 0xcc_u8.rotate_right(phase as u32),
            (false, phase) => 0x66_u8.rotate_left(phase as u32),
        };
        let four = [0, 1, 2, 3].map(|col| column(priority + self.potential(Cell::new(0, col))));
        u64::from(u32::from_le_bytes(four)) * (1 << 32 | 1)
    }
}

/// Evaluates `$body` with `$fixed` as a constant equal to `$heading`, so that its moves fold into shifts.
macro_rules! with_heading {
    ($heading:expr, |$fixed:ident| $body:expr) => {
        with_heading!($heading, $fixed, $body; (true, true), (true, false), (false, true), (false, false))
    };
    ($heading:expr, $fixed:ident, $body:expr; $(($down:literal, $right:literal)),*) => {
        match ($heading.is_down, $heading.is_right) {
            $(($down, $right) => {
                let $fixed =
                    $crate::search::fast::tiles::heading::Heading { is_down: $down, is_right: $right };
                $body
            })*
        }
    };
}

pub(super) use with_heading;
