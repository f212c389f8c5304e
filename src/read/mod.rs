//! From bytes to cases.
//!
//! ```text
//! scanner -> numbers ----------> cases -> reader -> Case, or an error with a hint
//!        `-> map: pack (regular rows, by vector)
//!                 row  (any other row, by byte)
//! ```

pub mod blanks;
mod cases;
pub mod digits;
pub mod error;
pub mod fault;
mod hints;
mod numbers;
pub mod reader;
mod titles;

#[clippy::msrv = "1.75"]
mod canvas;
#[clippy::msrv = "1.75"]
mod map;
#[clippy::msrv = "1.75"]
mod pack;
#[clippy::msrv = "1.75"]
mod pattern;
#[clippy::msrv = "1.75"]
mod row;
#[clippy::msrv = "1.75"]
pub mod scanner;
