//! Reads the start of an input under some format, to see what comes of it.

use crate::map::query::Case;
use crate::problem::format::Format;
use crate::read::error::{BadInput, Error};
use crate::read::reader::Reader;
use std::io::{self, Read};

const MAX_SAMPLE: usize = 1 << 25;

/// An input, or its start.
pub struct Sample {
    text: Vec<u8>,
    is_cut: bool,
}

pub enum Outcome {
    Read(Findings),
    Refused(Refusal),
}

/// What the cases were like.
#[derive(Default)]
pub struct Findings {
    /// None has both its start and its goal on open cells.
    pub has_closed_ends: bool,
    pub breaks_bounds: bool,
    /// There are none, which is what titles and a row of zeros come to under many a format.
    pub is_empty: bool,
}

pub struct Refusal {
    pub bad: Box<BadInput>,
    /// The line on which the faulty case begins, or the data after the last.
    pub case_line: u64,
    /// The cases before that, and the width of the last.
    pub good_cases: u64,
    pub last_cols: usize,
}

impl Sample {
    pub fn of(input: impl Read) -> Sample {
        let mut text = Vec::new();
        let has_failed = input.take(MAX_SAMPLE as u64).read_to_end(&mut text).is_err();
        Sample { is_cut: has_failed || text.len() == MAX_SAMPLE, text }
    }

    /// The same input with other text.
    pub fn edited(&self, text: Vec<u8>) -> Sample {
        Sample { text, is_cut: self.is_cut }
    }

    /// Each with its LF.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.text.split_inclusive(|&byte| byte == b'\n')
    }

    pub fn contains(&self, part: &[u8]) -> bool {
        self.text.windows(part.len()).any(|window| window == part)
    }

    pub fn is_read_by(&self, format: &Format) -> bool {
        matches!(self.read_as(format), Outcome::Read(findings) if !findings.is_empty)
    }

    pub fn read_as(&self, format: &Format) -> Outcome {
        let mut reader = Reader::new(format, self.text.chain(Ending { is_cut: self.is_cut }));
        let (mut case, mut findings) = (Case::default(), Findings::default());
        let (mut good_cases, mut last_cols, mut has_open_ends) = (0, 0, !format.is_plain());
        loop {
            match reader.read(&mut case) {
                Ok(true) => {}
                Ok(false) | Err(Error::Io(_)) => break,
                Err(Error::Input(bad)) => {
                    return Outcome::Refused(Refusal {
                        bad,
                        case_line: reader.case_line(),
                        good_cases,
                        last_cols,
                    });
                }
            }
            let (grid, bounds) = (&case.grid, format.bounds());
            (good_cases, last_cols) = (good_cases + 1, grid.cols());
            has_open_ends |= grid.is_open(case.start) && grid.is_open(case.goal);
            findings.breaks_bounds |=
                !bounds.rows().contains(&grid.rows()) || !bounds.cols().contains(&grid.cols());
            // A few numbers could make any number of huge maps.
            if findings.breaks_bounds && !format.layout().has_map() {
                break;
            }
        }
        findings.has_closed_ends = good_cases > 0 && !has_open_ends;
        findings.is_empty = good_cases == 0 && !self.is_cut;
        Outcome::Read(findings)
    }
}

/// Fails where a sample is cut, since a reader blames no text that a failure has cut short.
pub struct Ending {
    pub is_cut: bool,
}

impl Read for Ending {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if self.is_cut { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(0) }
    }
}
