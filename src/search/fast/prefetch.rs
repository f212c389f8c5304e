//! A hint to the cache.

/// Asks for `plane[index]` to be brought into the cache, whether or not there is one.
#[inline(always)]
pub fn prefetch(_plane: &[u64], _index: usize) {
    // SAFETY: every x86-64 has this instruction, and it faults on no address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_plane.as_ptr().wrapping_add(_index).cast())
    }
}
