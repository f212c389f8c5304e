//! Copies a row of cells in bulk, and removes blanks only if it has any.

use super::input::Input;
use std::io::Read;

pub fn read(input: &mut Input, mut row: &mut [u8]) {
    loop {
        input.skip_blanks();
        input.0.read_exact(row).expect("the map is cut short");
        // Unlike `all`, `fold` never stops early, so it is vectorised.
        if row.iter().fold(true, |is_packed, byte| is_packed & byte.is_ascii_graphic()) {
            return;
        }
        let mut kept = 0;
        for index in 0..row.len() {
            row[kept] = row[index];
            kept += usize::from(row[index].is_ascii_graphic());
        }
        row = &mut row[kept..];
    }
}
