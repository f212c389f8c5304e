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
use rescue::cli::Failure;
use std::io::{ErrorKind, Read};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// The wall-clock limit is twice the CPU limit, and this.
const GRACE: Duration = Duration::from_millis(500);
/// A program that gains less CPU time than one part in this many of the wall-clock limit is asleep.
const ASLEEP: u32 = 200;
/// How often a run is asked whether it should stop.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// `None` if `should_stop` came true first. Both paths are absolute.
///
/// A time-out with little CPU time may be the fault of a busy machine. So the program is run again with
/// twice the wall-clock limit, for as long as that gives it more CPU time.
pub fn run(
    program: &Program,
    [input, output]: [&Path; 2],
    limits: Limits,
    should_stop: &dyn Fn() -> bool,
) -> Result<Option<Usage>, Failure> {
    let (mut wall_time, mut cpu_time_before) = (2 * limits.cpu_time + GRACE, None);
    loop {
        let mut supervisor = Command::new(std::env::current_exe()?);
        supervisor.arg(SUPERVISOR).args([input, output]).arg(limits.encode(wall_time));
        supervisor.arg("--").args(&program.command).envs([Program::ONLINE_JUDGE]);
        if let Some(folder) = &program.folder {
            supervisor.current_dir(folder);
        }
        let Some(usage) = ask(supervisor, should_stop)? else { return Ok(None) };
        let is_asleep = cpu_time_before.is_some_and(|before| usage.cpu_time < before + wall_time / ASLEEP);
        if !usage.is_timed_out || usage.exceeds(&limits) || is_asleep {
            return Ok(Some(usage));
        }
        (wall_time, cpu_time_before) = (2 * wall_time, Some(usage.cpu_time));
    }
}

/// Starts the supervisor and waits for its reply. Closing the socket makes it kill the program.
fn ask(mut supervisor: Command, should_stop: &dyn Fn() -> bool) -> Result<Option<Usage>, Failure> {
    let (mut socket, theirs) = UnixStream::pair()?;
    socket.set_read_timeout(Some(POLL_INTERVAL))?;
    let theirs = OwnedFd::from(theirs);
    supervisor.stdin(theirs.try_clone()?).stdout(theirs.try_clone()?).stderr(theirs);
    let mut child = supervisor.process_group(0).spawn()?;
    // It holds their end, which would keep the reply from ever ending.
    drop(supervisor);
    let (mut reply, mut is_pending) = (Vec::new(), true);
    while is_pending && !should_stop() {
        is_pending = socket.read_to_end(&mut reply).is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
    }
    drop(socket);
    child.wait()?;
    if is_pending {
        return Ok(None);
    }
    Usage::decode(&reply).map(Some).ok_or_else(|| {
        let reply = String::from_utf8_lossy(&reply);
        let why = reply.strip_prefix("error: ").unwrap_or("the process that watches the program was killed");
        Failure::Other(why.trim_end().into())
    })
}
