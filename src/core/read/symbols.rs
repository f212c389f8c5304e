//! What each byte means inside a map.

use super::super::format::Format;

/// The first two are also places in a pair of ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Start,
    Goal,
    Open,
    Wall,
}

pub struct Symbols {
    table: [Option<Symbol>; 256],
    /// The symbols of the start and the goal, where the map must show them.
    pub marks: [Option<u8>; 2],
}

impl Symbols {
    pub fn new(format: &Format) -> Symbols {
        let marks = format.marks();
        let meaning = |byte: u8| match Some(byte) {
            symbol if symbol == marks[0] => Symbol::Start,
            symbol if symbol == marks[1] => Symbol::Goal,
            _ if format.wall.contains(&byte) => Symbol::Wall,
            _ => Symbol::Open,
        };
        let mut table = [None; 256];
        for byte in format.symbols() {
            table[usize::from(byte)] = Some(meaning(byte));
            if byte.is_ascii_alphabetic() {
                let other_case = byte ^ 0x20;
                table[usize::from(other_case)].get_or_insert(meaning(byte));
            }
        }
        Symbols { table, marks }
    }

    pub fn get(&self, byte: u8) -> Option<Symbol> {
        self.table[usize::from(byte)]
    }
}
