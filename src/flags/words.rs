//! The little languages inside flag values: header layouts and answer templates.

use crate::{Piece, Word};

const WORDS: [(&str, Word); 9] = [
    ("rows", Word::Rows),
    ("cols", Word::Cols),
    ("size", Word::Size),
    ("limit", Word::Limit),
    ("r1", Word::StartRow),
    ("c1", Word::StartCol),
    ("r2", Word::GoalRow),
    ("c2", Word::GoalCol),
    ("_", Word::Ignored),
];

pub const FIELDS: [(&str, Piece); 7] = [
    ("{case}", Piece::Case),
    ("{steps}", Piece::Steps),
    ("{cells}", Piece::Cells),
    ("{moves}", Piece::Moves),
    ("{path}", Piece::Path),
    ("{r}", Piece::Row),
    ("{c}", Piece::Col),
];

pub fn word_name(word: Word) -> &'static str {
    WORDS.iter().find(|entry| entry.1 == word).map_or("", |entry| entry.0)
}

pub fn with_newlines(text: &str) -> String {
    text.replace("\\n", "\n")
}

pub fn layout(text: &str) -> Option<Vec<Vec<Word>>> {
    let word = |name: &str| WORDS.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
    let text = with_newlines(text);
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| line.split_whitespace().map(word).collect()).collect()
}

pub fn layout_text(lines: &[Vec<Word>]) -> String {
    let line = |line: &Vec<Word>| line.iter().map(|&word| word_name(word)).collect::<Vec<_>>().join(" ");
    lines.iter().map(line).collect::<Vec<_>>().join("\\n")
}

/// Anything but a field's name is text, braces included.
pub fn template(text: &str) -> Vec<Piece> {
    let text = with_newlines(text);
    let (mut pieces, mut rest) = (Vec::new(), text.as_str());
    while let Some(next) = rest.chars().next() {
        if let Some((name, piece)) = FIELDS.iter().find(|field| rest.starts_with(field.0)) {
            pieces.push(piece.clone());
            rest = &rest[name.len()..];
            continue;
        }
        match pieces.last_mut() {
            Some(Piece::Text(text)) => text.push(next),
            _ => pieces.push(Piece::Text(next.into())),
        }
        rest = &rest[next.len_utf8()..];
    }
    pieces
}
