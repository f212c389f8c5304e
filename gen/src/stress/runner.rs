//! Runs the program once on some cases, and judges the run by the checker or by the reference.

use super::edits::all_cells;
use super::messages::Limits;
use super::run::{Mistake, Run, Verdict};
use super::setup::{Conditions, Setup};
use super::tokens;
use super::watched::Watched;
use crate::generate::write_file;
use rescue::cli::Failure;
use rescue::cli::save::Scratch;
use rescue::{Case, Checker, Format, Piece};
use std::fs::File;
use std::io::{self, Seek};

const OUTPUT_KEPT: u64 = 1 << 20;
/// Any program may print this much, beyond twice the longest right answer.
const SPARE_OUTPUT: u64 = 4 << 20;
/// The longest that a number in an answer can be.
const NUMBER_BYTES: u64 = 11;
/// Nothing says how long a reference's answer is, but one that never ends must be stopped.
const REFERENCE_BYTES_PER_CELL: u64 = 64;
const SPARE_REFERENCE_OUTPUT: u64 = 64 << 20;

pub struct Runner<'a> {
    setup: &'a Setup,
    input: File,
    program: Watched<'a>,
    reference: Option<Watched<'a>>,
}

impl<'a> Runner<'a> {
    pub fn new(setup: &'a Setup) -> Result<Runner<'a>, Failure> {
        let input = Scratch::new()?;
        let program = Watched::new(&setup.program, &input.reader)?;
        let reference = setup.reference.as_ref().map(|reference| Watched::new(reference, &input.reader));
        Ok(Runner { setup, program, reference: reference.transpose()?, input: input.file })
    }

    /// `None` if `should_stop` came true first, after which this runner is of no more use.
    pub fn run(
        &mut self,
        cases: &[Case],
        Conditions { limits, format }: Conditions,
        should_stop: impl Fn() -> bool,
    ) -> Result<Option<Run>, Failure> {
        let mut answer = None;
        if let Some(reference) = &mut self.reference {
            write_input(&self.input, &self.setup.format, cases)?;
            let output_bytes = SPARE_REFERENCE_OUTPUT + REFERENCE_BYTES_PER_CELL * all_cells(cases) as u64;
            let limits = Limits { output_bytes, ..self.setup.reference_limits };
            let Some(ending) = reference.run(limits, &should_stop)? else { return Ok(None) };
            let run = Run::new(ending, limits);
            let is_idle = !run.has_read && run.usage.output_bytes == 0;
            if let Some(verdict) = run.verdict.or(is_idle.then_some(Verdict::WrongAnswer)) {
                return Ok(Some(Run { verdict: Some(verdict), is_of_reference: true, ..run }));
            }
            answer = Some(reference.printed(0, u64::MAX)?);
        }
        if answer.is_none() || *format != self.setup.format {
            write_input(&self.input, format, cases)?;
        }
        let longest =
            answer.as_ref().map_or_else(|| longest_answer(format, cases), |answer| answer.len() as u64);
        let limits = Limits { output_bytes: SPARE_OUTPUT + 2 * longest, ..limits };
        let Some(ending) = self.program.run(limits, &should_stop)? else { return Ok(None) };
        self.judge(Run { answer, ..Run::new(ending, limits) }, format).map(Some)
    }

    fn judge(&mut self, mut run: Run, format: &Format) -> Result<Run, Failure> {
        if run.verdict == Some(Verdict::Crash) {
            self.setup.stack.check_crash(&run.usage)?;
        } else if run.verdict.is_none() {
            run.mistake = match &run.answer {
                Some(answer) => tokens::compare(answer, &self.program.printed(0, u64::MAX)?),
                None => self.check(format)?,
            };
            run.verdict = run.mistake.as_ref().map(|_| Verdict::WrongAnswer);
        }
        run.output =
            self.program.printed(run.mistake.as_ref().map_or(0, |mistake| mistake.offset), OUTPUT_KEPT)?;
        Ok(run)
    }

    fn check(&mut self, format: &Format) -> Result<Option<Mistake>, Failure> {
        self.input.rewind()?;
        self.program.output.rewind()?;
        let [outcome] = Checker::new(format)?.check(&self.input, [&self.program.output])?;
        Ok(outcome.err().map(|rejection| Mistake {
            description: rejection.to_string(),
            case: rejection.case.map(|(number, _)| number as usize),
            offset: rejection.offset,
            answer_offset: 0,
        }))
    }
}

fn write_input(mut input: &File, format: &Format, cases: &[Case]) -> io::Result<()> {
    let mut write = || {
        input.rewind()?;
        write_file(format, cases, input)?;
        let length = input.stream_position()?;
        input.set_len(length)
    };
    write().map_err(Scratch::explain)
}

/// No right answer to `cases` is longer, but for its spacing.
fn longest_answer(format: &Format, cases: &[Case]) -> u64 {
    let (wording, length) = (format.wording(), |text: &str| text.len() as u64);
    let size = |pieces: &[Piece]| -> u64 {
        pieces
            .iter()
            .map(|piece| if let Piece::Text(text) = piece { length(text) } else { NUMBER_BYTES })
            .sum()
    };
    let per_cell = wording.found().iter().map(|piece| match piece {
        Piece::Moves => 1,
        Piece::Path => size(wording.point()) + length(wording.join()),
        Piece::Table => NUMBER_BYTES.max(length(wording.blocked())).max(length(wording.unreached())) + 1,
        Piece::Sizes => NUMBER_BYTES + length(wording.join()),
        _ => 0,
    });
    let per_case = size(wording.found()) + size(wording.failed());
    per_case * cases.len() as u64 + per_cell.sum::<u64>() * all_cells(cases) as u64
}
