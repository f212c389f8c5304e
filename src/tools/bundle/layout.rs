//! Lays source out in fewer bytes. Names, order and indentation stay, so it can still be read.

const WIDTH: usize = 120;

/// Indents with tabs, puts short blocks and lists on one line, and drops blanks beside punctuation.
/// Methods stand at the margin like other functions.
pub fn compact(source: &[String]) -> String {
    let mut lines: Vec<(usize, String)> = Vec::new();
    for line in source {
        let (code, depth) = (tighten(line.trim_start()), (line.len() - line.trim_start().len()) / 4);
        if !code.is_empty() {
            lines.push((depth, code));
            fold_last_block(&mut lines);
            fold_continuation(&mut lines);
        }
    }
    let (mut text, mut margin) = (String::new(), 0);
    for (depth, code) in lines {
        if depth == 0 {
            margin = usize::from(code.starts_with("impl"));
        }
        let gap = if code.starts_with("//") { "\n" } else { "" };
        text += &format!("{gap}{}{code}\n", "\t".repeat(depth.saturating_sub(margin)));
    }
    text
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

/// If the last line only carries on the expression or the list before it, and fits there, moves it.
fn fold_continuation(lines: &mut Vec<(usize, String)>) {
    let [.., (depth, before), (last_depth, last)] = lines.as_mut_slice() else { return };
    let carries_on = last.starts_with(['.', '&', '+']) || before.ends_with('=');
    let is_list = depth == last_depth
        && [&before, &last].iter().all(|item| item.ends_with(',') && !item.contains("=>"));
    if (carries_on || is_list)
        && !last.ends_with(['{', '(', '['])
        && before.len() + last.len() + 4 * *depth <= WIDTH
    {
        *before += last;
        lines.pop();
    }
}

/// Blanks stay in literals, and where two tokens would otherwise become one.
fn tighten(code: &str) -> String {
    if code.contains("' '")
        || code.starts_with("//")
        || code.split('"').skip(1).step_by(2).any(|text| text.contains(' '))
    {
        return code.into();
    }
    let is_word = |symbol: char| symbol.is_alphanumeric() || "_'\"$".contains(symbol);
    let would_merge = |(last, next): (char, char)| {
        (is_word(last) && is_word(next))
            || (last == next && "&|<>:/.".contains(last))
            || (next == '=' && "+-*/%^&|!<>=".contains(last))
            || matches!((last, next), ('<', '-') | ('/', '*') | ('=' | '-', '>'))
    };
    code.split(' ').fold(String::new(), |tight, next| {
        let needs_blank = tight.chars().next_back().zip(next.chars().next()).is_some_and(would_merge);
        tight + if needs_blank { " " } else { "" } + next
    })
}
