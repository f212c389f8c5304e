//! The `rescue-gen` command: makes tests, finds inputs on which a program fails, and times it on huge maps.

#[cfg(unix)]
mod bench;
mod bounds;
mod commands;
mod edge_cases;
mod editor;
mod families;
mod generate;
mod help;
mod lazy_case;
mod map;
mod palette;
mod progress;
mod random;
mod request;
mod rules;
mod scenarios;
mod seed;
mod size;
#[cfg(unix)]
mod stress;
mod suite;
mod test_files;
mod tiny;

/// A named random number generator, so that a seed gives the same numbers on every machine.
type Rng = rand::rngs::Xoshiro256PlusPlus;

#[global_allocator]
static ALLOCATOR: rescue::cli::Allocator = rescue::cli::Allocator;

fn main() -> std::process::ExitCode {
    rescue::cli::run("rescue-gen", commands::COMMANDS)
}
