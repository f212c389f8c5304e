//! `rescue-gen stress`: find an input that a program fails, shrink it, explain it, save it.
//!
//! ```text
//! command ─► setup (program) ─► hunt ─► diagnose (shrink, hints) ─► report, evidence, save, repeat
//!                                └─────────┴─► runner ─► process ─► supervisor ─► the program
//! ```
//!
//! `bench` shares the public modules.

pub mod command;
mod diagnose;
mod edits;
pub mod evidence;
mod hints;
mod hunt;
mod input;
pub mod process;
pub mod program;
pub mod repeat;
pub mod report;
mod reproducer;
pub mod run;
pub mod runner;
mod save;
mod schedule;
pub mod setup;
mod shrink;
pub mod temp_dir;
mod tokens;
mod user_generator;
