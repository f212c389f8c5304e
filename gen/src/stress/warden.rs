//! A small process that starts the program, watches its limits and cleans up after it.
//!
//! It is a process of its own for two reasons. A child's peak memory starts from its parent's, so
//! the parent must stay small. And when `stress` ends, however it ends, the warden sees its socket
//! close and still gets to kill the program.

use super::processes::descendants;
use super::unix;
use rescue::cli::{Args, Failure};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, Seek, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// The command that starts a warden. It takes the paths of the program's stdin, stdout and stderr,
/// then `--` and the program.
pub const WARDEN: &str = "stress-warden";

const POLL: Duration = Duration::from_millis(10);
const MAX_STDERR_BYTES: u64 = 64 << 20;

/// What one run may use. A line of these asks the warden for a run.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    pub wall_time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

/// What one run did use. A line of these is the warden's reply; any other line is an error.
#[derive(Clone, Copy)]
pub struct Usage {
    pub status: ExitStatus,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    pub peak_bytes: u64,
}

fn encode(numbers: [u64; 4]) -> String {
    numbers.map(|number| number.to_string()).join(" ") + "\n"
}

fn decode(line: &str) -> Option<[u64; 4]> {
    line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<u64>>>()?.try_into().ok()
}

impl Limits {
    pub fn to_line(self) -> String {
        encode([
            self.cpu_time.as_micros() as u64,
            self.wall_time.as_micros() as u64,
            self.memory_bytes,
            self.output_bytes,
        ])
    }

    fn from_line(line: &str) -> Option<Limits> {
        let [cpu_time, wall_time, memory_bytes, output_bytes] = decode(line)?;
        let [cpu_time, wall_time] = [cpu_time, wall_time].map(Duration::from_micros);
        Some(Limits { cpu_time, wall_time, memory_bytes, output_bytes })
    }
}

impl Usage {
    fn to_line(self) -> String {
        encode([
            self.cpu_time.as_micros() as u64,
            self.wall_time.as_micros() as u64,
            self.peak_bytes,
            self.status.into_raw() as u64,
        ])
    }

    pub fn from_line(line: &str) -> Option<Usage> {
        let [cpu_time, wall_time, peak_bytes, status] = decode(line)?;
        let [cpu_time, wall_time] = [cpu_time, wall_time].map(Duration::from_micros);
        Some(Usage { status: ExitStatus::from_raw(status as i32), cpu_time, wall_time, peak_bytes })
    }
}

enum Event {
    Asked(Limits),
    Ended(unix::Exit),
    Dismissed,
}

struct Warden {
    command: Vec<OsString>,
    streams: [File; 3],
    events: Receiver<Event>,
    sender: Sender<Event>,
}

pub fn serve(args: Args) -> Result<u8, Failure> {
    let ([input, output, errors], false) = (args.operands.as_slice(), args.rest.is_empty()) else {
        return Err(Failure::Usage("only `rescue-gen stress` starts this".into()));
    };
    let append = |path| File::options().append(true).open(path);
    let streams = [File::open(input)?, append(output)?, append(errors)?];
    // Both sides hold them open now, and without names they cannot be left behind.
    args.operands.iter().try_for_each(fs::remove_file)?;
    unix::adopt_orphans();
    unix::catch_interrupts();
    let (sender, events) = mpsc::channel();
    let requests = sender.clone();
    thread::spawn(move || {
        let asked =
            io::stdin().lock().lines().map_while(|line| Limits::from_line(&line.ok()?)).map(Event::Asked);
        asked.chain([Event::Dismissed]).try_for_each(|event| requests.send(event))
    });
    let mut warden = Warden { command: args.rest, streams, events, sender };
    while let Ok(Event::Asked(limits)) = warden.events.recv() {
        let reply = match warden.run(limits) {
            Ok(Some(usage)) => usage.to_line(),
            Ok(None) => break,
            Err(error) => format!("{error}\n"),
        };
        io::stdout().write_all(reply.as_bytes())?;
    }
    Ok(0)
}

impl Warden {
    /// `None` if it was dismissed meanwhile. Either way, nothing of the program is left running.
    fn run(&mut self, limits: Limits) -> io::Result<Option<Usage>> {
        let [input, output, errors] = &mut self.streams;
        input.rewind()?;
        output.set_len(0)?;
        errors.set_len(0)?;
        let (mut command, began) = (Command::new(&self.command[0]), Instant::now());
        command.args(&self.command[1..]).process_group(0);
        let child = command
            .stdin(input.try_clone()?)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?)
            .spawn()?
            .id();
        let sender = self.sender.clone();
        thread::spawn(move || sender.send(Event::Ended(unix::wait(child))));
        let (mut cpu_time, mut peak_bytes, mut is_dismissed) = (Duration::ZERO, 0, false);
        let exit = loop {
            match self.events.recv_timeout(POLL) {
                Ok(Event::Ended(exit)) => break exit,
                Ok(_) => is_dismissed = true,
                Err(_) => is_dismissed |= unix::is_interrupted(),
            }
            let processes = descendants();
            cpu_time =
                cpu_time.max(processes.iter().map(|process| process.cpu_time).max().unwrap_or_default());
            peak_bytes =
                processes.iter().filter_map(|process| process.peak_bytes()).fold(peak_bytes, u64::max);
            let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
            // Debug prints are no fault, but they must not fill the disk.
            if size(errors) > MAX_STDERR_BYTES {
                let _ = errors.set_len(0);
            }
            let is_over = cpu_time > limits.cpu_time || began.elapsed() > limits.wall_time;
            if is_dismissed
                || is_over
                || peak_bytes > limits.memory_bytes
                || size(output) > limits.output_bytes
            {
                unix::kill_group(child);
                unix::kill_process(child);
            }
        };
        let wall_time = began.elapsed();
        unix::kill_group(child);
        while unix::has_live_children() {
            descendants().iter().for_each(|process| unix::kill_process(process.id));
            thread::yield_now();
        }
        let (cpu_time, peak_bytes) = (cpu_time.max(exit.cpu_time), peak_bytes.max(exit.peak_bytes));
        Ok((!is_dismissed).then_some(Usage { status: exit.status, cpu_time, wall_time, peak_bytes }))
    }
}
