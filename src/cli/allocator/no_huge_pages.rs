//! Stands in for `huge_pages` on systems whose calls it does not know. No block suits it.

pub fn suits(_: std::alloc::Layout) -> bool {
    false
}

pub fn allocate(_size: usize) -> *mut u8 {
    std::ptr::null_mut()
}

pub unsafe fn resize(_block: *mut u8, _size: usize, _new_size: usize) -> *mut u8 {
    std::ptr::null_mut()
}

pub unsafe fn free(_block: *mut u8, _size: usize) {}
