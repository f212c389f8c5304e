//! Text for the user, on stdout and stderr.

use super::failure::Failure;
use super::files;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

/// Writes to stdout, and returns the exit code for success.
pub fn print(text: &str) -> Result<u8, Failure> {
    let mut stdout = files::stdout();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()?;
    Ok(0)
}

/// Writes a line to stderr, and returns `code`. An error is ignored, since it could not be reported.
pub fn tell(line: &str, code: u8) -> u8 {
    let _ = writeln!(io::stderr(), "{line}");
    code
}

/// Whether stdout should have colours.
pub fn wants_colour() -> bool {
    let is_set = |name: &str, test: fn(&OsString) -> bool| std::env::var_os(name).as_ref().is_some_and(test);
    io::stdout().is_terminal()
        && !is_set("NO_COLOR", |value| !value.is_empty())
        && !is_set("TERM", |term| term == "dumb")
}
