//! Whole jobs, for people who solve, set, check or study problems.

pub mod breach;
pub mod bundle;
pub mod check;
pub mod show;
pub mod solve;
mod solve_small;
pub mod validate;
