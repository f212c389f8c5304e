//! Just enough of Rust's syntax: to write any text as a literal, and to tell code from what only
//! looks like it.

/// `text` as an ASCII string literal.
pub fn string_literal(text: &str) -> String {
    let escaped =
        |symbol: char| if symbol == '\'' { "'".into() } else { symbol.escape_default().to_string() };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// An ASCII `byte` as a character literal. With a `b` before it, it is a byte literal.
pub fn char_literal(byte: u8) -> String {
    if byte == b'"' { "'\"'".into() } else { format!("'{}'", byte.escape_ascii()) }
}

/// The expression for `value` plus `added`.
pub fn plus(value: &str, added: isize) -> String {
    match added {
        0 => value.into(),
        ..0 => format!("{value} - {}", -added),
        _ => format!("{value} + {added}"),
    }
}

/// `source` without its comments and its literals of text.
pub fn bare_code(source: &str) -> String {
    stretches(source).filter(|&(kind, _)| kind == Kind::Code).map(|(_, text)| text).collect()
}

/// The variables, types and paths that `source` names, such as `rows` and `bfs::START`. Fields and
/// methods are not among them.
pub fn names(source: &str) -> Vec<String> {
    let code = bare_code(source).replace("..", " ");
    let chains = code.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"_:.".contains(symbol));
    let first_links = chains.filter_map(|chain| chain.split('.').next());
    first_links.filter(|name| !name.is_empty()).map(|name| name.trim_end_matches(':').into()).collect()
}

/// `source` one level deeper.
pub fn indented(source: &str) -> String {
    source.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("    {line}\n") }).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Code,
    Comment,
    Literal,
}

/// Cuts `source` into line comments, literals, and single characters of code.
fn stretches(mut source: &str) -> impl Iterator<Item = (Kind, &str)> {
    std::iter::from_fn(move || {
        let (kind, length) = match source.as_bytes() {
            [] => return None,
            [b'/', b'/', ..] => (Kind::Comment, source.find('\n').unwrap_or(source.len())),
            // Any other `'` begins a lifetime.
            [b'"', ..] | [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] => (Kind::Literal, quoted_length(source)),
            _ => (Kind::Code, source.chars().next()?.len_utf8()),
        };
        let stretch;
        (stretch, source) = source.split_at(length);
        Some((kind, stretch))
    })
}

/// The length of the literal that `source` begins with, quotes included.
fn quoted_length(source: &str) -> usize {
    let (bytes, mut end) = (source.as_bytes(), 1);
    while bytes[end] != bytes[0] {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    end + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_not_taken_for_code() {
        let source =
            "f::<'a>(\"\\\" // x\", '\"', '\\'', 0..rows, bfs::START, map.len()); // y \"\n  // w\nz\n";
        assert_eq!(names(source), ["f", "a", "0", "rows", "bfs::START", "map", "z"]);
    }
}
