//! The statements that read a map by its line breaks: first into the text `lines`, which shows its size, and
//! from there into `map`.

use crate::map::legend::{Legend, Symbol};
use crate::map::square::Square;
use crate::problem::format::Format;
use crate::problem::layout::Framing;
use crate::tools::bundle::cases;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::rows::cell_at;
use crate::tools::bundle::short::symbols;
use crate::tools::bundle::syntax::string_literal;

const NEXT_ROW: &str = "lines::next_row(&mut input, is_symbol, &mut lines)";
const THIS_ROW: &str = "lines::this_row(&mut input, is_symbol, &mut lines)";

/// Whether even an empty line is a row: one of open blanks, which an editor has stripped.
pub fn is_each_a_row(format: &Format) -> bool {
    is_blank_open(format.legend()) && format.layout().states_height() && !format.layout().is_layered()
}

pub fn is_blank_open(legend: &Legend) -> bool {
    legend.meaning(Symbol::plain(b' ')).is_some_and(|meaning| meaning.square() != Square::Wall)
}

/// Reads the rows of every layer, and defines the sides that the header does not state.
pub fn gather(code: &mut Code, format: &Format) {
    let layout = format.layout();
    if format.legend().has(b' ') {
        code.add("let is_symbol = |&byte: &u8| byte >= b' ';");
        end_line_of_numbers(code, format);
    } else {
        code.add("let is_symbol = u8::is_ascii_graphic;");
    }
    if layout.framing() != Framing::One {
        code.add("lines.clear();");
    }
    read(code, format);
    if cases::ends_with_missing_map(layout) {
        code.add("if lines.is_empty() {\nbreak; // no case is left\n}");
    }
    for symbol in symbols::negative(format.legend()) {
        let byte = symbols::as_char(symbol);
        code.add(format!(
            "lines = lines.replace({}, &{byte}.to_string());",
            string_literal(&symbol.to_string())
        ));
    }
    if !layout.states_height() {
        code.add(format!(
            "let rows = lines.lines().count(){};",
            if layout.is_layered() { " / layers" } else { "" }
        ));
    }
    if !layout.states_width() {
        code.add("let cols = lines.lines().map(str::len).max().unwrap_or(0);");
    }
}

/// Skips the rest of the line before a map, since blanks there would be read as a row.
fn end_line_of_numbers(code: &mut Code, format: &Format) {
    const END_LINE: &str = "while input.next_if(|_| true).filter(|&byte| byte != b'\\n').is_some() {}";
    let layout = format.layout();
    let follows_count = layout.framing() == Framing::Count;
    let follows_footer = layout.framing() != Framing::One && !layout.footer().is_empty();
    if !layout.header().is_empty() || (follows_count && follows_footer) {
        code.add(END_LINE);
    } else if follows_count || follows_footer {
        code.add(format!("if case {} 1 {{\n{END_LINE}\n}}", if follows_count { "==" } else { ">" }));
    }
}

fn read(code: &mut Code, format: &Format) {
    let layout = format.layout();
    let to_blank_line = format!("{NEXT_ROW};\nwhile {THIS_ROW} {{}}");
    code.add(match (layout.states_height(), layout.is_layered()) {
        _ if is_each_a_row(format) => {
            format!("for _ in 0..rows {{\nif !{THIS_ROW} {{\nlines.push('\\n');\n}}\n}}")
        }
        (true, true) => format!("for _ in 0..layers * rows {{\n{NEXT_ROW};\n}}"),
        (true, false) => format!("for _ in 0..rows {{\n{NEXT_ROW};\n}}"),
        (false, _) if cases::is_map_last(layout) => format!("while {NEXT_ROW} {{}}"),
        (false, true) => format!("for _ in 0..layers {{\n{to_blank_line}\n}}"),
        (false, false) => to_blank_line,
    });
}

pub fn copy(code: &mut Code, format: &Format) {
    let layout = format.layout();
    if layout.is_layered() {
        code.add("for (index, line) in lines.lines().enumerate() {");
        code.add("let (layer, row) = (index / rows, index % rows);");
    } else {
        code.add("for (row, line) in lines.lines().enumerate() {");
    }
    if is_blank_open(format.legend()) {
        code.add("// A row may have lost the blanks at its end.");
        code.add("for (col, symbol) in (0..cols).zip(line.bytes().chain(std::iter::repeat(b' '))) {");
        code.add(format!("map[{}] = symbol;\n}}", cell_at(layout, "row, col")));
    } else {
        code.add(format!("map[{}..][..cols].copy_from_slice(line.as_bytes());", cell_at(layout, "row, 0")));
    }
    code.add("}");
}
