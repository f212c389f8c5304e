//! Joins the core's files into one namespace, without comments or tests.

use std::collections::BTreeSet;

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../", $path, ".rs")))),*]
    };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = files![
    "core/mod", "core/answer", "core/batch", "core/error", "core/format", "core/grid",
    "core/read/mod", "core/read/map", "core/read/pack", "core/read/scanner", "core/read/symbols",
    "core/read/titles",
    "core/search/mod", "core/search/bfs", "core/search/board", "core/search/detour",
    "core/search/flood", "core/search/planes", "core/search/probe", "core/search/prune",
    "core/search/meet", "core/search/straight", "core/search/tile", "core/search/tiles", "core/search/walk",
    "core/simd/mod", "core/simd/avx2", "core/simd/portable",
];

/// The whole core, each file under a comment with its name.
pub fn core() -> Vec<String> {
    let mut joined = Joined::default();
    joined.add("core");
    joined.imports.iter().map(|path| format!("use {path};")).chain(joined.lines).collect()
}

fn code(module: &str) -> impl Iterator<Item = &'static str> + use<> {
    let is_module = |file: &&(&str, &str)| file.0 == module || file.0.strip_suffix("/mod") == Some(module);
    let (_, text) = FILES.iter().find(is_module).expect("every file of the core is listed");
    text.lines().filter(|line| !line.trim_start().starts_with("//"))
}

#[derive(Default)]
struct Joined {
    imports: BTreeSet<String>,
    lines: Vec<String>,
}

impl Joined {
    /// Adds a module and then those inside it, so that its macros come before their uses.
    fn add(&mut self, module: &str) {
        self.lines.extend(module.strip_prefix("core/").map(|name| format!("// {name}")));
        let mut inner = Vec::new();
        for line in code(module) {
            let line = line.replace("pub(crate) ", "").replace("pub ", "");
            if let Some(name) = line.strip_prefix("mod ") {
                let condition = self.lines.pop_if(|last| last.starts_with("#["));
                inner.push((name.trim_end_matches(';').to_owned(), condition));
            } else if let Some(import) = line.strip_prefix("use ") {
                assert!(import.ends_with(';'), "an import in the core takes one line");
                self.import(import.trim_end_matches(';'));
            } else {
                self.lines.push(line);
            }
        }
        for (name, condition) in inner {
            match condition.as_deref() {
                None | Some("#[macro_use]") => self.add(&format!("{module}/{name}")),
                Some("#[cfg(test)]") => {}
                // Code for one kind of CPU stays a module, so that one condition covers it.
                Some(condition) => {
                    self.lines.extend([format!("// {name}"), condition.into(), format!("mod {name} {{")]);
                    self.lines.extend(code(&format!("{module}/{name}")).map(String::from));
                    self.lines.push("}".into());
                }
            }
        }
    }

    /// Keeps what comes from std, one name at a time so that none is imported twice.
    fn import(&mut self, import: &str) {
        let (prefix, names) = import.trim_end_matches('}').split_once('{').unwrap_or(("", import));
        let paths = names.split(", ").map(|name| format!("{prefix}{name}").replace("::self", ""));
        self.imports.extend(paths.filter(|path| path.starts_with("std::")));
    }
}
