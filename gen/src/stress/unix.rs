//! The few calls into the C library that std lacks, and all of this crate's `unsafe`.

use rescue::cli::signals;
use std::ffi::{c_int, c_long, c_short};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const POLLIN: c_short = 1;

/// `rlim_t`.
#[cfg(target_env = "gnu")]
type Amount = std::ffi::c_ulong;
#[cfg(not(target_env = "gnu"))]
type Amount = u64;

/// `nfds_t`.
#[cfg(target_os = "linux")]
type SourceCount = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type SourceCount = std::ffi::c_uint;

/// `struct rlimit`.
#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    soft: Amount,
    hard: Amount,
}

/// `struct pollfd`.
#[repr(C)]
struct Source {
    descriptor: c_int,
    wanted: c_short,
    found: c_short,
}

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
    fn poll(sources: *mut Source, count: SourceCount, milliseconds: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut ResourceLimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &ResourceLimit) -> c_int;
    #[cfg(target_os = "linux")]
    safe fn sysconf(name: c_int) -> c_long;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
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
        && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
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

/// Waits until a read from one of `sources` would not block, a signal comes or `patience` runs out.
/// Tells which of them are ready.
pub fn wait_for_input<const N: usize>(
    sources: [Option<BorrowedFd>; N],
    patience: Duration,
) -> io::Result<[bool; N]> {
    const SKIPPED: c_int = -1;
    let mut sources = sources.map(|source| Source {
        descriptor: source.map_or(SKIPPED, |source| source.as_raw_fd()),
        wanted: POLLIN,
        found: 0,
    });
    let milliseconds = patience.as_micros().div_ceil(1000) as c_int;
    // SAFETY: the pointer is to `N` live values of the right layout.
    match checked(unsafe { poll(sources.as_mut_ptr(), N as SourceCount, milliseconds) }) {
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(error),
        _ => Ok(sources.map(|source| source.found != 0)),
    }
}

/// No limit on a resource.
pub const UNLIMITED: u64 = u64::MAX;

/// The most stack that this process may allow itself and its children.
#[allow(clippy::unnecessary_cast, reason = "`Amount` has 32 bits on some systems")]
pub fn hard_stack_limit() -> io::Result<u64> {
    let hard = stack_limit()?.hard;
    // Systems say "no limit" with the largest unsigned number, or with the largest signed one.
    Ok(if hard >= Amount::MAX / 2 { UNLIMITED } else { hard as u64 })
}

/// For the programs that this process starts from now on. At most the hard limit is granted.
pub fn set_stack_limit(bytes: u64) -> io::Result<()> {
    let hard = stack_limit()?.hard;
    let soft = Amount::try_from(u128::from(bytes)).map_or(hard, |bytes| bytes.min(hard));
    checked(setrlimit(RLIMIT_STACK, &ResourceLimit { soft, hard }))
}

fn stack_limit() -> io::Result<ResourceLimit> {
    let mut limit = ResourceLimit::default();
    checked(getrlimit(RLIMIT_STACK, &mut limit)).map(|()| limit)
}

/// In bytes; known only on Linux.
pub fn physical_memory() -> Option<u64> {
    #[cfg(target_os = "linux")]
    {
        const SC_PAGESIZE: c_int = 30;
        const SC_PHYS_PAGES: c_int = 85;
        let [page_bytes, pages] = [SC_PAGESIZE, SC_PHYS_PAGES].map(|name| u64::try_from(sysconf(name)).ok());
        Some(page_bytes? * pages?)
    }
    #[cfg(not(target_os = "linux"))]
    None
}

fn checked(result: c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
