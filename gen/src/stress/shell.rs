//! Paths and arguments as words of a shell command.

use rescue::cli::shell_word;
use std::ffi::OsStr;

pub fn word(text: &OsStr) -> String {
    shell_word(&text.to_string_lossy())
}
