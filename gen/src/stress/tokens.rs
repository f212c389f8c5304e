//! Compares an output with the reference's, token by token.

use super::run::Mistake;
use rescue::cli::quote;

/// A mistake on one of the first lines is shown with all that comes before it.
const LINES_IN_VIEW: usize = 8;
const VERTICAL_TAB: u8 = 0x0b;

pub fn compare(answer: &[u8], output: &[u8]) -> Option<Mistake> {
    let [expected, found] = [answer, output].map(|text| tokens(text).map(Some).chain([None]));
    let (agreed, (expected, found)) = expected.zip(found).enumerate().find(|(_, pair)| pair.0 != pair.1)?;
    let [expected, found] = [expected, found].map(|token| token.map_or("nothing".into(), quote));
    let is_in_view = lines_before(answer, agreed).count() < LINES_IN_VIEW;
    let offset = |text| if is_in_view { 0 } else { lines_before(text, agreed).map(<[u8]>::len).sum() };
    Some(Mistake {
        description: format!(
            "token {}: the reference prints {expected}, and the program {found}",
            agreed + 1
        ),
        case: None,
        offset: offset(output) as u64,
        answer_offset: offset(answer),
    })
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    text.split(|&byte| byte.is_ascii_whitespace() || byte == VERTICAL_TAB).filter(|token| !token.is_empty())
}

/// The lines before the one that holds the token with this index.
fn lines_before(text: &[u8], index: usize) -> impl Iterator<Item = &[u8]> {
    let mut seen = 0;
    text.split_inclusive(|&byte| byte == b'\n').take_while(move |line| {
        seen += tokens(line).count();
        seen <= index
    })
}
