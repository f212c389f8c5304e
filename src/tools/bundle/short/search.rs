//! The lines that search a case's map breadth first, and answer.

use crate::map::legend::End;
use crate::map::rules::Goals;
use crate::problem::ends::Place;
use crate::problem::format::Format;
use crate::problem::layout::Framing;
use crate::problem::wording::{Piece, Question};
use crate::tools::bundle::cases;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::print;
use crate::tools::bundle::short::{ends, symbols};

/// Defines the buffers that all cases share. Only those that later lines use are kept.
pub fn define_buffers(code: &mut Code) {
    code.define("bfs", "let mut bfs = bfs::Bfs::default();");
    code.define("route", "let mut route = Vec::new();");
    code.define("table", "let mut table = Vec::new();");
    code.define("sizes", "let mut sizes = Vec::new();");
}

/// Empties a list, if there may be a case before this one.
pub fn clear(code: &mut Code, format: &Format, list: &str) {
    if format.layout().framing() != Framing::One {
        code.add(format!("{list}.clear();"));
    }
}

pub fn answer(code: &mut Code, format: &Format) {
    let limit = cases::limit(format.layout());
    begin(code, format);
    match format.question() {
        Question::Verdict | Question::Distance | Question::Route => search_for_goal(code, format, limit),
        Question::Reached => {
            code.add(format!("let reached = spread::search(&mut bfs, &moves, {limit}, |_, _| ());"))
        }
        Question::Table => {
            let spread = format!(
                "spread::search(&mut bfs, &moves, {limit}, |cell, steps| table[cell] = steps as i32);"
            );
            clear(code, format, "table");
            code.add("table.resize(map.len(), -1);");
            code.define_or("reached", format!("let reached = {spread}"), spread);
        }
        Question::Regions => {
            clear(code, format, "sizes");
            code.add("regions::for_each(&mut bfs, &moves, |cells| sizes.push(cells.len()));");
            code.define("largest", "let largest = sizes.iter().max().copied().unwrap_or(0);");
            if format.wording().found().contains(&Piece::Sizes) {
                code.add("sizes.sort_unstable();");
            }
        }
    }
    print::answer(code, format);
}

/// Resets the search, and puts the walker on the starts.
fn begin(code: &mut Code, format: &Format) {
    let is_open = symbols::is_open(format.legend());
    let named = format!("let is_open = |symbol: u8| {is_open};\nbfs.reset(&map, is_open);");
    code.define_or("is_open", named, format!("bfs.reset(&map, |symbol| {is_open});"));
    if format.question().has_start() {
        ends::for_each_start(code, format, |code, cell| code.add(format!("bfs.enter({cell}, bfs::START);")));
    }
}

/// Opens the block for a case that is found. It defines `steps` and `route`, if they are printed.
fn search_for_goal(code: &mut Code, format: &Format, limit: &str) {
    let wants_route = format.question() == Question::Route;
    let (outcome, pattern, arrival) = match format.rules().goals() {
        Goals::One => (format!("bfs.distance(&moves, goal, {limit})"), "STEPS", "goal"),
        Goals::All if ends::is_unmarked(format, End::Start) => (
            format!("fill::distance(&mut bfs, &moves, {limit}).filter(|_| is_open(map[start]))"),
            "STEPS",
            "",
        ),
        Goals::All => (format!("fill::distance(&mut bfs, &moves, {limit})"), "STEPS", ""),
        _ => {
            ends::define_is_goal(code, format);
            code.add(format!("let best = nearest::search(&mut bfs, &moves, is_goal, {limit});"));
            ("best".into(), if wants_route { "(arrival, STEPS)" } else { "(_, STEPS)" }, "arrival")
        }
    };
    open_if_found(code, &outcome, pattern);
    if wants_route {
        let trace = format!("route::trace(&bfs, &moves, {arrival}, &mut route);");
        match format.place(End::Start) {
            Place::Marked(_) => code.define_or("start", format!("let start = {trace}"), trace),
            _ => code.add(trace),
        }
    }
}

/// Matches `outcome` against `pattern`, whose `STEPS` is bound only if a later line uses it.
pub fn open_if_found(code: &mut Code, outcome: &str, pattern: &str) {
    let found_with = |steps: &str| match pattern.replace("STEPS", steps).as_str() {
        "_" | "(_, _)" => format!("if {outcome}.is_some() {{"),
        pattern => format!("if let Some({pattern}) = {outcome} {{"),
    };
    code.define_or("steps", found_with("steps"), found_with("_"));
}
