//! The fast submission: a `main` for one plain problem, over the library's vector reader and fast engines.

mod library;
mod map;
mod print;
mod unused;

use crate::problem::format::Format;
use crate::problem::wording::Question;
use crate::tools::bundle::answer::Printer;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::fast::print::Phrases;
use crate::tools::bundle::fast::unused::without_unused;
use crate::tools::bundle::short::symbols;
use crate::tools::bundle::syntax::{without_comments, without_layout};
use crate::tools::bundle::{cases, files};

/// What `main` may name. Each is imported only if it does.
const IMPORTS: &[&str] = &[
    "map::cell::Cell",
    "map::cell::Move",
    "map::grid::Grid",
    "map::legend::End",
    "map::legend::Legend",
    "map::legend::Meaning",
    "map::legend::Symbol",
    "map::query::Query",
    "map::square::Square",
    "read::builder::Dimensions",
    "search::fast::board::distance",
    "search::fast::board::route::Routes",
    "search::fast::flood::connection::Connection",
    "search::fast::tiles::route",
    "search::fast::tiles::search::Habit",
    "search::fast::tiles::search::Tiles",
    "simd::Cpu",
    "write::output::Output",
    "write::output::Phrase",
];

/// `None` unless the problem is the plain one.
pub fn submission(format: &Format) -> Option<String> {
    if !format.is_plain() {
        return None;
    }
    let main = main(format);
    let readers = without_comments(&files::readers_for(&main, map::input_source(format)));
    let own = main + &readers;
    let library = without_unused(&library::modules_for(&own), &own);
    Some(format!("{own}\n{}", without_layout(&library)))
}

fn main(format: &Format) -> String {
    let (mut body, mut phrases, layout) = (Code::default(), Phrases::new(format), format.layout());
    cases::begin(&mut body, layout);
    map::read(&mut body, format);
    body.add("");
    search(&mut body, format);
    phrases.print_outcome(&mut body, format);
    cases::end(&mut body, layout);

    let mut code = Code::default();
    code.add("// A shortest way through a grid, which is packed and searched in tiles of 8x8 bits.\n");
    for path in IMPORTS {
        code.define(path.rsplit("::").next().unwrap_or(path), format!("use crate::{path};"));
    }
    code.add("use std::io;\n");
    cases::define_limit(&mut code, layout);
    symbols::define(&mut code, format.legend());
    code.add("\nfn main() -> io::Result<()> {\nlet cpu = Cpu::default();");
    map::define_input(&mut code, format);
    code.add("let mut out = Output::new(io::stdout());");
    phrases.define(&mut code);
    code.define("boards", "let mut boards = Routes::default();");
    code.define("connection", "let mut connection = Connection::new(cpu);");
    code.define("tiles", "let mut tiles = Tiles::new(cpu, Habit::Adaptive);");
    code.define("moves", "let mut moves = Vec::new();");
    code.add("");
    code.append(body);
    code.add("out.flush()\n}");
    code.finish()
}

/// Opens the block for a case that is found. In it stand `steps` and `moves`, if they are printed.
fn search(code: &mut Code, format: &Format) {
    code.add(match cases::limit(format.layout()) {
        "NO_LIMIT" => "let query = Query::new(&grid, start, goal);".into(),
        limit => format!("let query = Query::new(&grid, start, goal).within({limit});"),
    });
    code.add("// An engine declines a case that does not suit it, and the next one takes it.");
    match format.question() {
        Question::Verdict => {
            code.add("let on_board = distance::find(cpu, &query).map(|steps| steps.is_some());");
            code.add("let flooded = on_board.or_else(|_| connection.is_reachable(&query));");
            code.add("if flooded.unwrap_or_else(|_| tiles.distance(&query).is_some()) {");
        }
        Question::Distance => {
            code.add("let on_board = distance::find(cpu, &query);");
            code.add("if let Some(steps) = on_board.unwrap_or_else(|_| tiles.distance(&query)) {");
        }
        _ => {
            let order = format.wording().order().map(|towards| format!("Move::{towards:?}"));
            code.add(format!("let order = [{}];", order.join(", ")));
            code.add("let on_board = boards.find(cpu, &query, order, &mut moves);");
            code.add("if on_board.unwrap_or_else(|_| route::find(&mut tiles, &query, order, &mut moves)) {");
            code.define("steps", "let steps = moves.len();");
        }
    }
}
