//! Runs the program once on some cases, through a warden, and judges the run.

use super::edits::cells;
use super::messages::{Limits, Reply, Usage};
use super::setup::Setup;
use super::warden::WARDEN;
use crate::generate::write_file;
use rescue::cli::save::Scratch;
use rescue::cli::{Failure, printable};
use rescue::{Case, Checker, Piece, Rejection};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

/// How often a run is asked whether it should stop.
const PATIENCE: Duration = Duration::from_millis(20);
const OUTPUT_KEPT: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    Crash,
    EndlessOutput,
}

/// One run of the program.
#[derive(Clone)]
pub struct Run {
    /// `None` if it passed.
    pub verdict: Option<Verdict>,
    pub usage: Usage,
    pub rejection: Option<Rejection>,
    /// For a failure: the output from the rejected case on, and the end of stderr, both cut short.
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Run {
    /// Whether the program used too much of something. Such a run is slow to repeat.
    pub fn is_over_limit(&self) -> bool {
        matches!(self.verdict, Some(Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::EndlessOutput))
    }

    /// The number of the case whose answer was wrong, from 1.
    pub fn rejected_case(&self) -> Option<usize> {
        self.rejection.as_ref()?.case.map(|(number, _)| number as usize)
    }
}

pub struct Runner<'a> {
    setup: &'a Setup,
    checker: Checker<'a>,
    warden: Child,
    socket: BufReader<UnixStream>,
    input: File,
    output: File,
}

impl<'a> Runner<'a> {
    pub fn new(setup: &'a Setup) -> Result<Runner<'a>, Failure> {
        let checker = Checker::new(&setup.format)?;
        let (input, output) = (Scratch::new()?, Scratch::new()?);
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(PATIENCE))?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(WARDEN).arg("--").args(&setup.command).process_group(0);
        let warden = command.stdin(input.reader).stdout(output.file).stderr(OwnedFd::from(theirs)).spawn()?;
        Ok(Runner {
            setup,
            checker,
            warden,
            socket: BufReader::new(ours),
            input: input.file,
            output: output.reader,
        })
    }

    /// `None` if `should_stop` came true first, after which this runner is of no more use.
    pub fn run(&mut self, cases: &[Case], should_stop: impl Fn() -> bool) -> Result<Option<Run>, Failure> {
        self.write_input(cases).map_err(Scratch::explain)?;
        let limits = Limits { output_bytes: self.output_allowance(cases), ..self.setup.limits };
        if should_stop() {
            return Ok(None);
        }
        self.socket.get_mut().write_all(limits.to_line().as_bytes()).map_err(|_| lost_warden())?;
        let mut line = Vec::new();
        while let Err(error) = self.socket.read_until(b'\n', &mut line) {
            if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) {
                return Err(lost_warden());
            } else if should_stop() {
                return Ok(None);
            }
        }
        match Reply::from_line(&String::from_utf8_lossy(&line)) {
            Some(Reply::Ran(usage, errors)) => self.judge(usage, errors, limits).map(Some),
            Some(Reply::CannotStart(why)) => Err(self.cannot_start(&why)),
            Some(Reply::Failed(why)) => Err(Failure::Other(why)),
            None if should_stop() => Ok(None),
            None => Err(lost_warden()),
        }
    }

    fn write_input(&mut self, cases: &[Case]) -> io::Result<()> {
        self.input.rewind()?;
        write_file(&self.setup.format, cases, &self.input)?;
        let length = self.input.stream_position()?;
        self.input.set_len(length)
    }

    /// Well above the longest right answer, whatever its spacing.
    fn output_allowance(&self, cases: &[Case]) -> u64 {
        let format = &self.setup.format;
        let size = |pieces: &[Piece]| {
            pieces
                .iter()
                .map(|piece| if let Piece::Text(text) = piece { text.len() } else { 10 })
                .sum::<usize>() as u64
        };
        let per_cell = format.wording().found().iter().map(|piece| match piece {
            Piece::Moves => 1,
            Piece::Path => size(format.wording().point()) + format.wording().join().len() as u64,
            _ => 0,
        });
        let (per_cell, per_case) =
            (per_cell.sum::<u64>(), size(format.wording().found()) + size(format.wording().failed()));
        let longest = |case: &Case| per_case + per_cell * cells(case) as u64;
        (4 << 20) + 2 * cases.iter().map(longest).sum::<u64>()
    }

    fn judge(&mut self, usage: Usage, errors: Vec<u8>, limits: Limits) -> Result<Run, Failure> {
        let (input, output) = (&mut self.input, &mut self.output);
        let mut rejection = None;
        let verdict = if usage.output_bytes > limits.output_bytes {
            Some(Verdict::EndlessOutput)
        } else if usage.peak_bytes > limits.memory_bytes {
            Some(Verdict::MemoryLimit)
        } else if usage.cpu_time > limits.cpu_time || usage.idle_time > limits.idle_time {
            Some(Verdict::TimeLimit)
        } else if !usage.status.success() {
            self.setup.stack.check_crash(&usage)?;
            Some(Verdict::Crash)
        } else {
            input.rewind()?;
            output.rewind()?;
            let [outcome] = self.checker.check(&*input, [&*output])?;
            rejection = outcome.err();
            rejection.as_ref().map(|_| Verdict::WrongAnswer)
        };
        let mut run = Run { verdict, usage, rejection, output: Vec::new(), errors };
        if verdict.is_some() {
            run.output =
                excerpt(output, run.rejection.as_ref().map_or(0, |rejection| rejection.offset), OUTPUT_KEPT)?;
        }
        Ok(run)
    }

    fn cannot_start(&self, why: &str) -> Failure {
        let program = &self.setup.command[0];
        let name = printable(program.as_encoded_bytes());
        let hint = if name.contains(' ') {
            "\nhint: there is no shell here, so give the program and each argument as separate words".into()
        } else if !name.contains('/') && fs::exists(program).unwrap_or(false) {
            format!("\nhint: for a program in this folder, write ./{name}")
        } else {
            String::new()
        };
        Failure::Other(format!("cannot start {name}: {why}{hint}"))
    }
}

impl Drop for Runner<'_> {
    /// Returns only once the program is gone.
    fn drop(&mut self) {
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let _ = self.warden.wait();
    }
}

fn lost_warden() -> Failure {
    Failure::Other("the process that watches the program was killed".into())
}

fn excerpt(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
