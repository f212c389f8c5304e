//! Runs the program once on an input, and judges the run by the checker or by the reference.

use super::input::Input;
use super::process::{Limits, Supervisor};
use super::run::{Mistake, Run, Verdict};
use super::setup::{Helper, Setup};
use super::{temp_dir, tokens};
use rescue::cli::Failure;
use rescue::{Checker, Format, Piece};
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;

const OUTPUT_KEPT: u64 = 1 << 20;
/// Any program may print this much, beyond twice the longest right answer.
const SPARE_OUTPUT: u64 = 4 << 20;
/// The longest that a number in an answer can be.
const NUMBER_BYTES: u64 = 11;
/// Nothing says how long a reference's answer is, but one that never ends must be stopped.
const REFERENCE_BYTES_PER_CELL: u64 = 64;
const SPARE_REFERENCE_OUTPUT: u64 = 64 << 20;

/// Each method gives `None` if `should_stop` came true before the run had ended.
pub struct Runner<'a> {
    setup: &'a Setup,
    pub input: PathBuf,
    output: PathBuf,
    /// The reference's output.
    answer: PathBuf,
    program: Supervisor,
    reference: Option<(Supervisor, Limits)>,
}

impl<'a> Runner<'a> {
    /// Runners that work at the same time need different `job` numbers.
    pub fn new(setup: &'a Setup, job: usize) -> io::Result<Runner<'a>> {
        let [input, output, answer] =
            ["in", "out", "ans"].map(|kind| setup.folder.join(format!("{job}.{kind}")));
        let program = Supervisor::start(&setup.program, [&input, &output])?;
        let start = |reference: &Helper| {
            Supervisor::start(&reference.program, [&input, &answer])
                .map(|started| (started, reference.limits))
        };
        let reference = setup.reference.as_ref().map(start).transpose()?;
        Ok(Runner { setup, program, reference, input, output, answer })
    }

    pub fn run(
        &self,
        input: Input,
        limits: Limits,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Failure> {
        input.write(temp_dir::create(&self.input)?).map_err(temp_dir::explain)?;
        let format = if let Input::Cases(format, _) = input { format } else { &self.setup.format };
        let run = self.run_file(format, input.counts(), limits, should_stop)?;
        Ok(run.map(|run| self.with_answer(run)).transpose()?)
    }

    /// Runs on the file `self.input`, and holds neither that nor an output in memory. Its counts of cases and
    /// cells bound the length of a right answer.
    pub fn run_file(
        &self,
        format: &Format,
        [cases, cells]: [u64; 2],
        limits: Limits,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Failure> {
        let mut answer_bytes = longest_answer(format, cases, cells);
        if let Some((reference, limits)) = &self.reference {
            let output_bytes = SPARE_REFERENCE_OUTPUT + REFERENCE_BYTES_PER_CELL * cells;
            let limits = Limits { output_bytes, ..*limits };
            let usage = reference.run(&[], limits, should_stop)?;
            let Some(run) = usage.map(|usage| Run::new(usage, limits)) else { return Ok(None) };
            let is_idle = !run.usage.has_read && run.usage.output_bytes == 0;
            if let Some(verdict) = run.verdict.or(is_idle.then_some(Verdict::WrongAnswer)) {
                return Ok(Some(Run { verdict: Some(verdict), is_of_reference: true, ..run }));
            }
            answer_bytes = run.usage.output_bytes;
        }
        let limits = Limits { output_bytes: SPARE_OUTPUT + 2 * answer_bytes, ..limits };
        let usage = self.program.run(&[], limits, should_stop)?;
        usage.map(|usage| self.judge(Run::new(usage, limits), format)).transpose()
    }

    /// Adds the reference's output to the last run, if the program failed it.
    pub fn with_answer(&self, run: Run) -> io::Result<Run> {
        let is_wanted = self.setup.reference.is_some() && run.verdict.is_some() && !run.is_of_reference;
        Ok(Run { answer: is_wanted.then(|| fs::read(&self.answer)).transpose()?, ..run })
    }

    fn judge(&self, mut run: Run, format: &Format) -> Result<Run, Failure> {
        let mut output = File::open(&self.output)?;
        if run.verdict == Some(Verdict::Crash) {
            self.setup.stack.check_crash(&run.usage)?;
        } else if run.verdict.is_none() {
            run.mistake = match self.setup.reference {
                Some(_) => {
                    tokens::compare(BufReader::new(File::open(&self.answer)?), BufReader::new(&output))?
                }
                None => check(format, &File::open(&self.input)?, &output)?,
            };
            run.verdict = run.mistake.as_ref().map(|_| Verdict::WrongAnswer);
        }
        if run.verdict.is_some() {
            output.seek(SeekFrom::Start(run.mistake.as_ref().map_or(0, |mistake| mistake.offset)))?;
            output.take(OUTPUT_KEPT).read_to_end(&mut run.output)?;
        }
        Ok(run)
    }
}

fn check(format: &Format, input: &File, output: &File) -> Result<Option<Mistake>, Failure> {
    let [outcome] = Checker::new(format)?.check(input, [output])?;
    Ok(outcome.err().map(|rejection| Mistake {
        description: rejection.to_string(),
        case: rejection.case.map(|(number, _)| number as usize),
        offset: rejection.offset,
        answer_offset: 0,
    }))
}

/// An upper bound on the bytes of a right answer, apart from extra white space.
fn longest_answer(format: &Format, cases: u64, cells: u64) -> u64 {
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
    // A best route may come back to a cell with each further key.
    let visits = u64::from(format.rules().keys()) + 1;
    per_case * cases + per_cell.sum::<u64>() * cells * visits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_that_goes_back_for_each_key_is_not_too_long() {
        let format = Format::from_flags(["--keys", "abc", "--doors", "ABC", "--answer", "moves"]).unwrap();
        let (row, mut answer) = (format!("cBaS{}AbCP", ".".repeat(92)), Vec::new());
        rescue::solve_batch(&format, format!("1 100 999\n{row}\n").as_bytes(), &mut answer).unwrap();
        assert!((250..=longest_answer(&format, 1, 100)).contains(&(answer.len() as u64)));
    }
}
