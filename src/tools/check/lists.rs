//! Reads a table, or the sizes of regions, and names the entry that is wrong.

use crate::map::cell::Cell;
use crate::problem::wording::Piece;
use crate::search::regions::Regions;
use crate::search::table::{Entry, Table};
use crate::tools::check::judge::Judge;
use crate::tools::check::mismatch::Mismatch;
use crate::tools::check::tokens::is_space;

impl Judge<'_, '_> {
    /// `rest` is the template after the table.
    pub fn table(&mut self, table: &Table, rest: &[Piece]) -> Result<(), Mismatch> {
        self.match_expected()?;
        let context = self.task.context;
        let (wording, grid) = (context.format.wording(), context.query.grid());
        for (line, entries) in table.rows().enumerate() {
            let (layer, row) = (line / grid.rows(), line % grid.rows());
            for (col, entry) in entries.enumerate() {
                let cell = Cell { layer, row, col };
                let what = match entry {
                    Entry::Blocked => {
                        self.buffers.expected.extend_from_slice(wording.blocked().as_bytes());
                        ", a wall"
                    }
                    Entry::Unreached => {
                        self.buffers.expected.extend_from_slice(wording.unreached().as_bytes());
                        ", which is not reached"
                    }
                    Entry::Steps(steps) => {
                        self.add_expected(steps as u64);
                        ""
                    }
                };
                self.end_entry(if cell == grid.last_cell() { space_before(rest) } else { " " })
                    .map_err(|mismatch| mismatch.at(context.name(cell) + what))?;
            }
        }
        Ok(())
    }

    /// `rest` is the template after the sizes.
    pub fn sizes(&mut self, regions: &Regions, rest: &[Piece]) -> Result<(), Mismatch> {
        self.match_expected()?;
        let (count, join) = (regions.count(), self.task.context.format.wording().join());
        for (rank, size) in (1..).zip(regions.sizes()) {
            self.add_expected(size as u64);
            self.end_entry(if rank == count { space_before(rest) } else { join }).map_err(|mismatch| {
                mismatch.at(format_args!("size {rank} of {count}, in ascending order"))
            })?;
        }
        Ok(())
    }

    /// An entry is matched with what follows it, since only that tells `12` from `1`.
    fn end_entry(&mut self, after: &str) -> Result<(), Mismatch> {
        self.buffers.expected.extend_from_slice(after.as_bytes());
        self.match_expected()
    }
}

/// A space if `pieces` begin with one, and otherwise nothing.
fn space_before(pieces: &[Piece]) -> &'static str {
    match pieces {
        [Piece::Text(text), ..] if text.bytes().next().is_some_and(is_space) => " ",
        _ => "",
    }
}
