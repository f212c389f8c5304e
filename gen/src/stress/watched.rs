//! A program under its warden, ready to be run again and again on whatever its input file holds.

use super::messages::{Limits, Reply, Usage};
use super::program::Program;
use super::warden::WARDEN;
use rescue::cli::Failure;
use rescue::cli::save::Scratch;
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

pub struct Watched<'a> {
    program: &'a Program,
    warden: Child,
    socket: BufReader<UnixStream>,
    /// Shares its position with the program's stdin.
    input: File,
    pub output: File,
}

/// How a run ended, before anyone has judged it.
pub struct Ending {
    pub usage: Usage,
    /// The end of stderr.
    pub errors: Vec<u8>,
    /// False also for a program that maps its input, or opens `/dev/stdin` anew.
    pub has_read: bool,
}

impl<'a> Watched<'a> {
    pub fn new(program: &'a Program, input: &File) -> Result<Watched<'a>, Failure> {
        let (output, (ours, theirs)) = (Scratch::new()?, UnixStream::pair()?);
        ours.set_read_timeout(Some(PATIENCE))?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(WARDEN).arg("--").args(&program.command).process_group(0);
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let input = input.try_clone()?;
        let warden =
            command.stdin(input.try_clone()?).stdout(output.file).stderr(OwnedFd::from(theirs)).spawn()?;
        Ok(Watched { program, warden, socket: BufReader::new(ours), input, output: output.reader })
    }

    /// `None` if `should_stop` came true first, after which this is of no more use.
    pub fn run(&mut self, limits: Limits, should_stop: impl Fn() -> bool) -> Result<Option<Ending>, Failure> {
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
            Some(Reply::Ran(usage, errors)) => {
                Ok(Some(Ending { usage, errors, has_read: self.input.stream_position()? > 0 }))
            }
            Some(Reply::CannotStart(why)) => Err(self.cannot_start(&why)),
            Some(Reply::Failed(why)) => Err(Failure::Other(why)),
            None if should_stop() => Ok(None),
            None => Err(lost_warden()),
        }
    }

    /// At most `most` bytes of the last run's output, leaving out the first `skipped`.
    pub fn printed(&self, skipped: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        (&self.output).seek(SeekFrom::Start(skipped))?;
        (&self.output).take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn cannot_start(&self, why: &str) -> Failure {
        let (first, name) = (&self.program.command[0], self.program.starter());
        let exists = fs::exists(first).unwrap_or(false);
        let hint = if name.contains(' ') && !exists {
            "\nhint: there is no shell here, so give the program and each argument as separate words".into()
        } else if !name.contains('/') && exists {
            format!("\nhint: for a program in this folder, write ./{name}")
        } else if exists {
            "\nhint: a script needs its interpreter before it, as in: -- ruby solution.rb".into()
        } else {
            String::new()
        };
        Failure::Other(format!("cannot start {name}: {why}{hint}"))
    }
}

impl Drop for Watched<'_> {
    /// Returns only once the program is gone.
    fn drop(&mut self) {
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let _ = self.warden.wait();
    }
}

fn lost_warden() -> Failure {
    Failure::Other("the process that watches the program was killed".into())
}
