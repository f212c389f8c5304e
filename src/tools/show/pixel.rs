//! One pixel of a picture: a cell, or on a scaled map a block of cells.

use crate::map::legend::{End, Meaning};
use crate::map::square::Square;
use crate::tools::show::levels::Colour;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub cells: usize,
    pub walls: usize,
    /// The meaning of its cell. A block has one only if one of its cells has a badge.
    pub meaning: Option<Meaning>,
    /// The least distance, time or region of its cells.
    pub level: Option<usize>,
    /// An arrow for each way in which the route leaves it. Where a move has no arrow, both its ends have
    /// the count of moves so far, as in `(3)`.
    pub route: String,
    /// A letter that is the picture's own, and no symbol of the map.
    pub mark: Option<char>,
}

impl Pixel {
    /// Its share of walls, from 0 to `full`. Only a pixel without walls has 0, and only a solid one `full`.
    pub fn shade(&self, full: usize) -> usize {
        if self.walls == self.cells { full } else { (self.walls * (full - 1)).div_ceil(self.cells) }
    }

    pub fn badge(&self) -> Option<Colour> {
        match self.mark {
            Some('X') => Some([140, 16, 32]),
            Some(_) => Some([60, 60, 140]),
            None => role(self.meaning?).badge,
        }
    }

    /// Whether it holds a mark, or the one start or goal. Nothing may hide those.
    pub fn is_landmark(&self) -> bool {
        self.mark.is_some() || self.meaning.is_some_and(|meaning| meaning.end().is_some())
    }
}

/// How a kind of cell is presented.
pub struct Role {
    pub name: &'static str,
    /// For a picture whose format has no symbol for it.
    pub symbol: u8,
    /// The colour of a cell that should stand out. It is dark enough for white ink.
    pub badge: Option<Colour>,
}

pub fn role(meaning: Meaning) -> Role {
    let (name, symbol, badge) = match (meaning.end(), meaning.square()) {
        (Some(End::Start), _) | (_, Square::Start) => ("start", b'S', Some([125, 45, 150])),
        (Some(End::Goal), _) | (_, Square::Goal(_)) => ("goal", b'P', Some([20, 125, 70])),
        (_, Square::Fire) => ("fire", b'F', Some([225, 85, 0])),
        (_, Square::Lift) => ("lift", b'L', Some([40, 90, 200])),
        (_, Square::Key(kind)) => ("key", b'a' + kind, Some([175, 125, 0])),
        (_, Square::Door(kind)) => ("door", b'A' + kind, Some([115, 75, 40])),
        (_, Square::Portal(kind)) => ("portal", b'k' + kind % 10, Some([0, 125, 150])),
        (_, Square::Wall) => ("wall", b'*', None),
        (_, Square::Open(cost)) => ("open", b'0' + cost, None),
    };
    Role { name, symbol, badge }
}
