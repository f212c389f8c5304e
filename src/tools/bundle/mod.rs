//! Writes a problem's solver as one source file, to hand to a judge.
//!
//! Both kinds are a generated `main` of straight-line code, and then the project's own files that it
//! calls, each in a `mod`.
//!
//! The short one takes its files from `search/plain`, `search/rules` and `parts`. The fast one takes the board,
//! the windows and `simd`, and shares the short one's code for reading and printing.

mod cases;
mod code;
pub mod fast;
mod files;
#[clippy::msrv = "1.41"]
mod parts;
pub mod short;
mod syntax;
