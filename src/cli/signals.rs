//! Catches signals, but never one that the caller ignores, as `nohup` does.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGTERM: c_int = 15;
const SIGXFSZ: c_int = 25;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

/// The requests to end, Ctrl-C among them.
pub const INTERRUPTS: &[c_int] = if cfg!(unix) { &[SIGHUP, SIGINT, SIGQUIT, SIGTERM] } else { &[SIGINT] };

unsafe extern "C" {
    fn signal(number: c_int, action: usize) -> usize;
    safe fn raise(number: c_int) -> c_int;
}

/// Installs `handler` for each of these signals, unless it is ignored or has a handler already.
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

/// Runs `clean_up` before an interrupt ends the process. A signal handler may not lock, so a thread runs it.
pub(super) fn before_ending(clean_up: fn()) {
    static CAUGHT: AtomicI32 = AtomicI32::new(0);
    static WATCHER: Once = Once::new();
    extern "C" fn note(number: c_int) {
        CAUGHT.store(number, Ordering::Relaxed);
    }
    let watch = move || {
        while CAUGHT.load(Ordering::Relaxed) == 0 {
            thread::sleep(Duration::from_millis(10));
        }
        let (_deferred, number) = (defer(), CAUGHT.load(Ordering::Relaxed));
        clean_up();
        // SAFETY: the default action runs none of our code.
        unsafe { signal(number, SIG_DFL) };
        // Ending by the signal tells a shell to stop its script too.
        raise(number);
    };
    WATCHER.call_once(|| {
        if thread::Builder::new().spawn(watch).is_ok() {
            // SAFETY: the handler only stores to an atomic.
            unsafe { catch(INTERRUPTS, note) };
        }
    });
}

/// While the result lives, the clean-up of [`before_ending`] waits. Calls must not be nested.
pub(super) fn defer() -> MutexGuard<'static, ()> {
    static DEFERRED: Mutex<()> = Mutex::new(());
    DEFERRED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes a write past `ulimit -f` an ordinary error.
pub(super) fn survive_file_size_limit() {
    // If it were ignored instead, the programs that we start would ignore it too.
    extern "C" fn carry_on(_: c_int) {}
    if cfg!(unix) {
        // SAFETY: the handler does nothing.
        unsafe { catch(&[SIGXFSZ], carry_on) };
    }
}
