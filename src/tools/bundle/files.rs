//! The files that go into a submission whole, and which of them a `main` calls.

use crate::tools::bundle::syntax::{bare_code, indented, names};

/// A module's name and its source.
type File = (&'static str, &'static str);

macro_rules! files {
    ($folder:literal: $($name:ident)*) => {
        &[$((stringify!($name), include_str!(concat!($folder, stringify!($name), ".rs"))),)*]
    };
}

/// In the order that a reader wants them.
const SEARCHES: &[File] =
    files!("../../search/plain/": bfs front nearest fill spread regions border costs fire lifts breaks route);
const READERS: &[File] = files!("parts/": row signed drawn lines words);

/// The usual source of the module `input`, on which the other readers build.
pub const INPUT: &str = include_str!("parts/input.rs");

/// The plain searches that `main` needs, each in a `mod`.
pub fn searches_for(main: &str) -> String {
    modules_for(main, SEARCHES)
}

/// The readers that `main` needs, each in a `mod`.
pub fn readers_for(main: &str, input: &'static str) -> String {
    modules_for(main, &[&[("input", input)], READERS].concat())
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

/// Whether the module's `source` may offer a function that none of `sources` calls. A method counts as called
/// only on `self`, or on a variable that is named as the module is.
fn has_spare_function(module: &str, source: &str, sources: &[&str]) -> bool {
    let code: String = sources.iter().copied().map(bare_code).collect();
    let is_called = |name: &str| {
        let is_called_within =
            source.matches(&format!(" {name}(")).count() > 1 || source.contains(&format!("self.{name}("));
        is_called_within || [".", "::"].iter().any(|link| code.contains(&format!("{module}{link}{name}(")))
    };
    !source.split("pub fn ").skip(1).filter_map(|rest| rest.split('(').next()).all(is_called)
}
