//! A way across a map.

use crate::map::cell::{Cell, Move};
use std::ops::Deref;

/// A start and the moves from it. It derefs to the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route<'a> {
    start: Cell,
    moves: &'a [Move],
    /// Where each jump lands, in order.
    landings: &'a [Cell],
    steps: usize,
}

impl<'a> Route<'a> {
    /// A route on which each move counts as one step.
    pub fn new(start: Cell, moves: &'a [Move]) -> Route<'a> {
        Route { start, moves, landings: &[], steps: moves.len() }
    }

    pub(crate) fn counting(self, steps: usize) -> Route<'a> {
        Route { steps, ..self }
    }

    pub(crate) fn landing_on(self, landings: &'a [Cell]) -> Route<'a> {
        Route { landings, ..self }
    }

    /// Where it begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The moves. A ride in a lift is a move of its own, after the one onto the lift.
    pub fn moves(&self) -> &'a [Move] {
        self.moves
    }

    /// Its length as the rules count it: costs and turns added up, and rides in lifts free.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The cells that it passes, both ends included.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + 'a {
        let mut landings = self.landings.iter();
        let after_each_move = self.moves.iter().scan(self.start, move |at, &towards| {
            *at = if towards == Move::Jump { *landings.next()? } else { at.step(towards) };
            Some(*at)
        });
        std::iter::once(self.start).chain(after_each_move)
    }
}

impl Deref for Route<'_> {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        self.moves
    }
}
