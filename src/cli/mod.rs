//! The command line of `rescue`, and the parts of it that `rescue-gen` shares. Not a stable API.

mod commands;
mod console;
pub mod files;
mod frame;
mod help;
mod leftovers;
mod memory;
mod portable;
pub mod save;
pub mod signals;
mod testlib;

pub use crate::flags::FORMAT_FLAGS;
pub use crate::flags::args::Args;
pub use crate::text::{counted, printable, quote, shell_word};
pub use console::{tell, wants_colour};
pub use frame::{Command, Exits, Failure, print, run};
pub use memory::Allocator;
pub use portable::is_portable;

pub fn main() -> std::process::ExitCode {
    run("rescue", &commands::COMMANDS)
}
