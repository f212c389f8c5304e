//! What may stand between cells and numbers, and between lines.

/// The no-break space, the ideographic space and the byte order mark, in UTF-8.
const WIDE_BLANKS: [&[u8]; 3] = [b"\xc2\xa0", b"\xe3\x80\x80", b"\xef\xbb\xbf"];

#[inline]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',')
}

#[inline]
pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The length of the blank that some text begins with, or 0. It asks `byte_at` for no more than it must.
#[inline]
pub fn blank_length(mut byte_at: impl FnMut(usize) -> Option<u8>) -> usize {
    match byte_at(0) {
        Some(byte) if byte.is_ascii() => usize::from(is_blank(byte)),
        _ => {
            let stands =
                |blank: &&[u8]| blank.iter().enumerate().all(|(at, &byte)| byte_at(at) == Some(byte));
            WIDE_BLANKS.iter().copied().find(stands).map_or(0, <[u8]>::len)
        }
    }
}
