//! A small process that runs the program for each [`RunRequest`] on stdin, and prints its [`Usage`].
//!
//! A child's peak memory starts from its parent's, so the parent must be small. And when `stress` ends,
//! however it ends, the supervisor sees its stdin close and still gets to kill the program.

use super::limits::{RunRequest, Usage};
use super::monitor::Monitor;
use super::unix;
use crate::stress::program::Language;
use crate::stress::temp_dir;
use rescue::cli::{Args, Failure, printable};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

/// The hidden command, which takes `INPUT OUTPUT -- COMMAND`.
pub const SUPERVISOR: &str = "stress-supervisor";

const LOOK_INTERVAL: Duration = Duration::from_millis(10);
const ERRORS_KEPT: usize = 1 << 10;
/// How long the pipes may stay open once the program's group is dead.
const CLOSING_TIME: Duration = Duration::from_secs(10);

pub fn supervise(args: Args) -> Result<u8, Failure> {
    let ([input, output], [_, ..]) = (&args.operands[..], &args.rest[..]) else {
        return Err(Failure::Usage("only `rescue-gen stress` starts this".into()));
    };
    unix::catch_interrupts();
    let (request_tx, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut decoded = io::stdin().lines().map_while(|line| RunRequest::decode(&line.ok()?));
        decoded.try_for_each(|request| request_tx.send(request))
    });
    let is_abandoned = || matches!(requests.try_recv(), Err(TryRecvError::Disconnected));
    for request in &requests {
        let files = [File::open(input)?, temp_dir::create(output.as_ref())?];
        io::stdout().write_all(run(&args.rest, files, &request, &is_abandoned)?.encode().as_bytes())?;
    }
    Ok(0)
}

/// Runs `command` in a process group of its own.
fn run(
    command: &[OsString],
    [mut input, output]: [File; 2],
    request: &RunRequest,
    is_abandoned: &dyn Fn() -> bool,
) -> Result<Usage, Failure> {
    let (name, limits) = (&command[0], request.limits);
    unix::set_stack_limit(limits.stack_bytes)?;
    // The program writes to pipes and never to the disk, so a full disk is our error and not its crash.
    let ((stdout_rx, stdout_tx), (stderr_rx, stderr_tx)) = (io::pipe()?, io::pipe()?);
    let program = Command::new(name)
        .args(&command[1..])
        .args(request.arguments.iter().map(u64::to_string))
        .process_group(0)
        .stdin(input.try_clone()?)
        .stdout(stdout_tx)
        .stderr(stderr_tx)
        .spawn()
        .map_err(|error| cannot_start(name, error))?
        .id();
    let output_bytes = in_background(move || {
        let saved = save_output(stdout_rx, output, limits.output_bytes);
        if !saved.as_ref().is_ok_and(|&bytes| bytes <= limits.output_bytes) {
            unix::kill_group(program);
        }
        saved
    });
    let errors = in_background(move || tail(stderr_rx));
    let mut usage = watch(program, request, is_abandoned)?;
    let escaped = |_| io::Error::other("the program left a process behind that keeps its output open");
    usage.output_bytes = output_bytes.recv_timeout(CLOSING_TIME).map_err(escaped)??;
    usage.errors = errors.recv_timeout(CLOSING_TIME).map_err(escaped)??;
    usage.has_read = input.stream_position()? > 0;
    Ok(usage)
}

/// Waits for the program to end, and kills it at a limit. Nothing of its group is left running.
fn watch(program: u32, request: &RunRequest, is_abandoned: &dyn Fn() -> bool) -> io::Result<Usage> {
    let (began, exit_rx) = (Instant::now(), in_background(move || unix::wait(program)));
    let (mut usage, mut monitor) = (Usage::default(), Monitor::new(program));
    let exit = loop {
        if let Ok(exit) = exit_rx.recv_timeout(LOOK_INTERVAL) {
            break exit;
        }
        monitor.update(&mut usage);
        usage.is_timed_out = began.elapsed() > request.wall_time;
        if usage.is_timed_out || usage.exceeds(&request.limits) || is_abandoned() {
            unix::kill_group(program);
        }
    };
    unix::kill_group(program);
    let exit = exit?;
    Ok(Usage {
        status: exit.status,
        cpu_time: usage.cpu_time.max(exit.cpu_time),
        peak_bytes: usage.peak_bytes.max(exit.peak_bytes),
        is_timed_out: usage.is_timed_out && !exit.status.success(),
        ..usage
    })
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (result_tx, result_rx) = mpsc::channel();
    thread::spawn(move || result_tx.send(work()));
    result_rx
}

/// Returns the number of bytes saved. It stops reading after `most + 1`.
fn save_output(pipe: impl Read, mut file: File, most: u64) -> io::Result<u64> {
    drain(pipe.take(most + 1), |bytes| file.write_all(bytes).map_err(temp_dir::explain))?;
    file.stream_position()
}

fn tail(pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut kept = Vec::new();
    drain(pipe, |bytes| {
        kept.extend(bytes);
        kept.drain(..kept.len().saturating_sub(ERRORS_KEPT));
        Ok(())
    })?;
    Ok(kept)
}

/// Reads a pipe, and waits a moment after each short write. Waking us for every line would cost the program
/// CPU time that no judge charges.
fn drain(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    const SHORT: usize = 1 << 12;
    let (mut buffer, mut is_first) = (vec![0; 1 << 16], true);
    while let length @ 1.. = pipe.read(&mut buffer)? {
        take(&buffer[..length])?;
        // The first write is often the only one, and then waiting would only delay the next run.
        if length < SHORT && !is_first {
            thread::sleep(Duration::from_micros(200));
        }
        is_first = false;
    }
    Ok(())
}

fn cannot_start(command: &OsStr, error: io::Error) -> Failure {
    let name = printable(command.as_encoded_bytes());
    let is_source = Language::of_source(command.as_ref()).is_some();
    let hint = match Path::new(command).exists() {
        false if name.contains(' ') => "\nhint: give the program and each argument as separate words".into(),
        false => String::new(),
        true if is_source => "\nhint: to have a source file built, name it without --".into(),
        true if !name.contains('/') => format!("\nhint: for a program in this folder, write ./{name}"),
        true => "\nhint: a script needs its interpreter before it, as in: -- ruby solution.rb".into(),
    };
    Failure::Other(format!("cannot start {name}: {error}{hint}"))
}
