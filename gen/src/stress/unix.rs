//! The few calls into the C library that std lacks, and all of this crate's `unsafe`.

use std::ffi::{c_int, c_long};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const WNOHANG: c_int = 1;

/// `struct rusage`: two `timeval`s, the peak resident size, and counters that are not needed.
#[repr(C)]
#[derive(Default)]
struct ResourceUse {
    times: [[c_long; 2]; 2],
    peak: c_long,
    rest: [c_long; 13],
}

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    fn wait4(process: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUse) -> c_int;
    fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C and requests to end only set `is_interrupted`.
pub fn catch_interrupts() {
    extern "C" fn note(_: c_int) {
        INTERRUPTED.store(true, Ordering::Relaxed);
    }
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic.
        unsafe { signal(number, note) };
    }
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// On Linux, makes descendants that lose their parent children of this process.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one number, and touches no memory.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_long) };
    }
}

pub fn kill_process(process: u32) {
    kill(process as c_int, SIGKILL);
}

pub fn kill_group(leader: u32) {
    kill(-(leader as c_int), SIGKILL);
}

pub struct Exit {
    pub status: ExitStatus,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
}

/// Waits for a child to end.
pub fn wait(child: u32) -> Exit {
    let (mut status, mut usage) = (0, ResourceUse::default());
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { wait4(child as c_int, &mut status, 0, &mut usage) } < 0
        && std::io::Error::last_os_error().kind() == std::io::ErrorKind::Interrupted
    {}
    // On macOS the microseconds are 32 bits and padding.
    let time = |[seconds, micros]: [c_long; 2]| Duration::new(seconds as u64, micros as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let cpu_time = usage.times.map(time).iter().sum();
    Exit { status: ExitStatus::from_raw(status), cpu_time, peak_bytes: usage.peak as u64 * unit }
}

/// Reaps the children that have ended, and tells whether others remain.
pub fn has_live_children() -> bool {
    loop {
        // SAFETY: null asks for neither the status nor the usage.
        match unsafe { wait4(-1, std::ptr::null_mut(), WNOHANG, std::ptr::null_mut()) } {
            1.. => {}
            none => return none == 0,
        }
    }
}
