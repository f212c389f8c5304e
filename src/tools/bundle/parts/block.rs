//! Copies a whole map at once if its text is regular, since each line end then falls on the margin.

use super::input::Input;
use std::io::BufRead;

pub fn read(input: &mut Input, map: &mut [u8], rows: usize, cols: usize) {
    let is_regular = |text: &&[u8]| {
        let blanks = text.iter().fold(0, |count: u16, &byte| count.wrapping_add(u16::from(byte <= b' ')));
        usize::from(blanks) == rows && text.chunks(cols + 1).all(|line| line[cols] == b'\n')
    };
    input.skip_blanks();
    if let Some(text) = input.0.buffer().get(..map.len()).filter(is_regular) {
        map.copy_from_slice(text);
        input.0.consume(map.len());
    } else {
        map.chunks_mut(cols + 1).for_each(|line| super::row::read(input, &mut line[..cols]));
    }
}
