//! `rescue-gen stress`: hunt for an input that a program fails, shrink it, explain it, save it.
//!
//! ```text
//! command ─► setup (program) ─► hunt ─► diagnose (shrink, hints) ─► report, evidence, save, repeat
//!                                └─────────┴─► runner ─► process ─► supervisor ─► the program
//! ```

mod command;
mod diagnose;
mod edits;
mod evidence;
mod extent;
mod hints;
mod hunt;
mod pictures;
mod process;
mod program;
mod repeat;
mod report;
mod reproducer;
mod run;
mod runner;
mod save;
mod schedule;
mod setup;
mod shrink;
mod temp_dir;
mod tokens;

pub use command::run;
pub use process::{SUPERVISOR, supervise};
