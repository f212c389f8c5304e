//! From bytes to cases.
//!
//! ```text
//! scanner -> numbers ----------> cases -> reader -> Case, or an error
//!        `-> map: pack (regular rows, by vector)
//!                 row  (any other row, by byte)
//!                  `-> lenient (floats, source code, ragged rows)
//! ```
//!
//! After an error, `hints` looks for a flag or a preset that reads the input.

pub mod blanks;
mod cases;
pub mod digits;
pub mod error;
pub mod fault;
pub mod hints;
mod lenient;
mod numbers;
pub mod reader;

#[clippy::msrv = "1.75"]
pub mod builder;
#[clippy::msrv = "1.75"]
pub mod map;
#[clippy::msrv = "1.75"]
mod pack;
#[clippy::msrv = "1.75"]
mod pattern;
#[clippy::msrv = "1.75"]
pub mod row;
#[clippy::msrv = "1.75"]
pub mod scanner;
#[clippy::msrv = "1.75"]
mod templates;
#[clippy::msrv = "1.75"]
mod whole;
