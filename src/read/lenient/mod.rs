//! Reads maps that were pasted from source code or saved by a spreadsheet. A clean row never gets here.
//!
//! ```text
//! syntax -> spelling, separators     a row of floats or quoted cells, straight into the grid
//!       |-> ragged -.
//!       `-> code ---+-> buffer       a map whose shape shows only as it is read
//! ```
//!
//! `lines` skips what stands around the maps: titles, comments and Markdown fences.

pub mod ahead;
mod buffer;
pub mod code;
pub mod lines;
mod ragged;
mod separators;
pub mod spelling;
pub mod syntax;
