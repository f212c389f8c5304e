//! The library's own files as nested modules, so that their `crate::` paths hold in a submission.
//!
//! Which of them a `main` needs follows from the paths that it names, and from those that they name in turn.

use crate::tools::bundle::syntax::{bare_code, without_comments};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

macro_rules! files {
    ($($folder:literal: $($name:ident)*;)*) => {
        [$($((
            concat!($folder, "/", stringify!($name)),
            include_str!(concat!("../../../", $folder, "/", stringify!($name), ".rs")),
        ),)*)*]
    };
}

/// Every file that a fast submission may need, by its path. A `mod.rs` that only lists modules is not one.
const FILES: &[(&str, &str)] = &files! {
    "map": cell grid legend query rules square tiling;
    "problem": word;
    "read": blanks builder digits fault map pack pattern row scanner templates whole;
    "search/fast": decline queue seen tile;
    "search/fast/board": bits distance route;
    "search/fast/flood": connection fill;
    "search/fast/tiles": corridor fence field front heading outlook probe prune retrace review;
    "search/fast/tiles": rounds route search trickle;
    "simd": mod avx2 portable;
    "write": output;
};

/// The names that lead from the crate's root to a module, or to an item in one.
type Path = Vec<String>;
/// The code of each module.
type Modules = BTreeMap<Path, String>;

/// The modules that `code` needs, without their comments and their tests.
///
/// # Panics
/// If `FILES` lacks one.
pub fn modules_for(code: &str) -> String {
    let (mut modules, mut wanted) = (Modules::new(), paths_in(code, &[]));
    while let Some(path) = wanted.pop() {
        let (module, source) = file_for(&path).unwrap_or_else(|| lacking(&path));
        if let Entry::Vacant(entry) = modules.entry(module.clone()) {
            let code = prepared(source);
            wanted.extend(paths_in(&code, &module));
            wanted.extend(declared_in(&code, &module));
            // A `mod.rs` above it that has code of its own says on which targets it is built.
            wanted.extend(file_for(&module[..module.len() - 1]).map(|(parent, _)| parent));
            entry.insert(code);
        }
    }
    let allowance = "#[allow(dead_code, unused_imports, unused_macros, private_interfaces)]";
    let outermost = children(&modules, &[]).into_iter();
    outermost.map(|name| format!("\n{allowance}\n{}", nested(&modules, &[name]))).collect()
}

fn lacking(path: &[String]) -> ! {
    panic!("FILES in {} lacks the file for crate::{}", file!(), path.join("::"))
}

/// The module that `path` leads to or into, and its source.
fn file_for(path: &[String]) -> Option<(Path, &'static str)> {
    let module_of = |file: &str| file.trim_end_matches("/mod").split('/').map(String::from).collect::<Path>();
    let modules = FILES.iter().map(|&(file, source)| (module_of(file), source));
    modules.filter(|(module, _)| path.starts_with(module)).max_by_key(|(module, _)| module.len())
}

/// What the code of `module` names from the crate's root or through `super`.
fn paths_in(code: &str, module: &[String]) -> Vec<Path> {
    let (code, mut paths) = (bare_code(code), Vec::new());
    let parent = module.split_last().map(|(_, parent)| ("super::", parent));
    for (keyword, root) in [("crate::", &[][..])].into_iter().chain(parent) {
        for rest in code.split(keyword).skip(1) {
            let is_in_path = |symbol: char| symbol.is_alphanumeric() || "_:".contains(symbol);
            let (stem, after) = rest.split_at(rest.find(|symbol| !is_in_path(symbol)).unwrap_or(rest.len()));
            let group = after.strip_prefix('{').and_then(|group| group.split('}').next()).unwrap_or("");
            for member in group.trim_end().trim_end_matches(',').split(',') {
                let path = format!("{stem}{}", member.trim());
                paths.push(root.iter().cloned().chain(path.split("::").map(String::from)).collect());
            }
        }
    }
    paths
}

/// The modules that the code of `module` declares.
fn declared_in(code: &str, module: &[String]) -> Vec<Path> {
    let listed = |name: &str| {
        let child = [module, &[name.into()]].concat();
        if file_for(&child).is_some_and(|(found, _)| found == child) { child } else { lacking(&child) }
    };
    code.lines().filter_map(declared_module).map(listed).collect()
}

fn declared_module(line: &str) -> Option<&str> {
    line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
}

/// Attributes that mean nothing in a submission.
const FOR_OTHER_CRATES: [&str; 6] =
    ["#[inline]", "#[inline(never)]", "#[cold]", "#[must_use]", "#[non_exhaustive]", "#[doc(hidden)]"];

/// `source` without its comments, its tests, and what only other crates would heed.
fn prepared(source: &str) -> String {
    let source = without_comments(source);
    let (mut code, mut lines) = (String::new(), source.lines());
    while let Some(line) = lines.next() {
        if line == "#[cfg(test)]" {
            lines.find(|line| !line.starts_with(' ') && line.ends_with([';', '}']));
        } else if !FOR_OTHER_CRATES.contains(&line.trim_start()) {
            code.extend([line, "\n"]);
        }
    }
    code.trim().to_owned() + "\n"
}

fn children(modules: &Modules, parent: &[String]) -> BTreeSet<String> {
    modules.keys().filter_map(|module| module.strip_prefix(parent)?.first().cloned()).collect()
}

/// The module at `path`, with those in it.
fn nested(modules: &Modules, path: &[String]) -> String {
    let child = |name: &str| nested(modules, &[path, &[name.into()]].concat());
    let filled_in = |line: &str| declared_module(line).map_or_else(|| format!("{line}\n"), child);
    let body: String = match modules.get(path) {
        Some(code) => with_macros_exported(code).lines().map(filled_in).collect(),
        None => children(modules, path).iter().map(|name| child(name)).collect(),
    };
    format!("pub mod {} {{\n{body}}}\n", path[path.len() - 1])
}

/// Edition 2015 has no way to `use` a macro but from the crate's root, so each that is shared goes there.
fn with_macros_exported(code: &str) -> String {
    let is_macro = |name: &&str| code.contains(&format!("macro_rules! {name} "));
    let imports = code.lines().filter_map(|line| line.split_once(") use ")?.1.strip_suffix(';'));
    imports.filter(is_macro).fold(code.into(), |code: String, name| {
        let definition = format!("macro_rules! {name} ");
        code.replace(&definition, &format!("#[macro_export]\n{definition}"))
            .replace(&format!(") use {name};"), &format!(") use crate::{name};"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_every_file_that_its_files_need() {
        for (file, _) in FILES {
            let module = file.trim_end_matches("/mod");
            let text = modules_for(&format!("use crate::{};", module.replace('/', "::")));
            assert!(text.contains(&format!("pub mod {} {{", module.rsplit('/').next().unwrap())));
        }
    }

    #[test]
    #[should_panic(expected = "lacks the file for crate::read::titles::skip")]
    fn a_missing_file_is_named() {
        modules_for("use crate::read::{scanner::Scanner, titles::skip};");
    }
}
