//! Reads, solves and answers a whole input.

use super::answer::{AnswerWriter, Found};
use super::error::Error;
use super::format::{Format, Piece};
use super::grid::Case;
use super::read::Reader;
use super::search::{Engine, Solver, Wanted};
use super::simd::Cpu;
use std::io::{self, Read, Write};

/// Input that writes the pending answers before it waits for more.
struct Dialogue<R, W> {
    input: R,
    answers: AnswerWriter<W>,
}

impl<R: Read, W: Write> Read for Dialogue<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.answers.flush()?;
        self.input.read(buffer)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub cpu: Cpu,
    /// Stop after the last case without a look at what follows, as a submission must.
    pub ignore_surplus: bool,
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

pub fn run<R: Read, W: Write>(format: &Format, options: Options, input: R, output: W) -> Result<(), Error> {
    let dialogue = Dialogue { input, answers: AnswerWriter::new(output) };
    let mut reader = Reader::new(format, dialogue).with_cpu(options.cpu);
    reader.ignores_surplus = options.ignore_surplus;
    let mut solver = Solver::with(Engine::Auto, options.cpu);
    let (mut case, wanted) = (Case::default(), wanted(format));
    let outcome = loop {
        match reader.read(&mut case) {
            Ok(true) => {}
            other => break other,
        }
        let steps = solver.solve(&mut case, wanted);
        let found = steps.map(|steps| Found { steps, start: case.start, moves: solver.moves() });
        let number = reader.case_number();
        reader.source().answers.answer(format, number, found).map_err(Error::Io)?;
    };
    reader.source().answers.flush().map_err(Error::Io)?;
    outcome.map(|_| ())
}
