//! The command line of `rescue`, and the parts of it that `rescue-gen` shares. Not a stable API.

mod commands;
mod console;
pub mod files;
mod frame;
mod help;
mod hinted;
mod memory;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "no_pages.rs"
)]
mod pages;
mod portable;
pub mod save;
pub mod signals;
mod testlib;

pub use crate::problem::args::Args;
pub use crate::problem::args::SWITCHES;
pub use crate::problem::settings::FORMAT_FLAGS;
pub use crate::text::{counted, listed, printable, quote, shell_word};
pub use console::{tell, wants_colour};
pub use frame::{Command, Exits, Failure, format_of, print, run};
pub use memory::Allocator;
pub use portable::is_portable;

pub fn main() -> std::process::ExitCode {
    run("rescue", &commands::COMMANDS)
}
