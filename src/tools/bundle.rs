//! Builds a one-file submission from the core's own source.

use crate::{Format, Piece, Word};
use std::fmt::Debug;

macro_rules! sources {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../", $path, ".rs")))),*]
    };
}

#[rustfmt::skip]
const SOURCES: &[(&str, &str)] = sources![
    "core/mod", "core/answer", "core/batch", "core/error", "core/format", "core/grid",
    "core/read/mod", "core/read/map", "core/read/pack", "core/read/scanner", "core/read/symbols",
    "core/read/titles",
    "core/search/mod", "core/search/board", "core/search/bfs", "core/search/straight",
    "core/search/detour", "core/search/flood", "core/search/planes", "core/search/probe",
    "core/search/prune", "core/search/tile", "core/search/tiles", "core/search/walk",
    "core/simd/mod", "core/simd/avx2", "core/simd/portable",
];

/// The smallest source limit among the judges that take Rust.
pub const MAX_BYTES: usize = 64_000;

/// A program that answers `format` from stdin. It is ASCII whatever the format holds.
pub fn bundle(format: &Format) -> String {
    let mut source = format!(
        "// A grid-maze solver, written by `rescue bundle` {}. MIT licence.\n\
         // The problem is described in `main`. The modules read it, search and answer.\n\
         #![allow(dead_code)]\n\n{}\n",
        env!("CARGO_PKG_VERSION"),
        main_function(format),
    );
    append_module("core", &mut source);
    source
}

/// Appends a module with its own modules inlined, and without comments or tests. Each level of
/// indentation becomes a tab and each file starts at the margin, which keeps the size down.
fn append_module(path: &str, source: &mut String) {
    let is_file = |name: &str| name == path || name.strip_suffix("/mod") == Some(path);
    let (_, text) = SOURCES.iter().find(|file| is_file(file.0)).expect("every core file is listed");
    let mut lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    while let Some(line) = lines.next() {
        let code = line.trim_start();
        let module =
            code.trim_start_matches("pub ").strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';'));
        if code == "#[cfg(test)]" {
            lines.next();
        } else if let Some(name) = module {
            *source += &code.replace(';', " {\n");
            append_module(&format!("{path}/{name}"), source);
            *source += "}\n\n";
        } else if !(code.is_empty() && (source.ends_with("\n\n") || source.ends_with("{\n"))) {
            *source += &format!("{}{code}\n", "\t".repeat((line.len() - code.len()) / 4));
        }
    }
}

fn main_function(format: &Format) -> String {
    let words = |lines: &[Vec<Word>]| list(lines, |line| list(line, |word| variant("Word", word)));
    let symbol = |symbol: &u8| format!("b'{}'", symbol.escape_ascii());
    let mark = |mark: Option<u8>| mark.map_or("None".into(), |mark| format!("Some({})", symbol(&mark)));
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => format!("Piece::Text({})", string(text)),
        field => variant("Piece", field),
    };
    let fields = [
        ("framing", variant("Framing", &format.framing)),
        ("header", words(&format.header)),
        ("footer", words(&format.footer)),
        ("open", list(&format.open, symbol)),
        ("wall", list(&format.wall, symbol)),
        ("start", mark(format.start)),
        ("goal", mark(format.goal)),
        ("base", format.base.to_string()),
        ("limit", format.limit.to_string()),
        ("found", list(&format.found, piece)),
        ("failed", list(&format.failed, piece)),
        ("point", list(&format.point, piece)),
        ("join", string(&format.join)),
        ("order", list(&format.order, |towards| variant("grid::Move", towards)).replace("vec!", "")),
        ("rules", "Rules::default()".into()),
    ];
    let fields = fields.map(|(name, value)| format!("\t\t{name}: {value},\n")).concat();
    format!(
        "fn main() {{\n\
         \tuse self::format::*;\n\
         \tlet format = Format {{\n{fields}\t}};\n\
         \tlet options = batch::Options {{ ignore_surplus: true, ..Default::default() }};\n\
         \tif let Err(error) = batch::run(&format, options, std::io::stdin(), std::io::stdout()) {{\n\
         \t\teprintln!(\"error: {{:?}}\", error);\n\
         \t\tstd::process::exit(1);\n\
         \t}}\n\
         }}\n"
    )
}

fn variant(of: &str, value: &impl Debug) -> String {
    format!("{of}::{value:?}")
}

fn string(text: &str) -> String {
    format!("\"{}\".into()", text.escape_default())
}

fn list<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    format!("vec![{}]", items.iter().map(show).collect::<Vec<_>>().join(", "))
}
