//! The allocator of both commands. It makes running out of memory an ordinary error, and on Linux it
//! asks for huge pages, since faulting in a large map's small ones can cost more than searching it.

use super::leftovers;
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::sync::OnceLock;

/// How the message for running out of memory begins, and the exit code.
static EXHAUSTION: OnceLock<(&str, u8)> = OnceLock::new();

pub fn report_exhaustion_as(prefix: &'static str, code: u8) {
    EXHAUSTION.get_or_init(|| (prefix, code));
}

const HUGE_PAGE: usize = 1 << 21;

pub struct Allocator;

/// Large blocks take whole huge pages.
fn widened(layout: Layout) -> Layout {
    match layout.align_to(HUGE_PAGE) {
        Ok(wide) if cfg!(target_os = "linux") && layout.size() >= HUGE_PAGE / 4 => wide.pad_to_align(),
        _ => layout,
    }
}

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        let (prefix, code) = EXHAUSTION.get().copied().unwrap_or(("error", 1));
        leftovers::remove_all();
        let _ = writeln!(std::io::stderr(), "{prefix}: out of memory");
        std::process::exit(code.into());
    }
    block
}

// SAFETY: every block comes from `System` and goes back to it with the same widened layout, which
// is at least as large and as aligned as the one asked for.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let layout = widened(layout);
        let block = checked(unsafe { System.alloc(layout) });
        #[cfg(target_os = "linux")]
        if layout.align() == HUGE_PAGE {
            const MADV_HUGEPAGE: i32 = 14;
            unsafe extern "C" {
                fn madvise(address: *mut u8, length: usize, advice: i32) -> i32;
            }
            // SAFETY: the range is this block, and the advice changes none of its contents.
            unsafe { madvise(block, layout.size(), MADV_HUGEPAGE) };
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, widened(layout)) }
    }
}
