//! Source files that only submissions run. They are modules here so that they are built and linted.
#![allow(dead_code, reason = "their callers are generated")]

mod drawn;
mod input;
mod lines;
mod number {
    // A submission has this file at the end of `input`, if it reads numbers.
    use super::input::Input;
    include!("number.rs");
}
mod row;
pub mod signed;
mod words;

#[clippy::msrv = "1.75"]
mod block;
#[clippy::msrv = "1.75"]
mod solver;

use crate::search::fast::{board, windows};
