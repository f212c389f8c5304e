//! The lines that print an answer, with `write!`.

use crate::problem::format::Format;
use crate::problem::wording::Piece;
use crate::tools::bundle::answer::{Item, Printer, plus};
use crate::tools::bundle::code::Code;
use crate::tools::bundle::short::map;
use crate::tools::bundle::short::rows::{cell_at, for_each_row};
use crate::tools::bundle::syntax::string_literal;

/// What `table` holds for a cell that the search did not reach.
const NOT_REACHED: &str = "-1";

pub struct Formatter<'a> {
    format: &'a Format,
}

impl Printer for Formatter<'_> {
    fn print(&mut self, code: &mut Code, items: &[Item]) {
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

    fn print_list(&mut self, code: &mut Code, field: &Piece) {
        match field {
            Piece::Moves => self.print_moves(code),
            Piece::Path => {
                let step = match self.has_rule() {
                    true => ("step", "step.cell as usize"),
                    false => ("&how", "(cell as isize + moves[how as usize]) as usize"),
                };
                self.print_path(code, self.format, "route", step)
            }
            Piece::Table => self.print_table(code),
            _ => self.print_sizes(code),
        }
    }

    fn number(&self, field: &Piece) -> Option<String> {
        let shift = self.format.layout().base() as isize - map::margin(self.format) as isize;
        Some(match field {
            Piece::Case => "case".into(),
            Piece::Steps => "steps".into(),
            Piece::Cells => "steps + 1".into(),
            Piece::Reached => "reached".into(),
            Piece::Regions => "sizes.len()".into(),
            Piece::Largest => "largest".into(),
            Piece::Row => plus("cell / width", shift),
            Piece::Col => plus("cell % width", shift),
            _ => return None,
        })
    }
}

impl Formatter<'_> {
    pub fn new(format: &Format) -> Formatter<'_> {
        Formatter { format }
    }

    /// If so, a route is a list of steps, and otherwise of the indices of moves.
    fn has_rule(&self) -> bool {
        self.format.rules().count() > 0
    }

    fn print_moves(&self, code: &mut Code) {
        let letters =
            String::from_iter(self.format.wording().order().map(|towards| char::from(towards as u8)));
        let (item, way) = if self.has_rule() { ("step", "step.way") } else { ("&how", "how") };
        code.add(format!("for {item} in &route {{\nout.write_all(&[b\"{letters}\"[{way} as usize]])?;\n}}"));
    }

    fn print_table(&mut self, code: &mut Code) {
        let (layout, wording) = (self.format.layout(), self.format.wording());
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
                self.print(code, &[gap(), Item::Text(text)]);
            }
            let steps = [gap(), Item::Value("table[cell]".into())];
            if exceptions.is_empty() {
                self.print(code, &steps);
            } else {
                code.add("} else {");
                self.print(code, &steps);
                code.add("}");
            }
            code.add("}");
        });
    }

    fn print_sizes(&self, code: &mut Code) {
        let join = string_literal(self.format.wording().join());
        code.add("for (index, size) in sizes.iter().enumerate() {");
        code.add(format!("let gap = if index > 0 {{ {join} }} else {{ \"\" }};"));
        code.add("write!(out, \"{}{}\", gap, size)?;\n}");
    }
}
