//! Lays source out in fewer bytes. Names, order and indentation stay, so it can still be read.

const WIDTH: usize = 110;

/// Indents with tabs, puts short blocks and lists on one line, and drops blanks beside punctuation.
pub fn compact(source: &[String]) -> String {
    let mut lines: Vec<(usize, String)> = Vec::new();
    for line in source {
        let (code, depth) = (tighten(line.trim_start()), (line.len() - line.trim_start().len()) / 4);
        let last = lines.last().map_or("", |last| last.1.as_str());
        if code.is_empty() && (last.is_empty() || last.starts_with("//") || last.ends_with('{')) {
            continue;
        }
        lines.push((depth, code));
        fold_last_block(&mut lines);
    }
    lines.iter().map(|(depth, code)| format!("{}{code}\n", "\t".repeat(*depth))).collect()
}

/// If the last line closes a block that fits on the line that opened it, moves it there.
fn fold_last_block(lines: &mut Vec<(usize, String)>) {
    let Some(((depth, closing), above)) = lines.split_last() else { return };
    let Some(opening) = above.iter().rposition(|line| line.0 <= *depth) else { return };
    let is_block = closing.starts_with(['}', ')', ']']) && above[opening].1.ends_with(['{', '(', '[']);
    let folded: String = lines[opening..].iter().map(|line| line.1.as_str()).collect();
    if is_block && above[opening].0 == *depth && folded.len() + 4 * depth <= WIDTH {
        lines[opening].1 = folded.replace(",}", "}");
        lines.truncate(opening + 1);
    }
}

/// Blanks stay between two words, between two operators, and in lines with text of their own.
fn tighten(code: &str) -> String {
    if code.contains('"') || code.contains("' '") || code.starts_with("//") {
        return code.into();
    }
    let is_word = |symbol: char| symbol.is_alphanumeric() || "_'$".contains(symbol);
    let is_operator = |symbol: char| "+-*/%^&|!<>=.:".contains(symbol);
    code.split(' ').fold(String::new(), |tight, next| {
        let both = |test: &dyn Fn(char) -> bool| tight.ends_with(test) && next.starts_with(test);
        let gap = if both(&is_word) || both(&is_operator) { " " } else { "" };
        tight + gap + next
    })
}
