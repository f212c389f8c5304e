//! The lines that read a case's map and its footer. They define `grid`, `start` and `goal`.
//!
//! The vector reader needs rows of one length. Where a blank is open they may differ, so such a map is read
//! as a short submission reads it, and packed afterwards.

use crate::map::legend::{End, Meaning, Symbol};
use crate::map::square::Square;
use crate::problem::ends::Place;
use crate::problem::format::Format;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::lines::is_blank_open;
use crate::tools::bundle::short::{map as bytes, symbols};
use crate::tools::bundle::syntax::char_literal;
use crate::tools::bundle::{cases, files};

fn may_be_ragged(format: &Format) -> bool {
    format.layout().has_map() && is_blank_open(format.legend())
}

/// The source of the module `input`.
pub fn input_source(format: &Format) -> &'static [files::File] {
    if may_be_ragged(format) { files::INPUT } else { &[("input", include_str!("../parts/vector_input.rs"))] }
}

/// Defines `input`, and what the cases share.
pub fn define_input(code: &mut Code, format: &Format) {
    if may_be_ragged(format) {
        code.add("let mut input = input::Input(io::BufReader::with_capacity(1 << 16, io::stdin()));");
        return bytes::define_buffers(code, format);
    }
    code.add("let legend = Legend::new(vec![");
    format.legend().entries().iter().for_each(|&(symbol, meaning)| code.add(entry(symbol, meaning)));
    code.add("]);");
    code.add(format!("let heeds_blank_lines = {};", !cases::is_map_last(format.layout())));
    code.add("let mut input = input::Input::new(&legend, cpu, heeds_blank_lines);");
    code.add("let mut grid = Grid::default();");
}

fn entry(symbol: Symbol, meaning: Meaning) -> String {
    let symbol = match *symbol.to_string().as_bytes() {
        [b'-', digit] => format!("Symbol::negative(b{})", char_literal(digit)),
        _ => format!("Symbol::plain({})", symbols::as_byte(symbol)),
    };
    let square = if meaning.square() == Square::Wall { "Wall" } else { "OPEN" };
    let end = meaning.end().map_or("None".into(), |end| format!("Some(End::{end:?})"));
    format!("({symbol}, Meaning::new(Square::{square}, {end})),")
}

pub fn read(code: &mut Code, format: &Format) {
    let layout = format.layout();
    if may_be_ragged(format) {
        return read_bytes(code, format);
    } else if layout.has_map() {
        read_tiles(code, format);
    } else {
        code.add("grid.open_all(1, rows, cols);");
    }
    cases::read_footer(code, layout);
    for end in [End::Start, End::Goal] {
        let name = cases::name(end);
        code.add(match (format.place(end), cases::row_and_col(format, end)) {
            (Place::Corner, _) if end == End::Goal => "let goal = grid.last_cell();".into(),
            (_, Some(place)) => format!("let {name} = Cell::new({place});"),
            (_, None) => format!("let {name} = ends.{name}.expect(\"a map has a {name}\");"),
        });
    }
}

fn read_tiles(code: &mut Code, format: &Format) {
    let layout = format.layout();
    let rows = if layout.states_height() { "Some(rows)" } else { "None" };
    let cols = if layout.states_width() { "Some(cols)" } else { "None" };
    code.add(format!("let sides = Dimensions {{ layers: 1, rows: {rows}, cols: {cols} }};"));
    let map = "input.map(sides, &mut grid)";
    if cases::ends_with_missing_map(layout) {
        let read = |ends: &str| format!("let Some({ends}) = {map} else {{ break }};");
        code.define_or("ends", read("ends"), read("_"));
    } else {
        let read = format!("{map}.expect(\"a map is missing\");");
        code.define_or("ends", format!("let ends = {read}"), read);
    }
}

fn read_bytes(code: &mut Code, format: &Format) {
    bytes::read(code, format);
    cases::read_footer(code, format.layout());
    bytes::define_ends(code, format);
    code.add("let [start, goal] = [start, goal].map(|cell| Cell::new(cell / width - 1, cell % width - 1));");
    code.add(format!("let is_open = |symbol: u8| {};", symbols::is_open(format.legend())));
    code.add("let grid = Grid::from_fn(rows, cols, |cell| is_open(map[cell_at(cell.row, cell.col)]));");
}
