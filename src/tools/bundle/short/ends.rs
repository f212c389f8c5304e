//! The lines that find the starts and test for a goal, for either kind of search.

use crate::map::legend::End;
use crate::map::rules::Goals;
use crate::problem::ends::Place;
use crate::problem::format::Format;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::symbols::is_among;

/// An end that no symbol shows may hold anything, such as a wall.
pub fn is_unmarked(format: &Format, end: End) -> bool {
    format.place(end).symbol().is_none()
}

/// Runs the lines that `body` adds for each start. It gets the name of that cell.
pub fn for_each_start(code: &mut Code, format: &Format, body: impl FnOnce(&mut Code, &str)) {
    let Place::Marked(symbol) = format.place(End::Start) else { return body(code, "start") };
    code.add(format!("for cell in (0..map.len()).filter(|&cell| {}) {{", is_among("map[cell]", &[symbol])));
    body(code, "cell");
    code.add("}");
}

pub fn define_is_goal(code: &mut Code, format: &Format) {
    let mut conditions = vec![match format.place(End::Goal) {
        Place::Marked(symbol) => is_among("map[cell]", &[symbol]),
        Place::Border => "border::is_on_edge(&map, width, OUTSIDE, cell)".into(),
        _ => "cell == goal".into(),
    }];
    if format.rules().goals() == Goals::Exit {
        conditions.push(match format.place(End::Start) {
            Place::Marked(symbol) => is_among("map[cell]", &[symbol]).replacen("==", "!=", 1),
            _ => "cell != start".into(),
        });
    }
    if format.rules().breaks().is_some() && is_unmarked(format, End::Goal) {
        conditions.push("is_open(map[cell])".into());
    }
    code.add(format!("let is_goal = |cell: usize| {};", conditions.join(" && ")));
}
