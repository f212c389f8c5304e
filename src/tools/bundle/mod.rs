//! Writes a problem's solver as one source file, to hand to a judge.
//!
//! Both kinds are a generated `main` of straight-line code, and then the project's own files that it
//! calls, each in a `mod`.
//!
//! ```text
//! short: search/plain, search/rules and parts/          \   cases:  the loop, the header, the footer
//! fast:  the board, the windows and simd               /   answer: templates as statements
//! ```

mod answer;
mod cases;
mod code;
pub mod fast;
mod files;
mod parts;
pub mod short;
mod syntax;
