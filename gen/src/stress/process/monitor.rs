//! Watches a running program through Linux's `/proc`, so that it is stopped before it fills the machine's
//! memory.
//!
//! A limit set with `setrlimit` would count memory that is only reserved, as Java, Node and sanitizers do.

use super::limits::Usage;
use super::unix;
use std::fs;
use std::time::Duration;

/// The unit of time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Monitor {
    group: u32,
    members: Vec<u32>,
    newest_id: u32,
}

impl Monitor {
    pub fn new(leader: u32) -> Monitor {
        Monitor { group: leader, members: vec![leader], newest_id: leader }
    }

    /// Raises `usage` to the most that any process of the group uses now.
    pub fn update(&mut self, usage: &mut Usage) {
        // Ids are given out in order, so a new member has one of those given out since the last look.
        let newest_id = newest_id().unwrap_or(self.newest_id);
        self.members.extend(self.newest_id + 1..=newest_id);
        self.newest_id = newest_id;
        self.members.retain(|&id| {
            let Some((cpu_time, bytes)) = measure(id, self.group) else { return false };
            usage.cpu_time = usage.cpu_time.max(cpu_time);
            usage.peak_bytes = usage.peak_bytes.max(bytes);
            true
        });
    }
}

fn newest_id() -> Option<u32> {
    fs::read_to_string("/proc/loadavg").ok()?.split_whitespace().last()?.parse().ok()
}

/// The CPU time and the resident size of a process, if it is alive and in `group`.
fn measure(id: u32, group: u32) -> Option<(Duration, u64)> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    // The second field is the name in brackets, which may hold anything. proc(5) numbers the rest from 3.
    let rest = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let field = |number: usize| rest.split_whitespace().nth(number - 3)?.parse::<u32>().ok();
    let (own_group, ticks, pages) = (field(5)?, field(14)? + field(15)?, field(24)?);
    (own_group == group).then(|| (TICK * ticks, u64::from(pages) * unix::page_bytes()))
}
