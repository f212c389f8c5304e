//! How the rows of a map are laid out, as found in one of them.
//!
//! ```text
//! |  0, 1, 0,\r\n|     indent "  ", separator ", ", ending ",\r\n"
//! |0.0;1.0;0.0\n|      separator ".0;", ending ".0\n": each begins with the cell's tail
//! ```

use crate::map::legend::Legend;
use crate::read::blanks::{blank_length, is_line_end};

/// The most bytes in one part of a pattern.
pub const MAX_PART: usize = 31;
/// The longest first.
const LINE_ENDS: [&[u8]; 4] = [b"\r\r\n", b"\r\n", b"\r", b"\n"];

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

    /// Copies the layout of a row, given its `indent`, and `text` from its first cell on, which has a `tail`
    /// of this many bytes. Returns whether that changed anything.
    pub fn learn(
        &mut self,
        legend: &Legend,
        indent: &[u8],
        text: &[u8],
        tail: usize,
        cols: Option<usize>,
    ) -> bool {
        let mut has_changed = replace(&mut self.indent, leading_gap(legend, indent));
        let gap = leading_gap(legend, &text[1 + tail..]).len();
        // Only a cell that stands apart from the others can have a tail.
        let tail = if gap > 0 { &text[1..1 + tail] } else { &[] };
        if cols != Some(1) && text.len() > 1 {
            has_changed |= replace(&mut self.separator, &text[1..1 + tail.len() + gap]);
        }
        let rest = cols.and_then(|cols| text.get(self.width(cols)..)).unwrap_or(&[]);
        if let Some(after_tail) = rest.strip_prefix(tail) {
            let gap = leading_gap(legend, after_tail).len();
            if let Some(line_end) = LINE_ENDS.iter().find(|end| after_tail[gap..].starts_with(end)) {
                has_changed |= replace(&mut self.ending, &rest[..tail.len() + gap + line_end.len()]);
            }
        }
        let ends_with_tail = !is_line_end(self.ending[0]) && leading_gap(legend, &self.ending).is_empty();
        if ends_with_tail && self.separator.is_empty() {
            has_changed |= replace(&mut self.ending, b"\n");
        }
        has_changed
    }
}

/// Returns whether it changed `part`.
fn replace(part: &mut Vec<u8>, bytes: &[u8]) -> bool {
    let is_change = part != bytes && bytes.len() <= MAX_PART;
    if is_change {
        part.clear();
        part.extend_from_slice(bytes);
    }
    is_change
}

/// The blanks that `text` begins with, as far as they are not symbols.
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
