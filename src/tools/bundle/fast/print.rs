//! The lines that print an answer through the library's `Output`, which wants each text made ready once.

use crate::problem::format::Format;
use crate::problem::wording::Piece;
use crate::tools::bundle::answer::{Item, Printer, plus};
use crate::tools::bundle::code::Code;
use crate::tools::bundle::syntax::string_literal;

/// The most letters of a text that go into its variable's name.
const MAX_STEM: usize = 12;

pub struct Phrases<'a> {
    format: &'a Format,
    /// Each text that is printed, after the name of its variable.
    named: Vec<(String, String)>,
}

impl Phrases<'_> {
    pub fn new(format: &Format) -> Phrases<'_> {
        Phrases { format, named: Vec::new() }
    }

    /// Defines the texts that have been printed.
    pub fn define(&self, code: &mut Code) {
        for (name, text) in &self.named {
            code.add(format!("let {name} = Phrase::new({});", string_literal(text)));
        }
    }

    /// The variable for `text`: `yes_text` after its letters, or else `text_2` after its place.
    fn name(&mut self, text: &str) -> String {
        if let Some((name, _)) = self.named.iter().find(|(_, known)| known == text) {
            return name.clone();
        }
        let stem: String = text.chars().filter(char::is_ascii_alphabetic).take(MAX_STEM).collect();
        let mut name = format!("{}_text", stem.to_lowercase());
        if stem.is_empty() || self.named.iter().any(|(taken, _)| *taken == name) {
            name = format!("text_{}", self.named.len() + 1);
        }
        self.named.push((name.clone(), text.into()));
        name
    }
}

impl Printer for Phrases<'_> {
    fn print(&mut self, code: &mut Code, items: &[Item]) {
        for item in items {
            match item {
                Item::Text("") => {}
                Item::Text(text) => code.add(format!("out.phrase(&{});", self.name(text))),
                Item::Value(value) => code.add(format!("out.number({value});")),
            }
        }
    }

    fn print_list(&mut self, code: &mut Code, field: &Piece) {
        if *field == Piece::Moves {
            code.add("out.bytes(&moves, |towards| towards as u8);");
        } else {
            self.print_path(code, self.format, "moves", ("&towards", "cell.step(towards)"));
        }
    }

    fn number(&self, field: &Piece) -> Option<String> {
        let base = self.format.layout().base() as isize;
        Some(match field {
            Piece::Case => "case as u64".into(),
            Piece::Steps => "steps as u64".into(),
            Piece::Cells => "steps as u64 + 1".into(),
            Piece::Row => plus("cell.row as u64", base),
            Piece::Col => plus("cell.col as u64", base),
            _ => return None,
        })
    }
}
