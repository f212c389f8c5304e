//! What a run may use and what it did use, and how both travel to and from the supervisor.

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

impl Limits {
    pub fn encode(&self, wall_time: Duration) -> String {
        join([
            micros(wall_time),
            micros(self.cpu_time),
            self.memory_bytes,
            self.stack_bytes,
            self.output_bytes,
        ])
    }

    pub fn decode(line: &[u8]) -> Option<(Limits, Duration)> {
        let [wall_time, cpu_time, memory_bytes, stack_bytes, output_bytes] = split(line)?;
        let [wall_time, cpu_time] = [wall_time, cpu_time].map(Duration::from_micros);
        Some((Limits { cpu_time, memory_bytes, stack_bytes, output_bytes }, wall_time))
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

    /// A line of numbers, and then the end of stderr.
    pub fn encode(&self) -> Vec<u8> {
        let line = join([
            self.status.into_raw() as u64,
            micros(self.cpu_time),
            self.is_timed_out.into(),
            self.peak_bytes,
            self.has_read.into(),
            self.output_bytes,
        ]);
        [line.as_bytes(), b"\n", &self.errors].concat()
    }

    pub fn decode(reply: &[u8]) -> Option<Usage> {
        let end = reply.iter().position(|&byte| byte == b'\n')?;
        let [status, cpu_time, timed_out, peak_bytes, read, output_bytes] = split(&reply[..end])?;
        Some(Usage {
            status: ExitStatus::from_raw(status as i32),
            cpu_time: Duration::from_micros(cpu_time),
            is_timed_out: timed_out == 1,
            peak_bytes,
            has_read: read == 1,
            output_bytes,
            errors: reply[end + 1..].to_vec(),
        })
    }
}

fn micros(time: Duration) -> u64 {
    time.as_micros() as u64
}

fn join<const N: usize>(numbers: [u64; N]) -> String {
    numbers.map(|number| number.to_string()).join(" ")
}

fn split<const N: usize>(line: &[u8]) -> Option<[u64; N]> {
    let numbers: Option<Vec<u64>> =
        str::from_utf8(line).ok()?.split(' ').map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}
