//! `rescue-gen stress`: hunt for an input that a program fails, shrink it, explain it, save it.
//!
//! ```text
//! command ─► program ─► hunt ─► diagnose (shrink, hints) ─► report, evidence, repeat
//!                        └───────┴─► runner ─► watched ─(messages)─► warden ─► the program, or the reference
//! ```

mod command;
mod diagnose;
mod edits;
mod evidence;
mod extent;
mod hints;
mod hunt;
mod messages;
mod meter;
mod pictures;
mod processes;
mod program;
mod relay;
mod repeat;
mod report;
mod reproducer;
mod run;
mod runner;
mod schedule;
mod setup;
mod shell;
mod shrink;
mod stack;
mod tokens;
mod unix;
mod warden;
mod watched;

pub use command::run;
pub use warden::{WARDEN, serve};
