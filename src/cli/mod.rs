//! The command line of `rescue`, and the parts of it that `rescue-gen` shares. Not a stable API.

mod allocator;
mod commands;
mod console;
mod dispatch;
mod failure;
pub mod files;
mod help;
mod hinted;
pub mod save;
mod show;
pub mod signals;
mod testlib;

pub use crate::problem::args::Args;
pub use crate::problem::args::SWITCHES;
pub use crate::problem::settings::FORMAT_FLAGS;
pub use crate::text::{counted, did_you_mean, listed, printable, quote, shell_word};
pub use crate::tools::show::{draw_failure, draw_map};
pub use allocator::Allocator;
pub use console::{print, tell, wants_colour};
pub use dispatch::{Command, format_of, run};
pub use failure::{Exits, Failure};

pub fn main() -> std::process::ExitCode {
    run("rescue", &commands::COMMANDS)
}
