//! Reads a map in which a blank is an open cell, so that each line is one row.

use super::input::Input;

/// Reads the next line, which may have lost the blanks at its end.
pub fn read(input: &mut Input, row: &mut [u8]) {
    while input.next_if(|_| true).filter(|&byte| byte != b'\n').is_some() {}
    for cell in row {
        *cell = input.next_if(|&byte| byte >= b' ').unwrap_or(b' ');
    }
}
