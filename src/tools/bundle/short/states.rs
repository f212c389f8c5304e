//! The lines that search a case's states under its rules, and answer.

use crate::map::cell::DEFAULT_ORDER;
use crate::map::legend::End;
use crate::map::rules::{Goals, Rule};
use crate::problem::format::Format;
use crate::problem::wording::Question;
use crate::tools::bundle::cases;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::print;
use crate::tools::bundle::short::search::{clear, open_if_found};
use crate::tools::bundle::short::{chain, ends, symbols};

/// Defines the buffers that all cases share. Only those that later lines use are kept.
pub fn define_buffers(code: &mut Code) {
    code.define("dijkstra", "let mut dijkstra = dijkstra::Dijkstra::default();");
    code.define("frontier", "let mut frontier = Vec::new();");
    code.define("portals", "let mut portals = portals::Portals::default();");
    code.define("fire", "let mut fire = fire::Fire::default();");
    code.define("trail", "let mut trail = Vec::new();");
}

pub fn answer(code: &mut Code, format: &Format) {
    let (rules, question) = (format.rules(), format.question());
    code.define("is_open", format!("let is_open = |symbol: u8| {};", symbols::is_open(format.legend())));
    chain::define_rules(code, format);
    let variants = rules.keeping(|rule| !matches!(rule, Rule::Breaks(_))).states_per_cell(1, 1, 1);
    code.add(format!("\ndijkstra.reset(map.len(), {variants});"));
    ends::for_each_start(code, format, |code, cell| push_start(code, format, cell));
    if question.has_goal() && rules.goals() != Goals::All {
        search_for_goal(code, format);
    } else {
        fill_table(code, format);
    }
    print::answer(code, format);
}

fn push_start(code: &mut Code, format: &Format, cell: &str) {
    let (rules, may_hold_anything) = (format.rules(), ends::is_unmarked(format, End::Start));
    let mut blocks = 0;
    let facing = match rules.list().find(|rule| matches!(rule, Rule::Turns { .. })) {
        Some(Rule::Turns { facing: Some(facing), .. }) => {
            format!("facing: {}, ", DEFAULT_ORDER.iter().take_while(|&&towards| towards != facing).count())
        }
        Some(_) => {
            code.add(
                "// The walker starts facing every way, so the first move needs no turn.\nfor facing in 0..4 {",
            );
            blocks += 1;
            "facing, ".into()
        }
        None => String::new(),
    };
    code.add(format!("let first = Step {{ cell: {cell} as u32, {facing}..Step::default() }};"));
    if may_hold_anything {
        if rules.keys() > 0 {
            code.add("let first = keys.apply(&map, first).unwrap_or(first);");
        }
        let is_safe = if rules.has_fire() { " && fire.apply(0, first).is_some()" } else { "" };
        code.add(format!("if is_open(map[{cell}]){is_safe} {{"));
        blocks += 1;
    }
    code.add("dijkstra.bucket(0).push(first);");
    (0..blocks).for_each(|_| code.add("}"));
}

/// Opens the block for a case that is found. It defines `steps` and `route`, if they are printed.
fn search_for_goal(code: &mut Code, format: &Format) {
    let wants_route = format.question() == Question::Route;
    ends::define_is_goal(code, format);
    code.add("let mut best = None;");
    if wants_route {
        clear(code, format, "trail");
    }
    for_each_frontier(code, format, "'search: ", |code| {
        if wants_route {
            code.add("trail.push(*from);\nfrom.parent = trail.len() as u32;");
        }
        code.add("if is_goal(from.cell as usize) {\nbest = Some(dijkstra.now);\nbreak 'search;\n}");
    });
    open_if_found(code, "best", "STEPS");
    if wants_route {
        clear(code, format, "route");
        code.add("let mut last = trail[trail.len() - 1];");
        code.add("while last.parent != 0 {\nroute.push(last);\nlast = trail[last.parent as usize - 1];\n}");
        code.add("route.reverse();");
        code.define("start", "let start = last.cell as usize;");
    }
}

/// Defines `table` and `reached`. For `--goal all`, it opens the block for a case that is found.
fn fill_table(code: &mut Code, format: &Format) {
    clear(code, format, "table");
    code.add("table.resize(map.len(), -1);");
    for_each_frontier(code, format, "", |code| {
        code.add("let cell = from.cell as usize;");
        code.add("if table[cell] < 0 && is_open(map[cell]) {\ntable[cell] = dijkstra.now;\n}");
    });
    code.define("reached", "let reached = table.iter().filter(|&&cost| cost >= 0).count();");
    if format.question().has_goal() {
        let has_start = if ends::is_unmarked(format, End::Start) { " && is_open(map[start])" } else { "" };
        code.add("let open = map.iter().filter(|&&symbol| is_open(symbol)).count();");
        code.add("let last = table.iter().copied().fold(0, i64::max);");
        code.add(format!(
            "let is_full = reached == open && last <= {}{has_start};",
            cases::limit(format.layout())
        ));
        open_if_found(code, "Some(last).filter(|_| is_full)", "STEPS");
    }
}

/// The loop of the search. `visit` adds what is done with each state, `from`, before its steps are queued.
fn for_each_frontier(code: &mut Code, format: &Format, label: &str, visit: impl FnOnce(&mut Code)) {
    let rules = format.rules();
    let push = |way: &str| {
        let now = if rules.has_fire() { "dijkstra.now, " } else { "" };
        let way = if chain::has_way(format) { way } else { "" };
        let step = format!("let step = obey({now}Step {{ cell, {way}cost: 1, ..*from }});");
        step + "\nif let Some(step) = step.filter(|&step| dijkstra.is_new(step)) {\ndijkstra.bucket(step.cost).push(step);\n}"
    };
    code.add(format!("{label}while dijkstra.pop({}, &mut frontier) {{", cases::limit(format.layout())));
    code.add("frontier.retain(|&step| dijkstra.visit(step));");
    code.add(if format.question() == Question::Route {
        "for from in &mut frontier {"
    } else {
        "for from in &frontier {"
    });
    visit(code);
    code.add(if chain::has_way(format) {
        "for (way, offset) in (0..).zip(&moves) {"
    } else {
        "for offset in &moves {"
    });
    code.add(format!("let cell = (from.cell as isize + offset) as u32;\n{}\n}}\n}}", push("way, ")));
    if rules.has_portals() {
        code.add("for from in &frontier {\nfor &cell in portals.jumps(&map, *from) {");
        code.add(format!("{}\n}}\n}}", push("way: moves.len() as u8, ")));
    }
    code.add("}");
}
