//! Runs the program once on some cases, through a warden, and judges the run.

use super::Setup;
use super::edits::cells;
use super::warden::{Limits, Usage, WARDEN};
use crate::generate::write_file;
use rescue::cli::{Failure, files, printable};
use rescue::{Case, Checker, Piece, Rejection};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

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
    streams: [File; 3],
    paths: [PathBuf; 3],
}

impl<'a> Runner<'a> {
    pub fn new(setup: &'a Setup) -> Result<Runner<'a>, Failure> {
        let checker = Checker::new(&setup.format)?;
        let paths = [(); 3].map(|()| scratch_path());
        let create = |path: &PathBuf| {
            let file = File::options().read(true).write(true).create_new(true).mode(0o600).open(path);
            file.map_err(|error| files::about("create", path, error))
        };
        let streams = [create(&paths[0])?, create(&paths[1])?, create(&paths[2])?];
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(Duration::from_millis(20)))?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(WARDEN).args(&paths).arg("--").args(&setup.command).process_group(0);
        let warden =
            command.stdin(OwnedFd::from(theirs.try_clone()?)).stdout(OwnedFd::from(theirs)).spawn()?;
        Ok(Runner { setup, checker, warden, socket: BufReader::new(ours), streams, paths })
    }

    /// `None` if `should_stop` came true first, after which this runner is of no more use.
    pub fn run(&mut self, cases: &[Case], should_stop: impl Fn() -> bool) -> Result<Option<Run>, Failure> {
        let input = &mut self.streams[0];
        input.rewind()?;
        write_file(&self.setup.format, cases, &*input)
            .map_err(|error| files::about("write", &self.paths[0], error))?;
        let length = input.stream_position()?;
        input.set_len(length)?;
        let limits = Limits { output_bytes: self.output_allowance(cases), ..self.setup.limits };
        if should_stop() {
            return Ok(None);
        }
        self.socket.get_mut().write_all(limits.to_line().as_bytes()).map_err(|_| lost_warden())?;
        let mut reply = String::new();
        while let Err(error) = self.socket.read_line(&mut reply) {
            if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) {
                return Err(lost_warden());
            } else if should_stop() {
                return Ok(None);
            }
        }
        match Usage::from_line(&reply) {
            Some(usage) => self.judge(usage, limits).map(Some),
            None if reply.is_empty() => {
                if should_stop() {
                    Ok(None)
                } else {
                    Err(lost_warden())
                }
            }
            None => Err(self.cannot_start(reply.trim_end())),
        }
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
        let per_cell = format.found.iter().map(|piece| match piece {
            Piece::Moves => 1,
            Piece::Path => size(&format.point) + format.join.len() as u64,
            _ => 0,
        });
        let (per_cell, per_case) = (per_cell.sum::<u64>(), size(&format.found) + size(&format.failed));
        let longest = |case: &Case| per_case + per_cell * cells(case) as u64;
        (4 << 20) + 2 * cases.iter().map(longest).sum::<u64>()
    }

    fn judge(&mut self, usage: Usage, limits: Limits) -> Result<Run, Failure> {
        let [input, output, errors] = &mut self.streams;
        let mut rejection = None;
        let verdict = if output.metadata()?.len() > limits.output_bytes {
            Some(Verdict::EndlessOutput)
        } else if usage.peak_bytes > limits.memory_bytes {
            Some(Verdict::MemoryLimit)
        } else if usage.cpu_time > limits.cpu_time || usage.wall_time > limits.wall_time {
            Some(Verdict::TimeLimit)
        } else if !usage.status.success() {
            Some(Verdict::Crash)
        } else {
            input.rewind()?;
            output.rewind()?;
            let [outcome] = self.checker.check(&*input, [&*output])?;
            rejection = outcome.err();
            rejection.as_ref().map(|_| Verdict::WrongAnswer)
        };
        let mut run = Run { verdict, usage, rejection, output: Vec::new(), errors: Vec::new() };
        if verdict.is_some() {
            run.output =
                excerpt(output, run.rejection.as_ref().map_or(0, |rejection| rejection.offset), 1 << 20)?;
            run.errors = excerpt(errors, errors.metadata()?.len().saturating_sub(1 << 10), 1 << 10)?;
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

fn scratch_path() -> PathBuf {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    std::env::temp_dir().join(format!(
        "rescue-{}-{time}-{}",
        std::process::id(),
        COUNT.fetch_add(1, Ordering::Relaxed)
    ))
}

fn excerpt(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
