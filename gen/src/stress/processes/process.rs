//! One process, as a look found it.

use std::time::Duration;

#[derive(Debug, PartialEq)]
pub struct Process {
    pub id: u32,
    pub parent: u32,
    pub group: u32,
    pub cpu_time: Duration,
    /// The most that it is known to have had resident.
    pub peak_bytes: u64,
    /// It is running, or waits only for the machine: for a turn on a CPU, or for the disk.
    pub is_busy: bool,
}

/// Reads a state as `/proc` and `ps` give it. Waiting for the disk is `D`, or `U` on macOS.
pub fn is_busy(state: &str) -> bool {
    state.starts_with(['R', 'D', 'U'])
}
