//! The definition of a step, and the one search that serves any mixture of rules.
//!
//! ```text
//! moves, portals -> lifts -> walls -> breaks -> keys -> costs -> turns -> fire -> dijkstra
//! supply a step     each rule changes the step, or forbids it                     queues it
//! ```
//!
//! `rescue bundle` copies these files into submissions, so they must compile on Rust 1.41 in every edition,
//! and import each other through `super`. Only the library uses `chain`, `search`, `adapter` and this file. A
//! submission has its own `Step`, with only the fields that its rules use.

#[clippy::msrv = "1.89"]
pub mod adapter;
#[clippy::msrv = "1.89"]
pub mod chain;
#[clippy::msrv = "1.89"]
mod search;

mod breaks;
mod costs;
mod dijkstra;
mod fire;
mod keys;
mod lifts;
mod portals;
mod turns;
mod walls;

use crate::map::rules::{BREAKS, KEYS, TURNS};

/// The `way` of a step that no move makes: a jump, or the arrival at the start.
pub const NO_MOVE: u8 = 255;

/// One step, and the state in which it leaves the walker.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Step {
    pub cell: u32,
    /// The number of the step before, counted from 1 in the order of popping. A start has 0.
    pub parent: u32,
    /// A bit for each kind of key that is held. With turns, they begin above the two bits of the facing.
    pub keys: u16,
    /// The walls broken so far.
    pub breaks: u16,
    /// The index of the move that goes straight on.
    pub facing: u8,
    /// The index of this step's move.
    pub way: u8,
    /// Of this step alone.
    pub cost: u16,
}

impl Step {
    /// The same step. It tells the compiler which fields are 0 under these `kinds` of rule.
    #[inline(always)]
    fn without_unused(self, kinds: u16) -> Step {
        Step {
            keys: if kinds & KEYS != 0 { self.keys } else { 0 },
            breaks: if kinds & BREAKS != 0 { self.breaks } else { 0 },
            facing: if kinds & TURNS != 0 { self.facing } else { 0 },
            ..self
        }
    }
}

impl dijkstra::State for Step {
    fn variant(&self) -> usize {
        usize::from(self.keys | u16::from(self.facing))
    }

    fn breaks(&self) -> u16 {
        self.breaks
    }
}
