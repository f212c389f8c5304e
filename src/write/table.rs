//! Writes tables. The same few numbers fill a whole table, so each is formatted once. An entry then takes one
//! lookup and one store.

use crate::problem::wording::Wording;
use crate::search::table::{Entry, Table};
use crate::write::output::{Output, Snippet};
use std::io::Write;

pub struct TableWriter {
    blocked: String,
    unreached: String,
    /// By code, an entry and the blank after it, for as long as they fit a snippet.
    snippets: Vec<Snippet>,
}

impl TableWriter {
    pub fn new(wording: &Wording) -> TableWriter {
        TableWriter {
            blocked: wording.blocked().into(),
            unreached: wording.unreached().into(),
            snippets: Vec::new(),
        }
    }

    /// A row a line, without the last newline.
    pub fn write<W: Write>(&mut self, output: &mut Output<W>, table: &Table) {
        for code in self.snippets.len() as u32..table.code_limit() {
            let Some(snippet) = Snippet::new(&(self.text(code) + " ")) else { break };
            self.snippets.push(snippet);
        }
        let has_all = self.snippets.len() >= table.code_limit() as usize;
        for (index, row) in table.coded_rows().enumerate() {
            output.text(if index > 0 { "\n" } else { "" });
            let Some((&last, before)) = row.split_last() else { continue };
            if has_all {
                output.snippets(before, |code| self.snippets[code as usize]);
            } else {
                before.iter().for_each(|&code| self.write_entry(output, code, " "));
            }
            self.write_entry(output, last, "");
        }
    }

    #[inline(always)]
    fn write_entry<W: Write>(&self, output: &mut Output<W>, code: u32, after: &str) {
        match Entry::of(code) {
            Entry::Blocked => output.text(&self.blocked),
            Entry::Unreached => output.text(&self.unreached),
            Entry::Steps(steps) => output.number(steps as u64),
        }
        output.text(after);
    }

    fn text(&self, code: u32) -> String {
        match Entry::of(code) {
            Entry::Blocked => self.blocked.clone(),
            Entry::Unreached => self.unreached.clone(),
            Entry::Steps(steps) => steps.to_string(),
        }
    }
}
