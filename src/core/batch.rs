//! Reads, solves and answers a whole input.

use super::answer::{AnswerWriter, Found};
use super::error::Fault;
use super::format::{Format, Piece};
use super::grid::Case;
use super::read::CaseReader;
use super::search::{Search, Wanted};
use std::io::{self, Read, Write};

/// Input that writes the pending answers before it waits for more.
pub struct Dialogue<R, W> {
    pub input: R,
    pub answers: AnswerWriter<W>,
}

impl<R: Read, W: Write> Read for Dialogue<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.answers.flush()?;
        self.input.read(buffer)
    }
}

/// The least that a search must find out for the answers of `format`.
pub fn wanted(format: &Format) -> Wanted {
    if format.prints_route() {
        Wanted::Route(format.order)
    } else if format.found.contains(&Piece::Steps) || format.found.contains(&Piece::Cells) {
        Wanted::Distance
    } else {
        Wanted::Verdict
    }
}

/// Answers the cases up to the last or a fault. The answers are left for the caller to flush.
pub fn solve_cases<R: Read, W: Write>(reader: &mut CaseReader<Dialogue<R, W>>) -> Result<(), Fault> {
    let (mut case, mut search, wanted) = (Case::default(), Search::default(), wanted(&reader.format));
    search.cpu = reader.map.cpu;
    while reader.next_case(&mut case)? {
        let steps = search.solve(&mut case, wanted);
        let found = steps.map(|steps| Found { steps, start: case.start, moves: &search.moves });
        reader.scanner.source.answers.answer(&reader.format, reader.cases, found);
    }
    Ok(())
}
