//! What a runner and its warden say to each other, a line at a time.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// What one run may use. A line of these asks the warden for a run.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    /// Time in which the program neither runs nor waits for its turn to.
    pub idle_time: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: u64,
    pub output_bytes: u64,
}

/// What one run did use.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub status: ExitStatus,
    pub cpu_time: Duration,
    pub idle_time: Duration,
    pub peak_bytes: u64,
    pub output_bytes: u64,
}

pub enum Reply {
    /// With the end of the program's stderr.
    Ran(Usage, Vec<u8>),
    CannotStart(String),
    /// Through no fault of the program's.
    Failed(String),
}

fn encode(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

fn decode(text: &str) -> Option<Vec<u64>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

fn micros(time: Duration) -> u64 {
    time.as_micros() as u64
}

impl Usage {
    pub fn is_ended_by_signal(&self) -> bool {
        /// A shell passes on a signal as an exit code above this.
        const LAST_PLAIN_CODE: i32 = 128;
        self.status.signal().is_some() || self.status.code() > Some(LAST_PLAIN_CODE)
    }
}

impl Limits {
    pub fn to_line(self) -> String {
        let Limits { cpu_time, idle_time, memory_bytes, stack_bytes, output_bytes } = self;
        encode([micros(cpu_time), micros(idle_time), memory_bytes, stack_bytes, output_bytes]) + "\n"
    }

    pub fn from_line(line: &str) -> Option<Limits> {
        let [cpu_time, idle_time, memory_bytes, stack_bytes, output_bytes] = decode(line)?.try_into().ok()?;
        let [cpu_time, idle_time] = [cpu_time, idle_time].map(Duration::from_micros);
        Some(Limits { cpu_time, idle_time, memory_bytes, stack_bytes, output_bytes })
    }
}

impl Reply {
    pub fn to_line(&self) -> String {
        let text = match self {
            Reply::Ran(Usage { status, cpu_time, idle_time, peak_bytes, output_bytes }, errors) => {
                let usage = [
                    status.into_raw() as u64,
                    micros(*cpu_time),
                    micros(*idle_time),
                    *peak_bytes,
                    *output_bytes,
                ];
                format!("ran {}", encode(usage.into_iter().chain(errors.iter().map(|&byte| byte.into()))))
            }
            Reply::CannotStart(why) => format!("unstarted {why}"),
            Reply::Failed(why) => format!("failed {why}"),
        };
        text.replace('\n', " ") + "\n"
    }

    /// `None` for a line that a dying warden cut short, or its last words.
    pub fn from_line(line: &str) -> Option<Reply> {
        match line.strip_suffix('\n')?.split_once(' ')? {
            ("ran", numbers) => {
                let numbers = decode(numbers)?;
                let (&[status, cpu_time, idle_time, peak_bytes, output_bytes], errors) =
                    numbers.split_first_chunk()?;
                let [cpu_time, idle_time] = [cpu_time, idle_time].map(Duration::from_micros);
                let status = ExitStatus::from_raw(status as i32);
                let usage = Usage { status, cpu_time, idle_time, peak_bytes, output_bytes };
                Some(Reply::Ran(usage, errors.iter().map(|&byte| byte as u8).collect()))
            }
            ("unstarted", why) => Some(Reply::CannotStart(why.into())),
            ("failed", why) => Some(Reply::Failed(why.into())),
            _ => None,
        }
    }
}
