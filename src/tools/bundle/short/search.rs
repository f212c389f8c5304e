//! The lines that search a case's map under its rule, and answer.

use crate::map::cell::{Move, Moves};
use crate::map::legend::End;
use crate::map::rules::{Goals, Twist};
use crate::map::square::{MAX_COST, Mark, Square};
use crate::problem::ends::Place;
use crate::problem::format::Format;
use crate::problem::layout::Framing;
use crate::problem::wording::{Piece, Question};
use crate::tools::bundle::answer::{Printer, plus};
use crate::tools::bundle::cases;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::print::Formatter;
use crate::tools::bundle::short::symbols;

/// Offers what the cases share.
pub fn define_buffers(code: &mut Code) {
    code.define("bfs", "let mut bfs = bfs::Bfs::default();");
    code.define("flames", "let mut flames = bfs::Bfs::default();");
    code.define("costs", "let mut costs = costs::Costs::default();");
    code.define("walker", "let mut walker = breaks::Breaks::default();");
    code.define("route", "let mut route = Vec::new();");
    code.define("table", "let mut table = Vec::new();");
    code.define("sizes", "let mut sizes = Vec::new();");
}

/// Empties a list, if there may be a case before this one.
fn clear(code: &mut Code, format: &Format, list: &str) {
    if format.layout().framing() != Framing::One {
        code.add(format!("{list}.clear();"));
    }
}

pub fn answer(code: &mut Code, format: &Format) {
    let (mut printer, limit) = (Formatter::new(format), cases::limit(format.layout()));
    define_moves(code, format);
    begin(code, format);
    match format.question() {
        Question::Verdict | Question::Distance | Question::Route => {
            search_for_goal(code, format, limit);
            return printer.print_outcome(code, format);
        }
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
    printer.print_template(code, format.wording().found());
}

/// The walker's moves, by rank.
fn moves(format: &Format) -> Vec<Move> {
    let rules = format.rules();
    let mut moves = if rules.moves() == Moves::Four {
        format.wording().order().to_vec()
    } else {
        rules.moves().list().to_vec()
    };
    if format.layout().is_layered() && rules.twist() != Twist::Lifts {
        moves.extend([Move::NextLayer, Move::PreviousLayer]);
    }
    moves
}

/// An array of offsets, whose fixed length lets the compiler unroll the loop over it.
fn define_moves(code: &mut Code, format: &Format) {
    let offset = |towards: &Move| match towards.leap() {
        (0, 0, cols) => cols.to_string(),
        (0, rows, cols) => plus(&times(rows, "down"), cols),
        (layers, ..) => times(layers, "deeper"),
    };
    let offsets: Vec<String> = moves(format).iter().map(offset).collect();
    code.add("let down = width as isize;");
    code.define("deeper", "let deeper = height as isize * down;");
    if format.rules().moves() == Moves::Knight {
        let lines: Vec<String> = offsets.chunks(4).map(|four| four.join(", ")).collect();
        code.add(format!("let moves = [\n{},\n];", lines.join(",\n")));
    } else {
        code.add(format!("let moves = [{}];", offsets.join(", ")));
    }
}

fn times(count: isize, value: &str) -> String {
    match count {
        1 => value.into(),
        -1 => format!("-{value}"),
        _ => format!("{count} * {value}"),
    }
}

/// Resets the search, and puts the walker on the starts.
fn begin(code: &mut Code, format: &Format) {
    let twist = format.rules().twist();
    let enter = |cell: &str| match twist {
        Twist::Breaks(_) if format.layout().states_breaks() => format!("walker.start_at({cell}, breaks);"),
        Twist::Breaks(breaks) => {
            format!("walker.start_at({cell}, {});", i64::try_from(breaks).unwrap_or(i64::MAX))
        }
        _ => format!("bfs.enter({cell}, bfs::START);"),
    };
    let breaks_walls = matches!(twist, Twist::Breaks(_));
    let is_open = symbols::is_open(format.legend());
    let named = format!("let is_open = |symbol: u8| {is_open};");
    if breaks_walls {
        code.add(format!("{named}\nwalker.reset(&map);"));
    } else {
        let unnamed = format!("bfs.reset(&map, |symbol| {is_open});");
        code.define_or("is_open", format!("{named}\nbfs.reset(&map, is_open);"), unnamed);
    }
    if let Twist::Fire { .. } = twist {
        light_fire(code, format);
    }
    match format.place(End::Start) {
        _ if !format.question().has_start() => {}
        Place::Marked(symbol) => {
            for_each_cell(code, &symbols::is_among("map[cell]", &[symbol]), &enter("cell"))
        }
        _ if breaks_walls && may_start_on_wall(format) => {
            code.add(format!("if is_open(map[start]) {{\n{}\n}}", enter("start")));
        }
        _ => code.add(enter("start")),
    }
}

fn may_start_on_wall(format: &Format) -> bool {
    format.place(End::Start).symbol().is_none()
}

fn light_fire(code: &mut Code, format: &Format) {
    code.add(match format.place(End::Goal).symbol().map(symbols::as_byte) {
        Some(goal) => format!("flames.reset(&map, |symbol| is_open(symbol) && symbol != {goal});"),
        None => "flames.reset(&map, is_open);".into(),
    });
    let burns = symbols::is_among("map[cell]", &symbols::of_square(format.legend(), Square::Fire));
    for_each_cell(code, &burns, "flames.enter(cell, bfs::START);");
    code.add("fire::burn(&mut bfs, &flames);");
}

fn for_each_cell(code: &mut Code, condition: &str, statement: &str) {
    code.add(format!("for cell in (0..map.len()).filter(|&cell| {condition}) {{\n{statement}\n}}"));
}

/// Opens the block for a case that is found. In it stand `steps` and `route`, if they are printed.
fn search_for_goal(code: &mut Code, format: &Format, limit: &str) {
    let (rules, wants_route) = (format.rules(), format.question() == Question::Route);
    let (outcome, pattern, arrival) = match (rules.goals(), rules.twist()) {
        (Goals::One, Twist::None) => (format!("bfs.distance(&moves, goal, {limit})"), "STEPS", "goal"),
        (Goals::All, _) if may_start_on_wall(format) => (
            format!("fill::distance(&mut bfs, &moves, {limit}).filter(|_| is_open(map[start]))"),
            "STEPS",
            "",
        ),
        (Goals::All, _) => (format!("fill::distance(&mut bfs, &moves, {limit})"), "STEPS", ""),
        _ => {
            define_is_goal(code, format);
            let search = search_under_twist(code, format);
            code.add(format!("let best = {search}, &moves, is_goal, {limit});"));
            ("best".into(), if wants_route { "(arrival, STEPS)" } else { "(_, STEPS)" }, "arrival")
        }
    };
    let found_with = |steps: &str| match pattern.replace("STEPS", steps).as_str() {
        "_" | "(_, _)" => format!("if {outcome}.is_some() {{"),
        pattern => format!("if let Some({pattern}) = {outcome} {{"),
    };
    code.define_or("steps", found_with("steps"), found_with("_"));
    if wants_route {
        let trace = match rules.twist() {
            Twist::Breaks(_) => format!("walker.trace({arrival}, &mut route);"),
            _ => format!("route::trace(&bfs, &moves, {arrival}, &mut route);"),
        };
        match format.place(End::Start) {
            Place::Marked(_) => code.define_or("start", format!("let start = {trace}"), trace),
            _ => code.add(trace),
        }
    }
}

fn define_is_goal(code: &mut Code, format: &Format) {
    let is_goal = match format.place(End::Goal) {
        Place::Marked(symbol) => symbols::is_among("map[cell]", &[symbol]),
        Place::Border => "border::is_on_edge(&map, width, OUTSIDE, cell)".into(),
        _ => "cell == goal".into(),
    };
    code.add(format!("let is_goal = |cell: usize| {is_goal};"));
}

/// Adds what the format's search must be told, and gives its call as far as the moves.
fn search_under_twist(code: &mut Code, format: &Format) -> &'static str {
    let legend = format.legend();
    match format.rules().twist() {
        Twist::None => "nearest::search(&mut bfs",
        Twist::Fire { .. } => "fire::search(&mut bfs, &mut flames",
        Twist::Lifts => {
            let is_lift = symbols::is_among("map[cell]", &symbols::of_square(legend, Square::Lift));
            code.add(format!("let is_lift = |cell: usize| {is_lift};"));
            code.add("let corners = [cell_at(0, 0, 0), cell_at(1, 0, 0)];");
            "lifts::search(&mut bfs, corners, is_lift"
        }
        Twist::Costs => {
            code.add("let cost = |cell: usize| match map[cell] {");
            for cost in 0..=MAX_COST {
                let priced = symbols::meaning(legend, |meaning| meaning.square().has(Mark::Cost(cost)));
                let patterns: Vec<String> = priced.into_iter().map(symbols::as_byte).collect();
                if !patterns.is_empty() {
                    code.add(format!("{} => {cost},", patterns.join(" | ")));
                }
            }
            code.add("_ => 1,\n};");
            "costs.search(&mut bfs, cost"
        }
        Twist::Breaks(_) => {
            code.add("let toll = |cell: usize| match map[cell] {");
            code.add("OUTSIDE => None,\nsymbol if is_open(symbol) => Some(0),\n_ => Some(1),\n};");
            "walker.search(toll"
        }
    }
}
