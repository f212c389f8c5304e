//! What the program is given: maps in a format, or bytes that no format describes.

use super::edits::{all_cells, size};
use crate::generate::write_file;
use rescue::cli::counted;
use rescue::{Case, Error, Format, Reader};
use std::io::{self, Read, Write};

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Cases(&'a Format, &'a [Case]),
    Raw(&'a RawInput),
}

#[derive(Clone)]
pub struct RawInput {
    pub bytes: Vec<u8>,
    /// What the generator was asked for, if one made it.
    pub size: u64,
}

impl Input<'_> {
    pub fn write(self, mut sink: impl Write) -> io::Result<()> {
        match self {
            Input::Cases(format, cases) => write_file(format, cases, sink),
            Input::Raw(raw) => sink.write_all(&raw.bytes),
        }
    }

    /// Its cases and its cells. Raw input counts as one case, with a cell for each byte.
    pub fn counts(self) -> [u64; 2] {
        match self {
            Input::Cases(_, cases) => [cases.len() as u64, all_cells(cases) as u64],
            Input::Raw(raw) => [1, raw.bytes.len() as u64],
        }
    }

    /// `one map of 2 x 3`, `2 maps, 12 cells in total`, or `an input of 9 bytes`.
    pub fn extent(self) -> String {
        match self {
            Input::Cases(_, [only]) => format!("one map of {}", sides(only)),
            Input::Cases(_, cases) => format!("{} maps, {} cells in total", cases.len(), all_cells(cases)),
            Input::Raw(raw) => format!("an input of {}", counted(raw.bytes.len(), "byte")),
        }
    }
}

pub fn sides(case: &Case) -> String {
    match size(case) {
        [1, rows, cols] => format!("{rows} x {cols}"),
        [layers, rows, cols] => format!("{layers} layers of {rows} x {cols}"),
    }
}

/// Reads cases with their symbols and ignored numbers, so that they can be written again.
pub fn read_cases(format: &Format, source: impl Read) -> Result<Vec<Case>, Error> {
    let mut reader = Reader::new(&format.for_tests().keeping_symbols(), source);
    let (mut cases, mut case) = (Vec::new(), Case::default());
    while reader.read(&mut case)? {
        cases.push(std::mem::take(&mut case));
    }
    Ok(cases)
}
