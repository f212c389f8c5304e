//! The short submission: a `main` for one problem, then the files that it calls, unchanged.

mod chain;
mod ends;
mod lines;
pub(super) mod map;
pub(super) mod moves;
pub(super) mod print;
mod rows;
pub(super) mod search;
mod states;
pub(super) mod symbols;

use crate::problem::format::Format;
use crate::problem::wording::Question;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::{cases, files};

pub const IMPORTS: &str = "use std::io::{self, BufReader, BufWriter, Write};\n";
pub const OPENING: &str = "
fn main() -> io::Result<()> {
let mut input = input::Input(BufReader::with_capacity(1 << 16, io::stdin()));
let mut out = BufWriter::new(io::stdout());";

pub fn submission(format: &Format) -> String {
    let main = main(format);
    format!("{main}{}{}", files::searches_for(&main), files::readers_for(&main))
}

fn main(format: &Format) -> String {
    let (mut code, layout) = (Code::default(), format.layout());
    let has_rule = format.rules().count() > 0;
    let method = if has_rule { "Dijkstra's search over states" } else { "breadth-first search" };
    code.add(format!("// {}, by {method}.\n", topic(format)));
    code.add(IMPORTS);
    cases::define_limit(&mut code, layout);
    symbols::define(&mut code, format.legend(), "0");
    if has_rule {
        chain::define_step(&mut code, format);
    }
    code.add(OPENING);
    map::define_buffers(&mut code, format);
    search::define_buffers(&mut code);
    states::define_buffers(&mut code);
    cases::begin(&mut code, layout);
    map::read(&mut code, format);
    cases::read_footer(&mut code, layout);
    let note = "// Unlike `position`, `str::find` compares many bytes at a time.";
    code.define("text", format!("{note}\nlet text = std::str::from_utf8(&map).expect(\"a map is ASCII\");"));
    map::define_ends(&mut code, format, |symbol, name| {
        format!("text.find({}).expect(\"a map has a {name}\")", symbols::as_char(symbol))
    });
    code.add("");
    moves::define(&mut code, format);
    if has_rule {
        states::answer(&mut code, format);
    } else {
        search::answer(&mut code, format);
    }
    cases::end(&mut code, layout);
    code.add("out.flush()\n}");
    code.finish()
}

pub fn topic(format: &Format) -> &'static str {
    match format.question() {
        Question::Verdict => "Whether a way leads through a grid",
        Question::Distance => "The length of a best way through a grid",
        Question::Route => "A best way through a grid",
        Question::Reached => "How many cells of a grid can be reached",
        Question::Table => "How far away each cell of a grid is",
        Question::Regions => "The regions of a grid",
    }
}
