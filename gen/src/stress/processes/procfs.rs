//! Processes as Linux shows them in `/proc`.

use super::process::{Process, is_busy};
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

/// What `/proc` counts time in, on every current Linux.
const TICK: Duration = Duration::from_millis(10);

pub fn is_there() -> bool {
    cfg!(target_os = "linux") && read(Path::new("/proc/self")).is_some_and(|us| us.id == std::process::id())
}

/// Every process, with no peak and with only its first thread's state.
pub fn list() -> io::Result<Vec<Process>> {
    read_all(Path::new("/proc"))
}

/// Adds what is too dear to read for every process of the machine.
pub fn look_closer(process: &mut Process) {
    let folder = Path::new("/proc").join(process.id.to_string());
    process.peak_bytes = peak_bytes(&folder).unwrap_or(0);
    process.is_busy = process.is_busy
        || read_all(&folder.join("task")).is_ok_and(|threads| threads.iter().any(|thread| thread.is_busy));
}

fn read_all(folder: &Path) -> io::Result<Vec<Process>> {
    let is_number =
        |entry: &fs::DirEntry| entry.file_name().as_encoded_bytes().iter().all(u8::is_ascii_digit);
    Ok(fs::read_dir(folder)?.flatten().filter(is_number).filter_map(|entry| read(&entry.path())).collect())
}

/// `None` if it has gone.
fn read(folder: &Path) -> Option<Process> {
    let stat = fs::read(folder.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The name between the brackets may hold anything.
    let (id, after_name) = (stat.split_once(' ')?.0, stat.rsplit_once(')')?.1);
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    let [state, parent, group] = fields.first_chunk()?;
    // User and system time: its own, and that of the children it has waited for.
    let ticks: Option<u32> = fields.get(11..15)?.iter().map(|field| field.parse::<u32>().ok()).sum();
    Some(Process {
        id: id.parse().ok()?,
        parent: parent.parse().ok()?,
        group: group.parse().ok()?,
        cpu_time: TICK * ticks?,
        peak_bytes: 0,
        is_busy: is_busy(state),
    })
}

fn peak_bytes(folder: &Path) -> Option<u64> {
    let status = fs::read(folder.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}
