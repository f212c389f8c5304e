//! `rescue-gen bench`: times a program on one large map of each family at each side.
//!
//! It builds, runs and judges the program as `stress` does. Maps are made and solved by further processes
//! of `rescue-gen`, so each can be interrupted, and its memory is freed when it ends.

mod command;
mod maps;
mod measure;
mod table;

pub use command::bench;
pub use measure::{SOLVER, solve};
