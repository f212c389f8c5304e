//! Everything a judge submission needs, and nothing else.
//!
//! ```text
//! bytes -> read -> Case -> search -> answer -> bytes
//!           `------ Format drives both ends ------'
//! ```
//!
//! `rescue bundle` emits these files as they stand, less whole-line comments and test modules. So
//! they use std alone, import nothing from outside this folder, reach each other through `super`,
//! and build on Rust 1.63 in every edition.

#[macro_use]
pub mod simd;

pub mod answer;
pub mod batch;
pub mod error;
pub mod format;
pub mod grid;
pub mod read;
pub mod search;
