//! How many cells of a case hold certain symbols.

use crate::map::legend::{End, Legend, Meaning, Symbol};
use crate::map::query::Case;
use std::fmt;
use std::ops::RangeInclusive;

/// One entry of `--count`: a bound on the cells that hold any of some symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub(super) symbols: Vec<Symbol>,
    pub(super) allowed: RangeInclusive<usize>,
}

impl Count {
    /// The symbols that are counted together.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// How many cells may hold them. With no upper bound, it ends at `usize::MAX`.
    pub fn allowed(&self) -> RangeInclusive<usize> {
        self.allowed.clone()
    }

    /// How many cells of `case` hold them.
    pub fn cells_in(&self, legend: &Legend, case: &Case) -> usize {
        let meanings = self.symbols.iter().filter_map(|&symbol| legend.meaning(symbol));
        meanings.map(|meaning| cells_written_as(meaning, legend, case)).sum()
    }
}

impl fmt::Display for Count {
    /// As `--count` takes it.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.symbols.iter().try_for_each(|symbol| symbol.fmt(out))?;
        match self.allowed().into_inner() {
            (least, most) if least == most => write!(out, "={least}"),
            (least, usize::MAX) => write!(out, "={least}.."),
            (least, most) => write!(out, "={least}..{most}"),
        }
    }
}

/// The cells that show the symbol for `meaning`. An end's symbol hides what its cell holds.
pub fn cells_written_as(meaning: Meaning, legend: &Legend, case: &Case) -> usize {
    if meaning.end().is_some() {
        return 1;
    }
    let hides =
        |&(end, cell): &(End, _)| legend.symbol_of_end(end).is_some() && case.grid.meaning(cell) == meaning;
    let hidden = [(End::Start, case.start), (End::Goal, case.goal)].into_iter().filter(hides).count();
    case.grid.count(meaning).saturating_sub(hidden)
}
