//! The lines that print an answer, with `write!`.
//!
//! A field is read from the variable of its name: `case`, `steps`, `reached` and so on.

use crate::problem::format::Format;
use crate::problem::wording::Piece;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::map;
use crate::tools::bundle::short::rows::{cell_at, for_each_row};
use crate::tools::bundle::syntax::{plus, string_literal};

/// What `table` holds for a cell that the search did not reach.
const NOT_REACHED: &str = "-1";

/// What one statement can print.
enum Item<'a> {
    Text(&'a str),
    /// An expression.
    Value(String),
}

/// Prints the answer. If a case can fail, the code before must have opened an `if` for a case that is found.
pub fn answer(code: &mut Code, format: &Format) {
    template(code, format, format.wording().found());
    if format.question().has_goal() {
        code.add("} else {");
        template(code, format, format.wording().failed());
        code.add("}");
    }
}

fn template(code: &mut Code, format: &Format, template: &[Piece]) {
    let needs_loop =
        |piece: &Piece| matches!(piece, Piece::Moves | Piece::Path | Piece::Table | Piece::Sizes);
    for stretch in template.split_inclusive(needs_loop) {
        print(code, &items(format, stretch));
        match stretch.last() {
            Some(Piece::Moves) => moves(code, format),
            Some(Piece::Path) => path(code, format),
            Some(Piece::Table) => table(code, format),
            Some(Piece::Sizes) => sizes(code, format),
            _ => {}
        }
    }
}

/// The texts and the single numbers among `pieces`.
fn items<'a>(format: &Format, pieces: &'a [Piece]) -> Vec<Item<'a>> {
    let shift = format.layout().base() as isize - map::margin(format) as isize;
    let item = |piece: &'a Piece| {
        Some(Item::Value(match piece {
            Piece::Text(text) => return Some(Item::Text(text)),
            Piece::Case => "case".into(),
            Piece::Steps => "steps".into(),
            Piece::Cells => "steps + 1".into(),
            Piece::Reached => "reached".into(),
            Piece::Regions => "sizes.len()".into(),
            Piece::Largest => "largest".into(),
            Piece::Row => plus("cell / width", shift),
            Piece::Col => plus("cell % width", shift),
            _ => return None,
        }))
    };
    pieces.iter().filter_map(item).collect()
}

fn print(code: &mut Code, items: &[Item]) {
    let (mut text, mut values) = (String::new(), String::new());
    for item in items {
        match item {
            Item::Text(more) => text += &more.replace('{', "{{").replace('}', "}}"),
            Item::Value(value) => (text, values) = (text + "{}", format!("{values}, {value}")),
        }
    }
    match text.strip_suffix('\n') {
        Some("") => code.add("writeln!(out)?;"),
        Some(line) => code.add(format!("writeln!(out, {}{values})?;", string_literal(line))),
        None if text.is_empty() => {}
        None => code.add(format!("write!(out, {}{values})?;", string_literal(&text))),
    }
}

/// With a rule, `route` is a list of steps. Without one, it is a list of the indices of moves.
fn has_rule(format: &Format) -> bool {
    format.rules().count() > 0
}

fn moves(code: &mut Code, format: &Format) {
    let letters = String::from_iter(format.wording().order().map(|towards| char::from(towards as u8)));
    let (item, way) = if has_rule(format) { ("step", "step.way") } else { ("&how", "how") };
    code.add(format!("for {item} in &route {{\nout.write_all(&[b\"{letters}\"[{way} as usize]])?;\n}}"));
}

fn path(code: &mut Code, format: &Format) {
    let mut point = items(format, format.wording().point());
    code.define("cell", "let mut cell = start;");
    print(code, &point);
    code.add(match point.iter().any(|item| matches!(item, Item::Value(_))) {
        true if has_rule(format) => "for step in &route {\ncell = step.cell as usize;",
        true => "for &how in &route {\ncell = (cell as isize + moves[how as usize]) as usize;",
        false => "for _ in &route {",
    });
    point.insert(0, Item::Text(format.wording().join()));
    print(code, &point);
    code.add("}");
}

fn table(code: &mut Code, format: &Format) {
    let (layout, wording) = (format.layout(), format.wording());
    let is_later_row = if layout.is_layered() { "layer + row > 0" } else { "row > 0" };
    let gap = || Item::Value("gap".into());
    let mut exceptions = Vec::new();
    if wording.blocked() != wording.unreached() {
        exceptions.push(("!is_open(map[cell])", wording.blocked()));
    }
    if wording.unreached() != NOT_REACHED {
        exceptions.push(("table[cell] < 0", wording.unreached()));
    }
    for_each_row(code, layout, |code| {
        code.add(format!("for col in 0..cols {{\nlet cell = {};", cell_at(layout, "row, col")));
        code.add(format!(
            r#"let gap = if col > 0 {{ " " }} else if {is_later_row} {{ "\n" }} else {{ "" }};"#
        ));
        for (index, &(condition, text)) in exceptions.iter().enumerate() {
            code.add(format!("{}if {condition} {{", if index > 0 { "} else " } else { "" }));
            print(code, &[gap(), Item::Text(text)]);
        }
        let steps = [gap(), Item::Value("table[cell]".into())];
        if exceptions.is_empty() {
            print(code, &steps);
        } else {
            code.add("} else {");
            print(code, &steps);
            code.add("}");
        }
        code.add("}");
    });
}

fn sizes(code: &mut Code, format: &Format) {
    let join = string_literal(format.wording().join());
    code.add("for (index, size) in sizes.iter().enumerate() {");
    code.add(format!("let gap = if index > 0 {{ {join} }} else {{ \"\" }};"));
    code.add("write!(out, \"{}{}\", gap, size)?;\n}");
}
