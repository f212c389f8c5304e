//! Submissions, compiled and run against the library. `RESCUE_RUSTC` names another compiler to try.

#[path = "../common/mod.rs"]
mod common;

mod compiler;
mod effects;
mod fast;
mod inputs;
mod problems;
mod short;
