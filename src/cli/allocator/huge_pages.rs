//! Large blocks straight from Linux, on huge pages: faulting in a large map's small ones can cost more
//! than searching it. Such a block is all zeros, takes no memory until it is touched, and grows without a
//! copy.

use std::alloc::Layout;
use std::ffi::c_int;
use std::ptr::null_mut;

const HUGE_PAGE: usize = 1 << 21;
const SMALL_PAGE: usize = 1 << 12;

const READ_AND_WRITE: c_int = 0x3;
const PRIVATE_AND_ANONYMOUS: c_int = 0x22;
const MREMAP_MAYMOVE: c_int = 1;
const MADV_HUGEPAGE: c_int = 14;

unsafe extern "C" {
    fn mmap(at: *mut u8, length: usize, access: c_int, flags: c_int, file: c_int, offset: i64) -> *mut u8;
    fn mremap(block: *mut u8, length: usize, new_length: usize, flags: c_int, ...) -> *mut u8;
    fn munmap(block: *mut u8, length: usize) -> c_int;
    fn madvise(block: *mut u8, length: usize, advice: c_int) -> c_int;
}

/// Whether a block is worth a huge page.
pub fn suits(layout: Layout) -> bool {
    layout.size() >= HUGE_PAGE / 4 && layout.align() <= SMALL_PAGE
}

fn whole_pages(size: usize) -> usize {
    size.next_multiple_of(HUGE_PAGE)
}

fn or_null(block: *mut u8) -> *mut u8 {
    if block.addr() == usize::MAX { null_mut() } else { block }
}

/// Null if there is no memory.
pub fn allocate(size: usize) -> *mut u8 {
    let length = whole_pages(size);
    // SAFETY: a fresh mapping touches nothing else. It has a huge page to spare, so that it can be cut
    // down to one that is aligned, and only its own ends are given back.
    unsafe {
        let wide =
            or_null(mmap(null_mut(), length + HUGE_PAGE, READ_AND_WRITE, PRIVATE_AND_ANONYMOUS, -1, 0));
        if wide.is_null() {
            return wide;
        }
        let before = wide.align_offset(HUGE_PAGE);
        let block = wide.add(before);
        munmap(wide, before);
        munmap(block.add(length), HUGE_PAGE - before);
        madvise(block, length, MADV_HUGEPAGE);
        block
    }
}

/// Null if there is no memory, and then `block` stays as it is.
///
/// # Safety
/// `block` came from this module with this `size`, and is not used again if this succeeds.
pub unsafe fn resize(block: *mut u8, size: usize, new_size: usize) -> *mut u8 {
    // SAFETY: the range is the whole of the caller's block.
    or_null(unsafe { mremap(block, whole_pages(size), whole_pages(new_size), MREMAP_MAYMOVE) })
}

/// # Safety
/// `block` came from this module with this `size`, and is not used again.
pub unsafe fn free(block: *mut u8, size: usize) {
    // SAFETY: the range is the whole of the caller's block.
    unsafe { munmap(block, whole_pages(size)) };
}
