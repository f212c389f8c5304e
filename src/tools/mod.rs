//! What is built on the core, for people who set, check or study problems.

pub mod bundle;
pub mod case_writer;
pub mod check;
pub mod rules;
pub mod show;
pub mod validate;
