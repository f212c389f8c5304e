//! One spot of a picture: a cell, or on a large map a block of them.

use crate::map::cell::Move;

/// What stands on a cell. Of several in one spot, the greatest is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    Lift,
    Fire,
    Goal,
    Start,
}

impl Feature {
    pub const fn letter(self) -> char {
        match self {
            Feature::Lift => 'L',
            Feature::Fire => 'F',
            Feature::Goal => 'P',
            Feature::Start => 'S',
        }
    }
}

/// Marks a route's bad step.
pub const BAD_STEP: char = 'X';

/// What the tints of a picture's spots stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tints {
    Nothing,
    Distances,
    /// When each cell catches fire.
    FireTimes,
    Costs,
    Regions,
}

/// A route's way out of a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    pub towards: Move,
    /// The moves before this one.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// 0 between panels.
    pub cells: u32,
    pub open: u32,
    /// A number that the picture's [`Tints`] explain.
    pub tint: Option<usize>,
    pub feature: Option<Feature>,
    /// The route's last move from here.
    pub exit: Option<Exit>,
    /// Whether the route breaks a wall here.
    pub is_broken: bool,
    /// Shown before all else.
    pub letter: Option<char>,
}

impl Spot {
    pub fn is_blank(&self) -> bool {
        self.cells == 0
    }

    /// A maze is half walls, and should still show its waves when scaled down.
    pub fn is_wall(&self) -> bool {
        u64::from(self.open) * 3 < u64::from(self.cells)
    }

    /// `+` or `-`, if the route leaves for another layer.
    pub fn climb(&self) -> Option<char> {
        match self.exit?.towards {
            Move::NextLayer => Some('+'),
            Move::PreviousLayer => Some('-'),
            _ => None,
        }
    }

    /// Keeps the least of the tints that it is given.
    #[inline]
    pub fn add_tint(&mut self, tint: usize) {
        self.tint = Some(self.tint.map_or(tint, |earlier| earlier.min(tint)));
    }
}
