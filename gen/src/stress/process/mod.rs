//! Runs a command under limits, from one file into another, and measures what it uses.

mod limits;
mod monitor;
mod stack;
mod supervisor;
mod unix;

pub use limits::{Limits, Usage};
pub use stack::Stack;
pub use supervisor::{SUPERVISOR, supervise};
pub use unix::{catch_interrupts, is_interrupted};

use super::program::Program;
use limits::RunRequest;
use rescue::cli::Failure;
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

/// The wall-clock limit is twice the CPU limit plus this.
const GRACE: Duration = Duration::from_millis(500);
/// A program is asleep if its CPU time grows by less than the wall-clock limit divided by this.
const ASLEEP: u32 = 200;
/// How often a run is asked whether it should stop.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
const KILLED: &str = "the process that watches the program was killed";

/// Our end of a supervisor. One serves all the runs of a program, since starting it costs as much as a run.
pub struct Supervisor {
    socket: UnixStream,
    child: Child,
}

impl Supervisor {
    /// Both paths are absolute. Each run opens them anew.
    pub fn start(program: &Program, [input, output]: [&Path; 2]) -> io::Result<Supervisor> {
        let (socket, theirs) = UnixStream::pair()?;
        socket.set_read_timeout(Some(POLL_INTERVAL))?;
        let theirs = OwnedFd::from(theirs);
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(SUPERVISOR).args([input, output]).arg("--").args(&program.command);
        command.stdin(theirs.try_clone()?).stdout(theirs.try_clone()?).stderr(theirs);
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        Ok(Supervisor { socket, child: command.envs([Program::ONLINE_JUDGE]).process_group(0).spawn()? })
    }

    /// `None` if `should_stop` came true first, after which there can be no further run.
    ///
    /// A time-out with little CPU time may be the fault of a busy machine. So the program is run again with
    /// twice the wall-clock limit, for as long as that gives it more CPU time.
    pub fn run(
        &self,
        arguments: &[u64],
        limits: Limits,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<Usage>, Failure> {
        let (mut wall_time, mut cpu_time_before) = (2 * limits.cpu_time + GRACE, None);
        loop {
            let request = RunRequest { limits, wall_time, arguments: arguments.into() };
            let Some(usage) = self.ask(&request, should_stop)? else { return Ok(None) };
            let is_asleep =
                cpu_time_before.is_some_and(|before| usage.cpu_time < before + wall_time / ASLEEP);
            if !usage.is_timed_out || usage.exceeds(&limits) || is_asleep {
                return Ok(Some(usage));
            }
            (wall_time, cpu_time_before) = (2 * wall_time, Some(usage.cpu_time));
        }
    }

    fn ask(&self, request: &RunRequest, should_stop: &dyn Fn() -> bool) -> Result<Option<Usage>, Failure> {
        let (mut socket, mut reply, mut buffer) = (&self.socket, Vec::new(), [0; 1 << 12]);
        // If the supervisor has ended, its last message says why.
        let _ = socket.write_all(request.encode().as_bytes());
        while !should_stop() {
            match socket.read(&mut buffer) {
                Ok(length @ 1..) => reply.extend(&buffer[..length]),
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                _ => {
                    let reply = String::from_utf8_lossy(&reply);
                    let why = reply.strip_prefix("error: ").unwrap_or(KILLED);
                    return Err(Failure::Other(why.trim_end().into()));
                }
            }
            if let Some(usage) = Usage::decode(&reply) {
                return Ok(Some(usage));
            }
        }
        self.stop();
        Ok(None)
    }

    /// Has the supervisor kill the program and end, and waits for that.
    fn stop(&self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.socket.set_read_timeout(None);
        let _ = io::copy(&mut &self.socket, &mut io::sink());
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.stop();
        let _ = self.child.wait();
    }
}
