//! Maps as people keep them, rather than as judges send them. A clean row never gets here.
//!
//! ```text
//! forms -> spelling, punctuation     a row of floats or quoted cells, straight onto the grid
//!      |-> ragged -.
//!      `-> code ---+-> buffer         a map whose shape shows only as it is read
//! ```

pub mod ahead;
mod buffer;
mod code;
mod punctuation;
mod ragged;
pub mod spelling;
pub mod syntax;
