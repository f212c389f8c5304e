//! Source files that only submissions run. They are modules here so that they are built and linted.
#![allow(dead_code, reason = "their callers are generated")]

#[clippy::msrv = "1.41"]
mod drawn;
#[clippy::msrv = "1.41"]
mod input;
#[clippy::msrv = "1.41"]
mod lines;
#[clippy::msrv = "1.41"]
mod number {
    // A submission has this file at the end of `input`, if it reads numbers.
    use super::input::Input;
    include!("number.rs");
}
#[clippy::msrv = "1.41"]
mod row;
#[clippy::msrv = "1.41"]
pub mod signed;
#[clippy::msrv = "1.41"]
mod words;

#[clippy::msrv = "1.75"]
mod block;
#[clippy::msrv = "1.75"]
mod solver;

use crate::search::fast::{board, windows};
