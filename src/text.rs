//! Helpers for messages, and ways to show a user's text safely.

use std::ffi::OsStr;
use std::fmt::Display;

const MAX_QUOTE: usize = 24;

/// Escapes control characters and the like, so that they cannot act on a terminal.
pub fn printable(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for symbol in String::from_utf8_lossy(bytes).chars() {
        match symbol {
            ' '..='~' => shown.push(symbol),
            _ => shown.extend(symbol.escape_debug()),
        }
    }
    shown
}

/// `bytes` escaped, shortened and in quotes.
pub fn quote(bytes: impl AsRef<[u8]>) -> String {
    let bytes = bytes.as_ref();
    let cut = if bytes.len() > MAX_QUOTE { "..." } else { "" };
    format!("'{}{cut}'", printable(&bytes[..bytes.len().min(MAX_QUOTE)]))
}

/// `word` quoted as one word of a POSIX shell command.
pub fn shell_word(word: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_./,=+:@".contains(&byte);
    if !word.is_empty() && word.bytes().all(is_plain) {
        word.to_owned()
    } else if word.contains(char::is_control) {
        format!("$'{}'", word.as_bytes().escape_ascii())
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// `1 case`, `2 cases`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a, b or c`, where `last_joint` is `or`.
pub fn listed(items: &[impl AsRef<str>], last_joint: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, before)) if !before.is_empty() => format!("{} {last_joint} {last}", before.join(", ")),
        _ => items.concat(),
    }
}

/// `did you mean 'x'?` with the nearest of `names`, if at most a third of `word` is mistyped. Case and
/// punctuation do not count.
pub fn did_you_mean<'a>(word: &OsStr, names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let letters =
        |text: &str| text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect::<Vec<_>>();
    let word = letters(word.to_str()?);
    let distances = names.into_iter().map(|name| (edit_distance(&word, &letters(name)), name));
    let (distance, name) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= word.len() / 3).then(|| format!("did you mean '{name}'?"))
}

/// Levenshtein's distance, where swapping two neighbours is also one edit.
fn edit_distance(from: &[char], to: &[char]) -> usize {
    let mut table = vec![vec![0; to.len() + 1]; from.len() + 1];
    for i in 0..=from.len() {
        for j in 0..=to.len() {
            if i == 0 || j == 0 {
                table[i][j] = i + j;
                continue;
            }
            let replaced = table[i - 1][j - 1] + usize::from(from[i - 1] != to[j - 1]);
            table[i][j] = replaced.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
            if i > 1 && j > 1 && (from[i - 2], from[i - 1]) == (to[j - 1], to[j - 2]) {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[from.len()][to.len()]
}

/// The words of a shell command that has quotes and lines, and no other special characters. A line that
/// begins with `#` is a comment. `None` if a quote is left open.
pub fn shell_words(text: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut is_line_start) = (Vec::new(), None::<String>, true);
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        rest = &rest[next.len_utf8()..];
        match next {
            '#' if is_line_start => rest = rest.trim_start_matches(|next| next != '\n'),
            '\'' | '"' => {
                let quoted;
                (quoted, rest) = rest.split_once(next)?;
                word.get_or_insert_default().push_str(quoted);
            }
            '\\' if rest.starts_with(['\r', '\n']) => {}
            '\\' if rest.starts_with('\'') => {
                word.get_or_insert_default().push('\'');
                rest = &rest[1..];
            }
            _ if next.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(next),
        }
        is_line_start = next == '\n';
    }
    words.extend(word);
    Some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn foreign_text_stays_text() {
        assert_eq!(quote("\x1b[2J\0é\u{202e}"), r"'\u{1b}[2J\0é\u{202e}'");
        assert_eq!(quote("x".repeat(99)), format!("'{}...'", "x".repeat(24)));
        assert_eq!(shell_word("it's $HOME"), r"'it'\''s $HOME'");
        assert_eq!(shell_word("a\x1b'"), r"$'a\x1b\''");
        assert_eq!(shell_word(""), "''");
    }
}
