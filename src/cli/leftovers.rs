//! Files that must not outlive the process, even if a signal or a lack of memory ends it.
//!
//! Neither of those runs destructors, and neither may allocate or lock. So the paths stand in a list
//! that only ever grows, and that can be walked at any moment.

use super::signals;
use std::ffi::c_int;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize};
use std::sync::{Once, OnceLock};

struct Entry {
    path: PathBuf,
    #[cfg(unix)]
    c_path: std::ffi::CString,
    is_due: AtomicBool,
    next: OnceLock<&'static Entry>,
}

static FIRST: OnceLock<&'static Entry> = OnceLock::new();

impl Entry {
    fn remove_file(&self) {
        if self.is_due.load(SeqCst) {
            #[cfg(unix)]
            {
                unsafe extern "C" {
                    fn unlink(path: *const std::ffi::c_char) -> c_int;
                }
                // SAFETY: the path is a C string that is never freed.
                unsafe { unlink(self.c_path.as_ptr()) };
            }
            // There a signal's handler has a thread of its own, and may allocate.
            #[cfg(not(unix))]
            let _ = std::fs::remove_file(&self.path);
            self.is_due.store(false, SeqCst);
        }
    }
}

/// Removes its file when it is dropped, or when the process ends without that.
pub struct Leftover(&'static Entry);

impl Leftover {
    /// Takes charge of a file that was made during the same hold.
    pub fn new(path: PathBuf, _: &Hold) -> Leftover {
        let entry = &*Box::leak(Box::new(Entry {
            #[cfg(unix)]
            c_path: std::ffi::CString::new(path.as_os_str().as_encoded_bytes()).unwrap_or_default(),
            path,
            is_due: AtomicBool::new(true),
            next: OnceLock::new(),
        }));
        let mut link = &FIRST;
        while link.set(entry).is_err() {
            link = &link.wait().next;
        }
        Leftover(entry)
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// Leaves the path alone from now on.
    pub fn release(self) {
        self.0.is_due.store(false, SeqCst);
    }
}

impl Drop for Leftover {
    fn drop(&mut self) {
        self.0.remove_file();
    }
}

/// For a process that is about to end abruptly.
pub fn remove_all() {
    std::iter::successors(FIRST.get(), |entry| entry.next.get()).for_each(|entry| entry.remove_file());
}

const NO_SIGNAL: c_int = 0;
static PENDING_SIGNAL: AtomicI32 = AtomicI32::new(NO_SIGNAL);
static HOLDS: AtomicUsize = AtomicUsize::new(0);

/// While one lives, a signal that would end the process waits.
pub struct Hold(());

impl Hold {
    pub fn new() -> Hold {
        extern "C" fn on_signal(number: c_int) {
            PENDING_SIGNAL.store(number, SeqCst);
            end_if_due();
        }
        static CATCH: Once = Once::new();
        CATCH.call_once(|| {
            for numbers in [signals::INTERRUPTS, signals::OTHER_ENDINGS] {
                // SAFETY: the handler uses only atomics, `unlink`, `signal` and `raise`.
                unsafe { signals::catch(numbers, on_signal) };
            }
        });
        HOLDS.fetch_add(1, SeqCst);
        Hold(())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        HOLDS.fetch_sub(1, SeqCst);
        end_if_due();
    }
}

fn end_if_due() {
    let number = PENDING_SIGNAL.load(SeqCst);
    if number != NO_SIGNAL && HOLDS.load(SeqCst) == 0 {
        remove_all();
        signals::end_by(number);
    }
}
