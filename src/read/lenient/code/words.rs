//! The words that may stand around a list without changing what it holds.

use crate::map::legend::Legend;
use crate::read::lenient::ahead::run;
use crate::read::lenient::lines::has_word;
use crate::read::lenient::separators::Gap;
use crate::read::lenient::spelling::{is_quote, quoted_cell};

/// The most bytes of a name or a comment.
pub const MAX_CODE: usize = 1 << 10;
/// What opens a list, and what closes it.
pub const BRACKETS: [(&str, u8); 5] =
    [("[", b']'), ("{", b'}'), ("(", b')'), ("List.of(", b')'), ("Arrays.asList(", b')')];
/// Calls that give back their one argument.
pub const WRAPPERS: [&str; 6] = ["array(", "np.array(", "numpy.array(", "tensor(", "torch.tensor(", "list("];
/// What may follow a string.
pub const SUFFIX: &str = ".toCharArray()";

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii() || byte == b'_'
}

/// Whether the first line of a map is source code rather than a row.
pub fn begins_code(line: &[u8], legend: &Legend) -> bool {
    let text = line[Gap::at(line, legend).length..].trim_ascii_start();
    let opens = |&byte: &u8| is_quote(byte, legend) || (b"[{(".contains(&byte) && !legend.has(byte));
    match text.iter().position(opens).map(|length| &text[..length]) {
        Some([] | [b'&']) => quoted_cell(text, legend).is_none(),
        Some(before) if has_word(before, legend) => true,
        _ => {
            name_length(text).is_some()
                && !text.iter().all(|&byte| legend.has(byte) || matches!(byte, b' ' | b'-' | b'0'..=b'9'))
        }
    }
}

/// The length of the declaration or the label that `text` begins with, including its `=` or `:`.
pub fn name_length(text: &[u8]) -> Option<usize> {
    text.first().filter(|&&first| is_in_name(first) && !first.is_ascii_digit())?;
    let declaration = &text[..run(text, |byte| is_in_name(byte) || b" \t[]<>:;.&*'+".contains(&byte))];
    // This leaves out operators such as `+=`.
    let is_complete =
        declaration.trim_ascii().last().is_some_and(|&last| is_in_name(last) || b"]>".contains(&last));
    let label = &text[..run(text, |byte| is_in_name(byte) || byte == b' ')];
    match text.get(declaration.len()) {
        Some(b'=') if is_complete => Some(declaration.len() + 1),
        // C++ needs no `=` after `vector<vector<int>> grid`.
        Some(b'{') if declaration.contains(&b'>') => Some(declaration.len()),
        _ if text.get(label.len()) == Some(&b':') => Some(label.len() + 1),
        _ => label.trim_ascii().ends_with("：".as_bytes()).then_some(label.len()),
    }
}

/// The sizes in a declaration, outermost first: `int maze[N][5] =` has `None` and `Some(5)`.
pub fn declared_sizes(name: &[u8]) -> Vec<Option<usize>> {
    let size = |text: &[u8]| str::from_utf8(text).ok()?.split_once(']')?.0.trim().parse().ok();
    name.split(|&byte| byte == b'[').skip(1).map(size).collect()
}

/// The length of what only announces a list or a string: `vec!`, `&`, `b` or `new int[][]`. Otherwise 0.
pub fn prefix_length(text: &[u8]) -> usize {
    match text {
        [b'&', b'[', ..] | [b'b', b'"' | b'\'', ..] => 1,
        _ if text.starts_with(b"vec![") => "vec!".len(),
        _ if text.starts_with(b"new ") => {
            run(text, |byte| byte.is_ascii_alphabetic() || b" []".contains(&byte))
        }
        _ => 0,
    }
}

/// The length of numpy's `dtype=np.uint8`, or 0.
pub fn dtype_length(text: &[u8]) -> usize {
    if text.starts_with(b"dtype") {
        run(text, |byte| is_in_name(byte) || b" =.'\"<".contains(&byte))
    } else {
        0
    }
}

/// The length of a JSON key with its colon.
pub fn key_length(text: &[u8]) -> Option<usize> {
    let name = run(text.strip_prefix(b"\"")?, is_in_name);
    let after = text[1 + name..].strip_prefix(b"\"")?.trim_ascii_start().strip_prefix(b":")?;
    Some(text.len() - after.len())
}

/// The length of the comment that `line` begins with. Where a cell could stand, `#` is more likely a wall.
pub fn comment_length(line: &[u8], legend: &Legend, may_be_cell: bool) -> Option<usize> {
    match line {
        [first, ..] if may_be_cell && legend.has(*first) => None,
        [b'/', b'*', text @ ..] => text.windows(2).position(|pair| pair == b"*/").map(|at| at + 4),
        [b'/', b'/', ..] => Some(line.len()),
        [b'#', ..] if !may_be_cell || has_word(line, legend) => Some(line.len()),
        _ => None,
    }
}
