//! The characters that may separate cells, numbers and lines.

const WIDE_BLANKS: [&str; 12] = [
    "\u{a0}",   // no-break space
    "\u{2002}", // en space
    "\u{2003}", // em space
    "\u{2007}", // figure space
    "\u{2009}", // thin space
    "\u{200b}", // zero-width space
    "\u{202f}", // narrow no-break space
    "\u{3000}", // ideographic space
    "\u{3001}", // ideographic comma
    "\u{feff}", // byte order mark
    "\u{ff0c}", // full-width comma
    "\u{ff1b}", // full-width semicolon
];

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The length of the blank that some text begins with, or 0. It asks `byte_at` for no more than it must.
pub fn blank_length(mut byte_at: impl FnMut(usize) -> Option<u8>) -> usize {
    match byte_at(0) {
        Some(byte) if byte.is_ascii() => usize::from(is_blank(byte)),
        _ => {
            let stands = |blank: &&str| blank.bytes().enumerate().all(|(at, byte)| byte_at(at) == Some(byte));
            WIDE_BLANKS.iter().copied().find(stands).map_or(0, str::len)
        }
    }
}
