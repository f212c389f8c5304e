//! Reads a row whose symbols may have a minus sign. A cell holds one byte, so `-0` to `-9` are kept
//! as the control codes 0x10 to 0x19, which no map holds.

use super::input::Input;

/// The byte that stands for a minus and `digit`.
pub fn minus(digit: u8) -> u8 {
    0x10 + (digit - b'0')
}

pub fn read(input: &mut Input, row: &mut [u8]) {
    for cell in row {
        input.skip_blanks();
        let has_minus = input.next_if(|&byte| byte == b'-').is_some();
        let symbol = input.next_if(u8::is_ascii_graphic).expect("the map is cut short");
        *cell = if has_minus { minus(symbol) } else { symbol };
    }
}
