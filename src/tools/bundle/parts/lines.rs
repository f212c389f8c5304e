//! Reads a map whose line breaks give it its shape, into a text with a line for each row.

use super::input::Input;

/// Adds the symbols of the next line that has any. False at the end of the input.
pub fn next_row(input: &mut Input, is_symbol: fn(&u8) -> bool, text: &mut String) -> bool {
    while input.next_if(|byte| !is_symbol(byte)).is_some() {}
    this_row(input, is_symbol, text)
}

/// Adds the symbols of this line. False if it has none.
pub fn this_row(input: &mut Input, is_symbol: fn(&u8) -> bool, text: &mut String) -> bool {
    let before = text.len();
    while let Some(byte) = input.next_if(|_| true).filter(|&byte| byte != b'\n') {
        text.extend(Some(byte).filter(is_symbol).map(char::from));
    }
    let has_symbols = text.len() > before;
    text.extend(Some('\n').filter(|_| has_symbols));
    has_symbols
}
