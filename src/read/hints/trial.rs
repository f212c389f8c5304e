//! Reads an input under some format, to see what comes of it.

use crate::map::query::Case;
use crate::problem::format::Format;
use crate::read::error::{BadInput, Error};
use crate::read::reader::Reader;

#[derive(Default)]
pub struct Trial {
    pub error: Option<Box<BadInput>>,
    /// The line on which the faulty case begins, or the data after the last.
    pub case_line: u64,
    /// The cases before that, and the width of the last.
    pub cases: u64,
    pub last_cols: usize,
    /// Whether some case has both its start and its goal on open cells.
    pub has_open_ends: bool,
    pub breaks_bounds: bool,
}

impl Trial {
    pub fn run(format: &Format, text: &[u8]) -> Trial {
        let (mut reader, mut case, mut trial) =
            (Reader::new(format, text), Case::default(), Trial::default());
        // Without a map, a few numbers could make any number of huge grids.
        while format.layout().has_map() || !trial.breaks_bounds {
            match reader.read(&mut case) {
                Ok(true) => {}
                Ok(false) | Err(Error::Io(_)) => break,
                Err(Error::Input(bad)) => {
                    return Trial { error: Some(bad), case_line: reader.case_line(), ..trial };
                }
            }
            let (grid, bounds) = (&case.grid, format.bounds());
            (trial.cases, trial.last_cols) = (trial.cases + 1, grid.cols());
            trial.has_open_ends |= grid.is_open(case.start) && grid.is_open(case.goal);
            trial.breaks_bounds |=
                !bounds.rows().contains(&grid.rows()) || !bounds.cols().contains(&grid.cols());
        }
        trial
    }

    /// An input without cases proves nothing, since many formats read a row of zeros as the end.
    pub fn is_read(&self) -> bool {
        self.error.is_none() && self.cases > 0
    }
}

/// Each with its LF.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split_inclusive(|&byte| byte == b'\n')
}
