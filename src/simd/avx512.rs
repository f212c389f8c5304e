//! The AVX-512 back end. Its vectors and operations are those of AVX2. The compiler then has 32 registers in
//! place of 16, one instruction for any logic on three vectors, and one to compare 64 bytes of text.

use super::avx2::{Avx2, HasAvx2};

#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect(_proof: Avx2) -> Option<Avx512> {
        (is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bw"))
        .then_some(Avx512(()))
    }
}

// SAFETY: an `Avx512` comes only from `detect`, which takes an `Avx2`.
unsafe impl HasAvx2 for Avx512 {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl,avx512bw")]
    unsafe fn enabled<T>(self, body: impl FnOnce(Avx512) -> T) -> T {
        body(self)
    }
}
