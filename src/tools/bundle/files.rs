//! The files that go into a submission whole, and which of them a `main` calls.

use crate::tools::bundle::syntax::{bare_code, indented, names};

/// A module's name and its source.
pub type File = (&'static str, &'static str);

macro_rules! files {
    ($folder:literal: $($name:ident)*) => {
        &[$((stringify!($name), include_str!(concat!($folder, stringify!($name), ".rs"))),)*]
    };
}

/// In the order that a reader wants them.
const RULES: &[File] =
    files!("../../search/rules/": portals lifts walls breaks keys costs turns fire dijkstra);
const SEARCHES: &[File] =
    files!("../../search/plain/": bfs frontier nearest fill spread regions border route);
const READERS: &[File] = files!("parts/": block row signed drawn lines words);
const INPUT: &str = include_str!("parts/input.rs");
const INPUT_WITH_NUMBERS: &str = concat!(include_str!("parts/input.rs"), include_str!("parts/number.rs"));

/// The rules and the searches that `main` needs, each in a `mod`.
pub fn searches_for(main: &str) -> String {
    modules_for(main, &[RULES, SEARCHES].concat())
}

/// The readers that `main` needs, each in a `mod`.
pub fn readers_for(main: &str) -> String {
    let callers = format!("{main}{}", modules_for(main, READERS));
    let needs_numbers = callers.contains("input.number(") || callers.contains("input.skip_blanks(");
    let input = ("input", if needs_numbers { INPUT_WITH_NUMBERS } else { INPUT });
    modules_for(main, &[&[input], READERS].concat())
}

fn modules_for(main: &str, files: &[File]) -> String {
    let mut needed = vec![main];
    while let Some(&(_, source)) =
        files.iter().find(|(name, source)| !needed.contains(source) && is_named(name, &needed))
    {
        needed.push(source);
    }
    let module = |&(name, source): &File| {
        let allowance = if has_spare_function(name, source, &needed) { "#[allow(dead_code)]\n" } else { "" };
        format!("\n{allowance}mod {name} {{\n{}}}\n", indented(source))
    };
    files.iter().filter(|(_, source)| needed.contains(source)).map(module).collect()
}

/// Whether any of `sources` has a path into the module `name`, or imports it.
fn is_named(name: &str, sources: &[&str]) -> bool {
    let leads_there = |path: String| {
        let (first, rest) = path.split_once("::").unwrap_or_default();
        first == name || (first == "super" && rest.split("::").next() == Some(name))
    };
    sources.iter().flat_map(|source| names(source)).any(leads_there)
}

fn functions(source: &str) -> impl Iterator<Item = &str> {
    source.split("pub fn ").skip(1).filter_map(|rest| rest.split('(').next())
}

/// Whether the module's `source` may offer a function that none of `sources` calls. A method counts as called
/// only on `self`, on `input`, or on a variable that is named as the module is.
fn has_spare_function(module: &str, source: &str, sources: &[&str]) -> bool {
    let code: String = sources.iter().copied().map(bare_code).collect();
    let is_called = |name: &str| {
        let is_called_within = source.matches(&format!(" {name}(")).count() > 1;
        let callers = [format!("{module}."), format!("{module}::"), "input.".into(), "self.".into()];
        is_called_within
            || name == "new"
            || callers.iter().any(|caller| code.contains(&format!("{caller}{name}(")))
    };
    !functions(source).all(is_called)
}
