//! `rescue-gen stress`: hunt for an input that a program fails, shrink it, explain it, save it.
//!
//! ```text
//! command ─► hunt ─► study ─► report, evidence, repeat
//!             └───────┴─► runner ─(messages)─► warden ─► the program
//! ```

mod command;
mod edits;
mod evidence;
mod hints;
mod hunt;
mod lab;
mod messages;
mod meter;
mod processes;
mod relay;
mod repeat;
mod report;
mod runner;
mod schedule;
mod setup;
mod shrink;
mod stack;
mod study;
mod unix;
mod warden;

pub use command::run;
pub use warden::{WARDEN, serve};
