//! The live descendants of this process, as Linux shows them. Elsewhere there appear to be none.

use std::fs;
use std::time::Duration;

pub struct Process {
    pub id: u32,
    parent: u32,
    /// Its own, and that of the children it has waited for.
    pub cpu_time: Duration,
}

impl Process {
    fn read(id: u32) -> Option<Process> {
        /// What `/proc` counts time in, on every current Linux.
        const TICK: Duration = Duration::from_millis(10);
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<u32> =
            after_name.split_whitespace().map(|field| field.parse().unwrap_or(0)).collect();
        Some(Process {
            id,
            parent: *fields.get(1)?,
            cpu_time: TICK * fields.get(11..15)?.iter().sum::<u32>(),
        })
    }

    pub fn peak_bytes(&self) -> Option<u64> {
        let status = fs::read(format!("/proc/{}/status", self.id)).ok()?;
        let kibibytes = String::from_utf8_lossy(&status)
            .split("VmHWM:")
            .nth(1)?
            .split_whitespace()
            .next()?
            .parse::<u64>();
        Some(kibibytes.ok()? * 1024)
    }
}

pub fn descendants() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let mut others: Vec<Process> = ids.filter_map(Process::read).collect();
    let (mut found, mut parents) = (Vec::new(), vec![std::process::id()]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}
