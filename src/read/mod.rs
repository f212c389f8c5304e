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

pub mod bit_string;
mod blanks;
mod builder;
pub mod cases;
pub mod digits;
pub mod error;
pub mod fault;
pub mod hints;
mod lenient;
mod map;
mod numbers;
mod pack;
mod pattern;
pub mod reader;
mod row;
mod scanner;
mod templates;
