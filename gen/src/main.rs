//! The `rescue-gen` command: makes tests, hunts for inputs on which a program fails, and times it on huge maps.

mod aimed;
#[cfg(unix)]
mod bench;
mod bounds;
mod chance;
mod commands;
mod draft;
mod families;
mod generate;
mod help;
mod map;
mod palette;
mod progress;
mod request;
mod rules;
mod scenarios;
mod seed;
mod size;
mod sketch;
#[cfg(unix)]
mod stress;
mod suite;
mod test_files;
mod tiny;

/// A generator whose output is fixed by its name, on every machine.
type Rng = rand::rngs::Xoshiro256PlusPlus;

#[global_allocator]
static ALLOCATOR: rescue::cli::Allocator = rescue::cli::Allocator;

fn main() -> std::process::ExitCode {
    rescue::cli::run("rescue-gen", commands::COMMANDS)
}
