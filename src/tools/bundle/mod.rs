//! Builds a one-file submission from the core's own source.

mod layout;
mod sources;

use crate::{Format, Piece, Word};
use std::fmt::Debug;

/// The smallest source limit among the judges that take Rust.
pub const MAX_BYTES: usize = 64_000;

/// A program that answers `format` from stdin. It is ASCII whatever the format holds.
pub fn bundle(format: &Format) -> String {
    format!(
        "// A grid-maze solver, written by `rescue bundle` {}. MIT licence.\n\
         // `main` describes the problem. The rest reads it, searches and answers.\n\
         #![allow(dead_code)]\n\n{}\n{}",
        env!("CARGO_PKG_VERSION"),
        main_function(format),
        layout::compact(&sources::core()),
    )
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
        ("point", list(if format.found.contains(&Piece::Path) { &format.point } else { &[] }, piece)),
        ("join", string(&format.join)),
        ("order", list(&format.order, |towards| variant("Move", towards)).replace("vec!", "")),
        ("rules", "Rules::default()".into()),
    ];
    let fields = fields.map(|(name, value)| format!("\t\t{name}: {value},\n")).concat();
    format!(
        "fn main() {{\n\
         \tlet format = Format {{\n{fields}\t}};\n\
         \tlet dialogue = Dialogue {{ input: io::stdin(), answers: AnswerWriter::new(io::stdout()) }};\n\
         \tlet mut reader = CaseReader::new(&format, dialogue);\n\
         \tlet outcome = solve_cases(&mut reader);\n\
         \tlet failure = reader.scanner.source.answers.flush().err().or(reader.scanner.failure);\n\
         \tif outcome.is_err() || failure.is_some() {{\n\
         \t\teprintln!(\"error: line {{}}: {{:?}} {{:?}}\", reader.scanner.line, outcome, failure);\n\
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
