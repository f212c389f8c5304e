//! Catches signals, but never one that the caller ignores, as `nohup` does.

use std::ffi::c_int;

const SIGINT: c_int = 2;
const SIGTERM: c_int = 15;

#[cfg(unix)]
mod numbers {
    use super::{SIGINT, SIGTERM, c_int};

    const SIGHUP: c_int = 1;
    const SIGQUIT: c_int = 3;
    const SIGABRT: c_int = 6;
    const SIGALRM: c_int = 14;
    const SIGXCPU: c_int = 24;
    pub const SIGXFSZ: c_int = 25;

    pub const INTERRUPTS: &[c_int] = &[SIGHUP, SIGINT, SIGTERM];
    pub const OTHER_ENDINGS: &[c_int] = &[SIGQUIT, SIGABRT, SIGALRM, SIGXCPU];
}

#[cfg(not(unix))]
mod numbers {
    use super::{SIGINT, SIGTERM, c_int};

    const SIGBREAK: c_int = 21;

    pub const INTERRUPTS: &[c_int] = &[SIGINT, SIGTERM];
    pub const OTHER_ENDINGS: &[c_int] = &[SIGBREAK];
}

/// The requests to end, Ctrl-C among them.
pub const INTERRUPTS: &[c_int] = numbers::INTERRUPTS;
/// What else ends a process in everyday use and can be caught.
pub const OTHER_ENDINGS: &[c_int] = numbers::OTHER_ENDINGS;

const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

unsafe extern "C" {
    fn signal(number: c_int, action: usize) -> usize;
    safe fn raise(number: c_int) -> c_int;
}

/// Has `handler` take each of these signals, unless it is ignored or has a handler already.
///
/// # Safety
/// `handler` may run between any two instructions, so it must neither allocate nor lock.
pub unsafe fn catch(numbers: &[c_int], handler: extern "C" fn(c_int)) {
    for &number in numbers {
        // SAFETY: the action is a constant, the one that was in force, or the caller's handler.
        unsafe {
            let before = signal(number, SIG_IGN);
            signal(number, if before == SIG_DFL { handler as usize } else { before });
        }
    }
}

/// Ends the process by this signal, so that a shell knows to stop its script too. Inside the
/// signal's own handler, that happens when the handler returns.
pub fn end_by(number: c_int) {
    // SAFETY: the default action runs none of our code.
    unsafe { signal(number, SIG_DFL) };
    raise(number);
}

/// Makes a write past `ulimit -f` an ordinary error.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    {
        // Caught instead of ignored, which the programs that we start would inherit.
        extern "C" fn carry_on(_: c_int) {}
        // SAFETY: the handler does nothing.
        unsafe { catch(&[numbers::SIGXFSZ], carry_on) };
    }
}
