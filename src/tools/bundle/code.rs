//! Source code, gathered line by line.
//!
//! A writer may `define` whatever the lines after it might want. A definition that none of them
//! names is left out in the end, so a `main` holds only what its problem needs.

use crate::tools::bundle::syntax::{bare_code, names};

#[derive(Default)]
pub struct Code {
    entries: Vec<Entry>,
}

enum Entry {
    Lines(String),
    Definition { name: String, lines: String, otherwise: Option<String> },
}

impl Code {
    /// Adds one line or several, without indentation.
    pub fn add(&mut self, lines: impl Into<String>) {
        self.entries.push(Entry::Lines(lines.into()));
    }

    /// Adds `lines` only if a later line uses `name`.
    pub fn define(&mut self, name: &str, lines: impl Into<String>) {
        self.entries.push(Entry::Definition { name: name.into(), lines: lines.into(), otherwise: None });
    }

    /// Adds `lines` if a later line uses `name`, and `otherwise` if not.
    pub fn define_or(&mut self, name: &str, lines: impl Into<String>, otherwise: impl Into<String>) {
        let (name, lines) = (name.into(), lines.into());
        self.entries.push(Entry::Definition { name, lines, otherwise: Some(otherwise.into()) });
    }

    /// The lines that are needed, indented.
    pub fn finish(self) -> String {
        let (mut used, mut kept) = (Vec::new(), Vec::new());
        for entry in self.entries.into_iter().rev() {
            let (lines, defined) = match entry {
                Entry::Lines(lines) => (lines, None),
                Entry::Definition { name, lines, .. } if used.contains(&name) => (lines, Some(name)),
                Entry::Definition { otherwise: Some(lines), .. } => (lines, None),
                Entry::Definition { .. } => continue,
            };
            // A path such as `Cell::new` uses its first name.
            used.extend(names(&lines).iter().filter_map(|path| path.split("::").next().map(String::from)));
            used.retain(|name| Some(name) != defined.as_ref());
            kept.push(lines);
        }
        kept.reverse();
        lay_out(&kept.join("\n"))
    }
}

/// Indents by the brackets that end and begin lines. Of the blank lines, it keeps one between two others.
fn lay_out(lines: &str) -> String {
    let (mut text, mut depth, mut wants_gap, mut is_first_in_block) = (String::new(), 0, false, true);
    for line in lines.lines().map(str::trim_start) {
        if line.is_empty() {
            wants_gap = !is_first_in_block;
            continue;
        }
        if line.starts_with(['}', ']']) {
            depth -= 1;
        } else if wants_gap {
            text.push('\n');
        }
        text += &format!("{}{line}\n", "    ".repeat(depth));
        (wants_gap, is_first_in_block) = (false, bare_code(line).trim_end().ends_with(['{', '[']));
        depth += usize::from(is_first_in_block);
    }
    text
}
