//! Leaves out the library's functions that a submission never names, such as most of `Rules`.
//!
//! It goes by the layout that rustfmt gives: a function ends with the first `}` that is indented as it is.

use std::collections::HashMap;
use std::ops::Range;

/// `library` without the public functions whose names stand nowhere else in it, nor in `caller`.
pub fn without_unused(library: &str, caller: &str) -> String {
    let mut lines: Vec<&str> = library.lines().collect();
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    words(library).chain(words(caller)).for_each(|word| *mentions.entry(word).or_default() += 1);
    while let Some(index) =
        lines.iter().position(|line| defined_by(line).is_some_and(|name| mentions[name] == 1))
    {
        for word in lines.drain(function_at(&lines, index)).flat_map(words) {
            mentions.entry(word).and_modify(|count| *count -= 1);
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').filter(|word| !word.is_empty())
}

/// The name of the public function that begins on `line`.
fn defined_by(line: &str) -> Option<&str> {
    let (_, signature) = line.trim_start().strip_prefix("pub")?.split_once(" fn ")?;
    words(signature).next()
}

/// The lines of the function whose signature begins at `index`, with its attributes and a blank line beside it.
fn function_at(lines: &[&str], index: usize) -> Range<usize> {
    let indent = lines[index].split("pub").next().unwrap_or("");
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
        let functions = [function("inner", "{}"), function("called", "{}"), function("outer", "inner()")];
        let library = format!("impl A {{\n{}}}\n", functions.join("\n"));
        assert_eq!(without_unused(&library, "A::called()"), format!("impl A {{\n{}}}\n", functions[1]));
    }
}
