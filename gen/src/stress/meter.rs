//! Adds up what a running program uses, from a look at its processes now and then.

use super::messages::{Limits, Usage};
use super::processes::Process;
use super::unix::Exit;
use std::time::{Duration, Instant};

/// A longer gap between two looks means that the warden was held up, and so perhaps the program.
const LONGEST_GAP: Duration = Duration::from_millis(200);

pub struct Meter {
    usage: Usage,
    last_look: Instant,
}

impl Meter {
    pub fn start() -> Meter {
        Meter { usage: Usage::default(), last_look: Instant::now() }
    }

    pub fn since_last_look(&self) -> Duration {
        self.last_look.elapsed()
    }

    /// `was_held_up` says that the program may have been waiting for us to take its output.
    pub fn look(&mut self, processes: &[Process], was_held_up: bool) {
        let gap = self.since_last_look().min(LONGEST_GAP);
        self.last_look = Instant::now();
        let usage = &mut self.usage;
        for process in processes {
            usage.cpu_time = usage.cpu_time.max(process.cpu_time);
            usage.peak_bytes = usage.peak_bytes.max(process.peak_bytes);
        }
        // The clock alone would blame the program for the machine's load.
        if !was_held_up && !processes.iter().any(|process| process.is_busy) {
            usage.idle_time += gap;
        }
    }

    pub fn is_over(&self, limits: &Limits) -> bool {
        self.usage.cpu_time > limits.cpu_time
            || self.usage.idle_time > limits.idle_time
            || self.usage.peak_bytes > limits.memory_bytes
    }

    /// The system's own account of the ended program covers what happened between two looks.
    pub fn finish(self, exit: Exit, output_bytes: u64) -> Usage {
        Usage {
            status: exit.status,
            cpu_time: self.usage.cpu_time.max(exit.cpu_time),
            idle_time: self.usage.idle_time,
            peak_bytes: self.usage.peak_bytes.max(exit.peak_bytes),
            output_bytes,
        }
    }
}
