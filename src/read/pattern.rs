//! How the rows of a map are laid out, as learnt from one of them.
//!
//! ```text
//! |  0, 1, 0,\r\n|     indent "  ", separator ", ", ending ",\r\n"
//! ```

use crate::map::legend::Legend;
use crate::read::blanks::{blank_length, is_line_end};

/// The most bytes in one part of a pattern.
pub const MAX_PART: usize = 31;

#[derive(Clone, PartialEq, Eq)]
pub struct Pattern {
    pub indent: Vec<u8>,
    pub separator: Vec<u8>,
    pub ending: Vec<u8>,
}

impl Pattern {
    /// Cells side by side, and an LF.
    pub fn packed() -> Pattern {
        Pattern { indent: Vec::new(), separator: Vec::new(), ending: vec![b'\n'] }
    }

    /// The bytes from one cell to the next.
    #[inline(always)]
    pub fn step(&self) -> usize {
        1 + self.separator.len()
    }

    /// The characters in the separator.
    pub fn separator_columns(&self) -> usize {
        String::from_utf8_lossy(&self.separator).chars().count()
    }

    /// The bytes of a row from its first cell to its last.
    #[inline(always)]
    pub fn width(&self, cols: usize) -> usize {
        (cols - 1) * self.step() + 1
    }

    /// The bytes from one row to the next.
    #[inline(always)]
    pub fn pitch(&self, cols: usize) -> usize {
        self.indent.len() + self.width(cols) + self.ending.len()
    }

    /// Takes on what shows of a row: its `indent`, and `text` from its first cell on. Tells
    /// whether that changed anything.
    pub fn learn(&mut self, legend: &Legend, indent: &[u8], text: &[u8], cols: Option<usize>) -> bool {
        let mut has_changed = replace(&mut self.indent, leading_gap(legend, indent));
        if cols != Some(1) && text.len() > 1 {
            has_changed |= replace(&mut self.separator, leading_gap(legend, &text[1..]));
        }
        let tail = cols.and_then(|cols| text.get(self.width(cols)..)).unwrap_or(&[]);
        let gap = leading_gap(legend, tail).len();
        if tail.get(gap).is_some_and(|&byte| is_line_end(byte)) {
            let line_end = if tail[gap..].starts_with(b"\r\n") { 2 } else { 1 };
            has_changed |= replace(&mut self.ending, &tail[..gap + line_end]);
        }
        has_changed
    }
}

/// Tells whether it changed `part`.
fn replace(part: &mut Vec<u8>, bytes: &[u8]) -> bool {
    let is_change = part != bytes && bytes.len() <= MAX_PART;
    if is_change {
        part.clear();
        part.extend_from_slice(bytes);
    }
    is_change
}

/// The blanks that `text` begins with, as far as they are no symbols.
fn leading_gap<'a>(legend: &Legend, text: &'a [u8]) -> &'a [u8] {
    let mut length = 0;
    while length <= MAX_PART && text.get(length).is_some_and(|&byte| !legend.has(byte)) {
        match blank_length(|ahead| text.get(length + ahead).copied()) {
            0 => break,
            blank => length += blank,
        }
    }
    &text[..length]
}
