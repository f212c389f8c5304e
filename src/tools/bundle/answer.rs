//! Turns a format's templates into statements. Each kind of submission prints in its own way.
//!
//! A field is read from the variable of its name: `case`, `steps`, `reached`, `row` and so on.

use crate::problem::format::Format;
use crate::problem::wording::Piece;
use crate::tools::bundle::code::Code;

/// What one statement can print.
pub enum Item<'a> {
    Text(&'a str),
    /// An expression.
    Value(String),
}

pub trait Printer {
    fn print(&mut self, code: &mut Code, items: &[Item]);

    /// Prints a field that takes a loop: the moves, the path, the table or the sizes.
    fn print_list(&mut self, code: &mut Code, field: &Piece);

    /// The expression for a field that is one number.
    fn number(&self, field: &Piece) -> Option<String>;

    /// `pieces` as items. They must hold no list.
    fn items<'a>(&self, pieces: &'a [Piece]) -> Vec<Item<'a>> {
        let item = |piece: &'a Piece| match piece {
            Piece::Text(text) => Some(Item::Text(text)),
            field => self.number(field).map(Item::Value),
        };
        pieces.iter().filter_map(item).collect()
    }

    fn print_template(&mut self, code: &mut Code, template: &[Piece]) {
        for stretch in template.split_inclusive(is_list) {
            let list = stretch.last().filter(|piece| is_list(piece));
            let before = &stretch[..stretch.len() - usize::from(list.is_some())];
            self.print(code, &self.items(before));
            if let Some(field) = list {
                self.print_list(code, field);
            }
        }
    }

    /// Prints the cells from `start` on. `step` is the pattern for an item of `route`, and the `cell` that it
    /// leads to.
    fn print_path(&mut self, code: &mut Code, format: &Format, route: &str, step: (&str, &str)) {
        let mut point = self.items(format.wording().point());
        code.define("cell", "let mut cell = start;");
        self.print(code, &point);
        let (item, next_cell) = step;
        if point.iter().any(|item| matches!(item, Item::Value(_))) {
            code.add(format!("for {item} in &{route} {{\ncell = {next_cell};"));
        } else {
            code.add(format!("for _ in &{route} {{"));
        }
        point.insert(0, Item::Text(format.wording().join()));
        self.print(code, &point);
        code.add("}");
    }

    /// Prints the answer to a found case, or else to a failed one, after an `if` that tells which.
    fn print_outcome(&mut self, code: &mut Code, format: &Format) {
        self.print_template(code, format.wording().found());
        code.add("} else {");
        self.print_template(code, format.wording().failed());
        code.add("}");
    }
}

fn is_list(piece: &Piece) -> bool {
    matches!(piece, Piece::Moves | Piece::Path | Piece::Table | Piece::Sizes)
}

/// `value` plus `added`, as it is best written.
pub fn plus(value: &str, added: isize) -> String {
    match added {
        0 => value.into(),
        ..0 => format!("{value} - {}", -added),
        _ => format!("{value} + {added}"),
    }
}
