//! The lines that lay out a case's map, read it, and find its ends.
//!
//! They define `map`, `width`, `cell_at`, `start` and `goal`, and the sides that the header does not state.

use crate::map::cell::Moves;
use crate::map::legend::{End, Symbol};
use crate::problem::ends::Place;
use crate::problem::format::Format;
use crate::problem::layout::Framing;
use crate::tools::bundle::cases;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::rows::{cell_at, for_each_row};
use crate::tools::bundle::short::{lines, symbols};

/// The rows and columns of margin: as far as a move leaps.
pub fn margin(format: &Format) -> usize {
    if format.rules().moves() == Moves::Knight { 2 } else { 1 }
}

/// Defines the buffers that all cases share. Only those that later lines use are kept.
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
    if layout.has_map() && row_reader(format).is_none() {
        lines::gather(code, format);
        lay_out(code, format);
        return lines::copy(code, format);
    }
    lay_out(code, format);
    let row = format!("map[{}..{}]", cell_at(layout, "row, 0"), cell_at(layout, "row, cols"));
    for_each_row(code, layout, |code| match row_reader(format).filter(|_| layout.has_map()) {
        Some(reader) => code.add(format!("{reader}::read(&mut input, &mut {row});")),
        None => {
            let open = symbols::as_byte(format.legend().entries()[0].0);
            code.add(format!("for symbol in &mut {row} {{\n*symbol = {open};\n}}"));
        }
    });
}

/// The module that can read a row straight into the map, if there is one.
pub fn row_reader(format: &Format) -> Option<&'static str> {
    let (layout, legend) = (format.layout(), format.legend());
    match (legend.has(b' '), symbols::negative(legend).is_empty()) {
        _ if !(layout.states_height() && layout.states_width()) => None,
        (false, true) => Some("row"),
        (false, false) => Some("signed"),
        (true, true) if lines::is_each_a_row(format) => Some("drawn"),
        (true, _) => None,
    }
}

/// Defines `start` and `goal`, where each is one cell. `find` gives the expression for a named end's symbol.
pub fn define_ends(code: &mut Code, format: &Format, find: impl Fn(Symbol, &str) -> String) {
    for (end, layer) in [(End::Start, "0"), (End::Goal, "layers - 1")] {
        let name = cases::name(end);
        let cell = match (format.place(end), cases::row_and_col(format, end)) {
            (Place::Symbol(symbol), _) => find(symbol, name),
            (_, Some(place)) if format.layout().is_layered() => format!("cell_at({layer}, {place})"),
            (_, Some(place)) => format!("cell_at({place})"),
            (_, None) => continue,
        };
        code.define(name, format!("let {name} = {cell};"));
    }
}

pub fn lay_out(code: &mut Code, format: &Format) {
    let (layout, margin) = (format.layout(), margin(format));
    let end = if layout.is_layered() {
        code.add("// A margin lies around each layer, and a whole layer of it at either end of the map.");
        code.add(format!("let (height, width) = (rows + {margin}, cols + {margin});"));
        code.add("let cell_at = |layer: usize, row: usize, col: usize| {\n((layer + 1) * height + row) * width + col\n};");
        "cell_at(layers + 1, 0, 0)".into()
    } else {
        code.add("// A margin lies around the map, so no move needs to ask whether it leaves it.");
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
