//! The allocator of both commands. It makes running out of memory an ordinary error, and takes large
//! blocks from `huge_pages` where there is such a thing.

#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "no_huge_pages.rs"
)]
mod huge_pages;

use super::save;
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::sync::OnceLock;

/// How the message for running out of memory begins, and the exit code.
static EXHAUSTION: OnceLock<(&str, u8)> = OnceLock::new();

pub fn report_exhaustion_as(prefix: &'static str, code: u8) {
    EXHAUSTION.get_or_init(|| (prefix, code));
}

pub struct Allocator;

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        let (prefix, code) = EXHAUSTION.get().copied().unwrap_or(("error", 1));
        save::remove_temp_files();
        let _ = writeln!(std::io::stderr(), "{prefix}: out of memory");
        std::process::exit(code.into());
    }
    block
}

// SAFETY: a block's layout alone says whether it comes from `huge_pages` or from `System`, so it always goes
// back to where it came from.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(if huge_pages::suits(layout) {
            huge_pages::allocate(layout.size())
        } else {
            unsafe { System.alloc(layout) }
        })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(if huge_pages::suits(layout) {
            huge_pages::allocate(layout.size())
        } else {
            unsafe { System.alloc_zeroed(layout) }
        })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the block, and for the new size with the old alignment.
        unsafe {
            let new_layout = Layout::from_size_align_unchecked(new_size, layout.align());
            match (huge_pages::suits(layout), huge_pages::suits(new_layout)) {
                (true, true) => checked(huge_pages::resize(block, layout.size(), new_size)),
                (false, false) => checked(System.realloc(block, layout, new_size)),
                _ => {
                    let new_block = self.alloc(new_layout);
                    new_block.copy_from_nonoverlapping(block, layout.size().min(new_size));
                    self.dealloc(block, layout);
                    new_block
                }
            }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe {
            if huge_pages::suits(layout) {
                huge_pages::free(block, layout.size())
            } else {
                System.dealloc(block, layout)
            }
        }
    }
}
