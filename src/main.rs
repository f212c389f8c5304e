//! The `rescue` command.

#[global_allocator]
static ALLOCATOR: rescue::cli::Allocator = rescue::cli::Allocator;

fn main() -> std::process::ExitCode {
    rescue::cli::main()
}
