//! The few calls into the C library that std lacks, and all of this crate's `unsafe`.

use super::limits::Usage;
use rescue::cli::signals;
use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const SIGKILL: c_int = 9;
const RLIMIT_STACK: c_int = 3;

/// `rlim_t`.
#[cfg(target_env = "gnu")]
type Rlim = std::ffi::c_ulong;
#[cfg(not(target_env = "gnu"))]
type Rlim = u64;

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: Rlim,
    hard: Rlim,
}

/// Two `timeval`s, the peak resident size, and counters that are not needed.
#[repr(C)]
#[derive(Default)]
struct Rusage {
    times: [[c_long; 2]; 2],
    peak: c_long,
    rest: [c_long; 13],
}

// SAFETY: each takes only numbers, and references to values with the layout that C expects.
unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    safe fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    safe fn getpagesize() -> c_int;
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C and requests to end only set `is_interrupted`. One that is ignored stays so.
pub fn catch_interrupts() {
    extern "C" fn note(_: c_int) {
        INTERRUPTED.store(true, Ordering::Relaxed);
    }
    // SAFETY: the handler only stores to an atomic.
    unsafe { signals::catch(signals::INTERRUPTS, note) };
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn kill_group(leader: u32) {
    kill(-(leader as c_int), SIGKILL);
}

/// Waits for a child to end, and gives its status, its CPU time and its peak memory.
pub fn wait(child: u32) -> io::Result<Usage> {
    let (mut status, mut usage) = (0, Rusage::default());
    checked(wait4(child as c_int, &mut status, 0, &mut usage))?;
    // On macOS the microseconds are 32 bits and padding, and the peak is in bytes.
    let time = |[seconds, micros]: [c_long; 2]| Duration::new(seconds as u64, micros as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let (cpu_time, peak_bytes) = (usage.times.map(time).iter().sum(), usage.peak as u64 * unit);
    Ok(Usage { status: ExitStatus::from_raw(status), cpu_time, peak_bytes, ..Usage::default() })
}

pub fn page_bytes() -> u64 {
    getpagesize() as u64
}

/// The most stack that this process may give its children.
#[allow(clippy::useless_conversion, reason = "`Rlim` has 32 bits on some systems")]
pub fn hard_stack_limit() -> io::Result<u64> {
    let mut limit = Rlimit::default();
    checked(getrlimit(RLIMIT_STACK, &mut limit)).map(|()| limit.hard.into())
}

/// For the programs that this process starts from now on. At most the hard limit is granted.
pub fn set_stack_limit(bytes: u64) -> io::Result<()> {
    let hard = hard_stack_limit()?;
    checked(setrlimit(RLIMIT_STACK, &Rlimit { soft: bytes.min(hard) as Rlim, hard: hard as Rlim }))
}

fn checked(result: c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
