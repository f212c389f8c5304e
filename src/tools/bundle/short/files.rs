//! The files that a short submission can hold, and which of them a `main` calls.

use crate::tools::bundle::syntax::{bare_code, indented, names};

macro_rules! files {
    ($($folder:literal: $($name:ident)*;)*) => {
        [$($((stringify!($name), include_str!(concat!($folder, stringify!($name), ".rs"))),)*)*]
    };
}

/// Each module's name and source, in the order that a reader wants them.
const FILES: &[(&str, &str)] = &files! {
    "../../../search/plain/": bfs front nearest fill spread regions border costs fire lifts breaks route;
    "../parts/": input row signed drawn lines words;
};

/// The files that `main` needs, each in a `mod`.
pub fn modules_for(main: &str) -> String {
    let mut needed = vec![main];
    while let Some(&(_, source)) =
        FILES.iter().find(|(name, source)| !needed.contains(source) && is_named(name, &needed))
    {
        needed.push(source);
    }
    let module = |&(name, source): &(&str, &str)| {
        let allowance = if has_spare_function(name, source, &needed) { "#[allow(dead_code)]\n" } else { "" };
        format!("\n{allowance}mod {name} {{\n{}}}\n", indented(source))
    };
    FILES.iter().filter(|(_, source)| needed.contains(source)).map(module).collect()
}

/// Whether a path in any of `sources` leads into the module `name`.
fn is_named(name: &str, sources: &[&str]) -> bool {
    let leads_there = |path: String| path.rsplit("::").skip(1).any(|module| module == name);
    sources.iter().flat_map(|source| names(source)).any(leads_there)
}

/// Whether the module's `source` offers a function that none of `sources` calls.
fn has_spare_function(module: &str, source: &str, sources: &[&str]) -> bool {
    let code: String = sources.iter().copied().map(bare_code).collect();
    let is_called = |(name, parameters): (&str, &str)| {
        let is_method = parameters.trim_start().starts_with('&');
        let call = if is_method { format!(".{name}(") } else { format!("{module}::{name}(") };
        code.contains(&call) || source.matches(&format!(" {name}(")).count() > 1
    };
    !source.split("pub fn ").skip(1).filter_map(|rest| rest.split_once('(')).all(is_called)
}
