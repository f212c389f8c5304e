//! The fast submission: the short one's `main` for a plain problem, over the library's board and windows.

use crate::map::square::Square;
use crate::problem::format::Format;
use crate::problem::wording::Question;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::files::{self, File};
use crate::tools::bundle::short::print;
use crate::tools::bundle::short::{map, moves, search, symbols};
use crate::tools::bundle::{cases, short};

/// The library's files. Each takes the place of the line that declares it.
const MODULES: [File; 8] = [
    ("solver", include_str!("parts/solver.rs")),
    ("board", include_str!("../../search/fast/board.rs")),
    ("windows", include_str!("../../search/fast/windows/mod.rs")),
    ("side", include_str!("../../search/fast/windows/side.rs")),
    ("window", include_str!("../../search/fast/windows/window.rs")),
    ("simd", include_str!("../../simd/mod.rs")),
    ("avx2", include_str!("../../simd/avx2.rs")),
    ("portable", include_str!("../../simd/portable.rs")),
];
const DECLARATIONS: &str =
    "\n#[allow(dead_code)]\nmod solver;\n\nmod board;\n\nmod windows;\n\n#[allow(dead_code)]\nmod simd;\n";
/// What follows this line in a file is only for the library.
const CUT: &str = "\n// `rescue bundle --fast` leaves out the rest.";

/// `None` unless the problem is the plain one.
pub fn submission(format: &Format) -> Option<String> {
    if !format.is_plain() {
        return None;
    }
    let library = MODULES.iter().fold(DECLARATIONS.to_string(), |library, (name, source)| {
        let kept = source.split(CUT).next().unwrap_or_default();
        library.replace(&format!("mod {name};\n"), &format!("mod {name} {{\n{kept}}}\n"))
    });
    let main = main(format);
    let source = format!("{main}{}{library}", files::readers_for(&main));
    Some(source.lines().map(with_tabs).collect())
}

/// Judges count each blank of an indentation.
fn with_tabs(line: &str) -> String {
    let depth = (line.len() - line.trim_start().len()) / 4;
    format!("{}{}\n", "\t".repeat(depth), &line[4 * depth..])
}

fn main(format: &Format) -> String {
    let (mut code, layout) = (Code::default(), format.layout());
    code.add(format!("// {}, by bit-parallel breadth-first search.\n", short::topic(format)));
    code.add(short::IMPORTS);
    cases::define_limit(&mut code, layout);
    symbols::define(&mut code, format.legend(), "b'\\n'");
    code.add(short::OPENING);
    map::define_buffers(&mut code, format);
    code.add("let mut solver = solver::Solver::default();");
    code.add("let mut route = Vec::new();");
    cases::begin(&mut code, layout);
    if map::row_reader(format) == Some("row") && layout.has_map() {
        map::lay_out(&mut code, format);
        code.add("block::read(&mut input, &mut map[cell_at(0, 0)..cell_at(rows, 0)], rows, cols);");
    } else {
        map::read(&mut code, format);
    }
    code.add("map.resize(cell_at(rows + 8, 128), OUTSIDE); // vectors read past the last row");
    cases::read_footer(&mut code, layout);
    map::define_ends(&mut code, format, |symbol, _| {
        format!("solver::find(&map, {})", symbols::as_byte(symbol))
    });
    code.add("");
    answer(&mut code, format);
    cases::end(&mut code, layout);
    code.add("out.flush()\n}");
    code.finish()
}

fn answer(code: &mut Code, format: &Format) {
    let wants_route = format.question() == Question::Route;
    if wants_route {
        moves::define(code, format);
    }
    let walls = symbols::of_square(format.legend(), Square::Wall).into_iter().map(symbols::as_byte);
    let closed = Vec::from_iter(walls.chain(["OUTSIDE".into()])).join(", ");
    let (limit, moves) = (cases::limit(format.layout()), if wants_route { "Some(moves)" } else { "None" });
    let limit = if limit == "limit" { limit.into() } else { format!("limit: {limit}") };
    code.add(format!("let (closed, ends) = (&[{closed}], [start, goal]);"));
    code.add(format!(
        "let query = solver::Query {{ map: &map, rows, width, closed, ends, {limit}, moves: {moves} }};"
    ));
    search::open_if_found(code, "solver.solve(query, &mut route)", "STEPS");
    print::answer(code, format);
}
