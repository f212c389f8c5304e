//! Reads, solves and answers a whole input.

use crate::cpu::Cpu;
use crate::map::query::Case;
use crate::problem::format::Format;
use crate::read::error::Error;
use crate::read::reader::Reader;
use crate::search::choice::Engine;
use crate::search::solver::Solver;
use crate::tools::solve_small::SmallSolver;
use crate::write::answer::AnswerWriter;
use crate::write::output::Output;
use std::cell::RefCell;
use std::io::{self, Read, Write};

/// Answers every case of `input`. Neither stream needs buffering, and pending answers are written
/// before each wait for more input.
///
/// ```
/// let format = rescue::Format::from_flags(["--answer", "moves"])?;
/// let mut output = Vec::new();
/// rescue::solve_batch(&format, "2\n2 2 9\nS*\n.P\n1 3 9\nS*P\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"2\nDR\n-1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input breaks the format, or a stream fails. The cases before that have been answered.
pub fn solve_batch(format: &Format, mut input: impl Read, mut output: impl Write) -> Result<(), Error> {
    solve_batch_on(Cpu::default(), format, &mut input, &mut output)
}

/// Not generic, so that the solver is compiled once.
pub fn solve_batch_on(
    cpu: Cpu,
    format: &Format,
    input: &mut dyn Read,
    sink: &mut dyn Write,
) -> Result<(), Error> {
    let output = RefCell::new(Output::new(sink));
    let mut reader = Reader::with_cpu(format, AnswersFirst { input, output: &output }, cpu);
    let (mut solver, writer) = (Solver::with(Engine::Auto, cpu), AnswerWriter::new(format));
    let (mut case, question, order) = (Case::default(), format.question(), format.wording().order());
    let mut small_solver = SmallSolver::new(format, cpu);
    let mut answer_all = || {
        while reader.read(&mut case)? {
            let answer = solver.answer(&case, question, order);
            answer.check(reader.case_number())?;
            let output = &mut *output.borrow_mut();
            writer.write(output, reader.case_number(), &answer);
            if let Some((small_solver, cases)) = small_solver.as_mut().zip(reader.cases()) {
                with_simd!(cpu, |simd| enter!(simd, |simd| small_solver
                    .answer_all(simd, cases, &writer, output)));
            }
        }
        Ok(())
    };
    let outcome = answer_all();
    output.borrow_mut().flush()?;
    outcome
}

/// Input that writes the pending answers before it waits for more.
struct AnswersFirst<'a, R, W> {
    input: R,
    output: &'a RefCell<Output<W>>,
}

impl<R: Read, W: Write> Read for AnswersFirst<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.borrow_mut().flush()?;
        self.input.read(buffer)
    }
}
