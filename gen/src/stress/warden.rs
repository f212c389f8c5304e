//! A small process that starts the program, watches its limits and cleans up after it.
//!
//! It is a process of its own for two reasons. A child's peak memory starts from its parent's, so
//! the parent must stay small. And when `stress` ends, however it ends, the warden sees its socket
//! close and still gets to kill the program.

use super::messages::{Limits, Reply};
use super::meter::Meter;
use super::processes::Census;
use super::relay::{Flow, Relay};
use super::unix;
use rescue::cli::{Args, Failure};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeReader, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;
use std::time::Duration;

/// The command that starts a warden. It takes `--` and the program. Its stdin is the program's
/// input, its stdout the file for the program's output, and its stderr the socket to the runner.
pub const WARDEN: &str = "stress-warden";

/// How long a trickle of output is left to gather. Waking us for every line would cost the program
/// CPU time that no judge charges.
const NAP: Duration = Duration::from_millis(1);

struct Warden {
    command: Vec<OsString>,
    input: File,
    output: File,
    socket: UnixStream,
    census: Census,
}

/// Why the watch over a run ended.
#[derive(PartialEq)]
enum Ending {
    Exited,
    OverLimit,
    Dismissed,
}

pub fn serve(args: Args) -> Result<u8, Failure> {
    let socket = UnixStream::from(io::stderr().as_fd().try_clone_to_owned()?);
    if args.rest.is_empty() || socket.local_addr().is_err() {
        return Err(Failure::Usage("only `rescue-gen stress` starts this".into()));
    }
    unix::adopt_orphans();
    unix::catch_interrupts();
    let warden = Warden {
        command: args.rest,
        input: io::stdin().as_fd().try_clone_to_owned()?.into(),
        output: io::stdout().as_fd().try_clone_to_owned()?.into(),
        socket,
        census: Census::choose(),
    };
    for limits in BufReader::new(&warden.socket).lines().map_while(|line| Limits::from_line(&line.ok()?)) {
        let outcome = warden.run(&limits).unwrap_or_else(|error| Some(Reply::Failed(error.to_string())));
        let Some(reply) = outcome else { break };
        (&warden.socket).write_all(reply.to_line().as_bytes())?;
    }
    Ok(0)
}

impl Warden {
    /// `None` if it was dismissed meanwhile. However it ends, nothing of the program is left running.
    fn run(&self, limits: &Limits) -> io::Result<Option<Reply>> {
        (&self.input).rewind()?;
        unix::set_stack_limit(limits.stack_bytes)?;
        let (mut relay, [stdout, stderr]) = Relay::new(&self.output)?;
        let (exit_bell, bell_rope) = io::pipe()?;
        let started = Command::new(&self.command[0])
            .args(&self.command[1..])
            .process_group(0)
            .stdin(self.input.try_clone()?)
            .stdout(stdout)
            .stderr(stderr)
            .spawn();
        let program = match started {
            Ok(child) => child.id(),
            Err(error) => return Ok(Some(Reply::CannotStart(error.to_string()))),
        };
        let wait_and_ring = move || {
            let exit = unix::wait(program);
            drop(bell_rope);
            exit
        };
        let waiter = thread::Builder::new().spawn(wait_and_ring).inspect_err(|_| self.kill(program))?;
        let mut meter = Meter::start();
        let ending = self.watch(program, &exit_bell, limits, &mut relay, &mut meter);
        if !matches!(ending, Ok(Ending::Exited)) {
            self.kill(program);
        }
        let exit = waiter.join().expect("waiting does not panic");
        self.kill_remains(program);
        if ending? == Ending::Dismissed {
            return Ok(None);
        }
        relay.finish()?;
        Ok(Some(Reply::Ran(meter.finish(exit, relay.output_bytes), relay.errors)))
    }

    /// `exit_bell` closes when the program has ended.
    fn watch(
        &self,
        program: u32,
        exit_bell: &PipeReader,
        limits: &Limits,
        relay: &mut Relay,
        meter: &mut Meter,
    ) -> io::Result<Ending> {
        let (mut flow, mut most_flow) = (Flow::Dry, Flow::Dry);
        loop {
            let ([stdout, stderr], patience) = match flow {
                Flow::Trickle => ([None; 2], NAP),
                _ => (relay.pipes(), self.census.interval().saturating_sub(meter.since_last_look())),
            };
            let sources = [Some(self.socket.as_fd()), Some(exit_bell.as_fd()), stdout, stderr];
            let [has_hung_up, has_exited, ..] = unix::wait_for_input(sources, patience)?;
            if has_hung_up || unix::is_interrupted() {
                return Ok(Ending::Dismissed);
            } else if has_exited {
                return Ok(Ending::Exited);
            }
            flow = relay.pump()?;
            most_flow = most_flow.max(flow);
            if meter.since_last_look() >= self.census.interval() {
                meter.look(&self.census.processes(program)?, most_flow == Flow::Flood);
                most_flow = Flow::Dry;
            }
            if meter.is_over(limits) || relay.output_bytes > limits.output_bytes {
                return Ok(Ending::OverLimit);
            }
        }
    }

    /// Ends a program that is still running.
    fn kill(&self, program: u32) {
        // Listed first, while those that left its group can still be traced through their parents.
        let processes = self.census.processes(program).unwrap_or_default();
        unix::kill_group(program);
        unix::kill_process(program);
        processes.iter().for_each(|process| unix::kill_process(process.id));
    }

    /// Ends what an ended program had started.
    fn kill_remains(&self, program: u32) {
        unix::kill_group(program);
        while unix::has_live_children()
            && let Ok(processes) = self.census.processes(program)
        {
            processes.iter().for_each(|process| unix::kill_process(process.id));
            thread::yield_now();
        }
    }
}
