//! Maps as people keep them, rather than as judges send them. A clean row never gets here.
//!
//! ```text
//! forms -> spelling, punctuation     a row of floats or quoted cells, straight onto the canvas
//!      |-> ragged -.
//!      `-> code ---+-> sheet         a map whose shape shows only as it is read
//! ```

pub mod ahead;
mod code;
pub mod forms;
mod punctuation;
mod ragged;
mod sheet;
pub mod spelling;
