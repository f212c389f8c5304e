//! The lines that lay out a case's map, read it, and find its ends.
//!
//! They define `map`, `width`, `cell_at`, `start` and `goal`, and the sides that the header leaves unsaid.

use crate::map::cell::Moves;
use crate::map::legend::{End, Symbol};
use crate::map::square::Square;
use crate::problem::ends::Place;
use crate::problem::format::Format;
use crate::problem::layout::{Framing, Layout};
use crate::tools::bundle::cases;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::symbols;
use crate::tools::bundle::syntax::string_literal;

const BLANK: Symbol = Symbol::plain(b' ');

/// The rows and columns of margin: as far as a move leaps.
pub fn margin(format: &Format) -> usize {
    if format.rules().moves() == Moves::Knight { 2 } else { 1 }
}

/// Offers what the cases share.
pub fn define_buffers(code: &mut Code, format: &Format) {
    if let Some(layers) = format.layout().fixed_layers() {
        code.define("layers", format!("let layers = {layers};"));
    }
    if format.layout().framing() != Framing::One {
        code.define("map", "let mut map = Vec::new();");
    }
    code.define("lines", "let mut lines = String::new();");
}

pub fn read(code: &mut Code, format: &Format) {
    let layout = format.layout();
    let is_sized = layout.states_height() && layout.states_width();
    let heeds_lines = layout.has_map() && (!is_sized || format.legend().has(b' '));
    if heeds_lines {
        gather_lines(code, format);
    }
    lay_out(code, format);
    if heeds_lines {
        return copy_lines(code, format);
    }
    let row = format!("map[{}..{}]", cell_at(layout, "row, 0"), cell_at(layout, "row, cols"));
    for_each_row(code, layout, |code| {
        if !layout.has_map() {
            let open = symbols::as_byte(format.legend().entries()[0].0);
            code.add(format!("for symbol in &mut {row} {{\n*symbol = {open};\n}}"));
        } else if symbols::negative(format.legend()).is_empty() {
            code.add(format!("row::read(&mut input, &mut {row});"));
        } else {
            code.add(format!("signed::read(&mut input, &mut {row});"));
        }
    });
}

/// Offers `start` and `goal`, where each is one cell.
pub fn define_ends(code: &mut Code, format: &Format) {
    let note = "// Unlike `position`, `str::find` compares many bytes at a time.";
    code.define("text", format!("{note}\nlet text = std::str::from_utf8(&map).expect(\"a map is ASCII\");"));
    for (end, layer) in [(End::Start, "0"), (End::Goal, "layers - 1")] {
        let name = cases::name(end);
        let cell = match (format.place(end), cases::row_and_col(format, end)) {
            (Place::Symbol(symbol), _) => {
                format!("text.find({}).expect(\"a map has a {name}\")", symbols::as_char(symbol))
            }
            (_, Some(place)) if format.layout().is_layered() => format!("cell_at({layer}, {place})"),
            (_, Some(place)) => format!("cell_at({place})"),
            (_, None) => continue,
        };
        code.define(name, format!("let {name} = {cell};"));
    }
}

/// Runs the lines that `body` adds for each `row` of each `layer`.
pub fn for_each_row(code: &mut Code, layout: &Layout, body: impl FnOnce(&mut Code)) {
    if layout.is_layered() {
        code.add("for layer in 0..layers {");
    }
    code.add("for row in 0..rows {");
    body(code);
    code.add(if layout.is_layered() { "}\n}" } else { "}" });
}

/// The cell at a row and a column, within `for_each_row`.
pub fn cell_at(layout: &Layout, row_and_col: &str) -> String {
    format!("cell_at({}{row_and_col})", if layout.is_layered() { "layer, " } else { "" })
}

fn lay_out(code: &mut Code, format: &Format) {
    let (layout, margin) = (format.layout(), margin(format));
    let end = if layout.is_layered() {
        code.add("// A margin lies round each layer, and a whole layer of it at either end of the map.");
        code.add(format!("let (height, width) = (rows + {margin}, cols + {margin});"));
        code.add("let cell_at = |layer: usize, row: usize, col: usize| {\n((layer + 1) * height + row) * width + col\n};");
        "cell_at(layers + 1, 0, 0)".into()
    } else {
        code.add("// A margin lies round the map, so no move needs to ask whether it leaves it.");
        code.add(format!("let width = cols + {margin};"));
        code.add(format!(
            "let cell_at = |row: usize, col: usize| (row + {margin}) * width + col + {margin};"
        ));
        format!("cell_at(rows + {margin}, 0)")
    };
    if layout.framing() == Framing::One {
        code.add(format!("let mut map = vec![OUTSIDE; {end}];"));
    } else {
        code.add(format!("map.clear();\nmap.resize({end}, OUTSIDE);"));
    }
}

/// Reads the rows of every layer into `lines`, and measures them.
fn gather_lines(code: &mut Code, format: &Format) {
    let layout = format.layout();
    if format.legend().has(b' ') {
        code.add("let is_symbol = |byte: &u8| *byte == b' ' || byte.is_ascii_graphic();");
        let skip_line = "while input.next_if(|&byte| byte != b'\\n').is_some() {} // blanks after a number";
        // Without a header, the number before a map is the count, or the last footer's.
        let numbered_cases = match (layout.framing() == Framing::Count, !layout.footer().is_empty()) {
            _ if !layout.header().is_empty() => Some(""),
            (true, true) => Some(""),
            (true, false) => Some("case == 1"),
            (false, true) => Some("case > 1").filter(|_| layout.framing() != Framing::One),
            (false, false) => None,
        };
        match numbered_cases {
            Some("") => code.add(skip_line),
            Some(condition) => code.add(format!("if {condition} {{\n{skip_line}\n}}")),
            None => {}
        }
    } else {
        code.add("let is_symbol = u8::is_ascii_graphic;");
    }
    if layout.framing() != Framing::One {
        code.add("lines.clear();");
    }
    read_lines(code, layout);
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

fn read_lines(code: &mut Code, layout: &Layout) {
    let [next_row, this_row] =
        ["next_row", "this_row"].map(|row| format!("lines::{row}(&mut input, is_symbol, &mut lines)"));
    let to_blank_line = format!("{next_row};\nwhile {this_row} {{}}");
    let is_last = layout.framing() == Framing::One && layout.footer().is_empty();
    code.add(match (layout.states_height(), layout.is_layered()) {
        (true, true) => format!("for _ in 0..layers * rows {{\n{next_row};\n}}"),
        (true, false) => format!("for _ in 0..rows {{\n{next_row};\n}}"),
        (false, _) if is_last => format!("while {next_row} {{}}"),
        (false, true) => format!("for _ in 0..layers {{\n{to_blank_line}\n}}"),
        (false, false) => to_blank_line,
    });
}

fn copy_lines(code: &mut Code, format: &Format) {
    let layout = format.layout();
    if layout.is_layered() {
        code.add("for (index, line) in lines.lines().enumerate() {");
        code.add("let (layer, row) = (index / rows, index % rows);");
    } else {
        code.add("for (row, line) in lines.lines().enumerate() {");
    }
    if format.legend().meaning(BLANK).is_some_and(|meaning| meaning.square() != Square::Wall) {
        code.add("// A row may have lost the blanks at its end.");
        code.add("for (col, symbol) in (0..cols).zip(line.bytes().chain(std::iter::repeat(b' '))) {");
        code.add(format!("map[{}] = symbol;\n}}", cell_at(layout, "row, col")));
    } else {
        code.add(format!("map[{}..][..cols].copy_from_slice(line.as_bytes());", cell_at(layout, "row, 0")));
    }
    code.add("}");
}
