//! Leaves out the library's functions that a submission never calls, such as most of `Rules`.
//!
//! It goes by the layout that rustfmt gives: a function ends with the first `}` that is indented as it is.

use std::collections::HashMap;
use std::ops::Range;

/// `library` without the functions that nothing else in it calls, nor anything in `caller`.
pub fn without_unused(library: &str, caller: &str) -> String {
    let mut lines: Vec<&str> = library.lines().collect();
    let mut counts: HashMap<Mention, usize> = HashMap::new();
    mentions(library).chain(mentions(caller)).for_each(|mention| *counts.entry(mention).or_default() += 1);
    while let Some(index) = lines.iter().position(|line| is_unused(line, &counts)) {
        for mention in lines.drain(function_at(&lines, index)).flat_map(mentions) {
            counts.entry(mention).and_modify(|count| *count -= 1);
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mention<'a> {
    /// A name after `.` or `::` that is no field and no module.
    Method(&'a str),
    /// A name anywhere.
    Word(&'a str),
}

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

fn mentions(text: &str) -> impl Iterator<Item = Mention<'_>> {
    let mut end = 0;
    text.split_inclusive(|symbol| !is_in_name(symbol)).flat_map(move |piece| {
        let word = piece.trim_end_matches(|symbol| !is_in_name(symbol));
        let (before, after) = (&text[..end], &text[end + word.len()..]);
        end += piece.len();
        let is_called = after.starts_with('(') || after.starts_with("::<");
        let is_method = (before.ends_with('.') && is_called)
            || (before.ends_with("::") && (is_called || !after.starts_with("::")));
        [Mention::Word(word)].into_iter().chain(is_method.then_some(Mention::Method(word)))
    })
}

/// Whether a function that nothing calls begins on `line`. A private method may be a trait's, so it stays.
fn is_unused(line: &str, counts: &HashMap<Mention, usize>) -> bool {
    let Some((before, signature)) = line.split_once("fn ") else { return false };
    let name = signature.split(|symbol| !is_in_name(symbol)).next().unwrap_or("");
    if before.is_empty() || before.starts_with("pub") {
        counts[&Mention::Word(name)] == 1
    } else {
        before.starts_with("    pub") && counts.get(&Mention::Method(name)).is_none_or(|&count| count == 0)
    }
}

/// The lines of the function whose signature begins at `index`, with its attributes and a blank line beside it.
fn function_at(lines: &[&str], index: usize) -> Range<usize> {
    let indent = &lines[index][..lines[index].len() - lines[index].trim_start().len()];
    let attributes =
        lines[..index].iter().rev().take_while(|line| line.trim_start().starts_with("#[")).count();
    let body = lines[index..].iter().take_while(|line| line.strip_prefix(indent) != Some("}")).count();
    let (first, end) = (index - attributes, index + body + 1);
    if lines[end].is_empty() { first..end + 1 } else { first - usize::from(lines[first - 1].is_empty())..end }
}

#[cfg(test)]
mod tests {
    use super::without_unused;

    #[test]
    fn what_only_an_unused_function_calls_goes_too() {
        let function = |name: &str, body: &str| {
            format!("    #[inline]\n    pub fn {name}() {{\n        {body}\n    }}\n")
        };
        let functions = [function("inner", "{}"), function("called", "{}"), function("outer", "A::inner()")];
        let library = format!("impl A {{\n{}}}\n", functions.join("\n"));
        assert_eq!(
            without_unused(&library, "A::called(a.outer)"),
            format!("impl A {{\n{}}}\n", functions[1])
        );
    }
}
