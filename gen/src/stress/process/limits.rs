//! What a run may use and what it did use, which travel to and from the supervisor as lines of numbers.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Default)]
pub struct Usage {
    pub status: ExitStatus,
    pub cpu_time: Duration,
    /// It was killed at the wall-clock limit.
    pub is_timed_out: bool,
    pub peak_bytes: u64,
    /// False also for a program that maps its input, or opens `/dev/stdin` anew.
    pub has_read: bool,
    pub output_bytes: u64,
    /// The end of stderr.
    pub errors: Vec<u8>,
}

/// One run, as the supervisor is asked for it.
pub struct RunRequest {
    pub limits: Limits,
    pub wall_time: Duration,
    /// Extra arguments, which follow the command's own.
    pub arguments: Vec<u64>,
}

impl RunRequest {
    pub fn encode(&self) -> String {
        let Limits { cpu_time, memory_bytes, stack_bytes, output_bytes } = self.limits;
        let limits = [micros(self.wall_time), micros(cpu_time), memory_bytes, stack_bytes, output_bytes];
        join(limits.into_iter().chain(self.arguments.iter().copied()))
    }

    pub fn decode(line: &str) -> Option<RunRequest> {
        let ([wall_time, cpu_time, memory_bytes, stack_bytes, output_bytes], arguments) = split(line)?;
        let [wall_time, cpu_time] = [wall_time, cpu_time].map(Duration::from_micros);
        Some(RunRequest {
            limits: Limits { cpu_time, memory_bytes, stack_bytes, output_bytes },
            wall_time,
            arguments,
        })
    }
}

impl Usage {
    pub fn exceeds(&self, limits: &Limits) -> bool {
        self.cpu_time > limits.cpu_time
            || self.peak_bytes > limits.memory_bytes
            || self.output_bytes > limits.output_bytes
    }

    /// A shell passes on a signal as an exit code above 128.
    pub fn is_ended_by_signal(&self) -> bool {
        self.status.signal().is_some() || self.status.code() > Some(128)
    }

    pub fn encode(&self) -> String {
        let numbers = [
            self.status.into_raw() as u64,
            micros(self.cpu_time),
            self.is_timed_out.into(),
            self.peak_bytes,
            self.has_read.into(),
            self.output_bytes,
        ];
        join(numbers.into_iter().chain(self.errors.iter().map(|&byte| byte.into())))
    }

    /// Returns `None` also for a line that is not yet complete.
    pub fn decode(reply: &[u8]) -> Option<Usage> {
        let line = str::from_utf8(reply).ok()?.strip_suffix('\n')?;
        let ([status, cpu_time, timed_out, peak_bytes, read, output_bytes], errors) = split(line)?;
        Some(Usage {
            status: ExitStatus::from_raw(status as i32),
            cpu_time: Duration::from_micros(cpu_time),
            is_timed_out: timed_out == 1,
            peak_bytes,
            has_read: read == 1,
            output_bytes,
            errors: errors.into_iter().map(|byte| byte as u8).collect(),
        })
    }
}

fn micros(time: Duration) -> u64 {
    time.as_micros() as u64
}

fn join(numbers: impl Iterator<Item = u64>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

/// The first `N` numbers, and the rest.
fn split<const N: usize>(line: &str) -> Option<([u64; N], Vec<u64>)> {
    let numbers: Vec<u64> = line.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    numbers.split_first_chunk().map(|(first, rest)| (*first, rest.to_vec()))
}
