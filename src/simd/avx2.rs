//! The AVX2 back end.
//!
//! A `Vector` comes only from a value that proves that the CPU has AVX2. That is why each intrinsic below is
//! safe to call.

use super::{Bits, Simd};
use std::arch::x86_64::*;

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[derive(Clone, Copy)]
pub struct Vector(pub(super) __m256i);

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        (is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt"))
        .then_some(Avx2(()))
    }
}

/// # Safety
/// A value must prove that the CPU has AVX2, and all else that `enabled` is compiled for.
pub unsafe trait HasAvx2: Copy {
    unsafe fn enabled<T>(self, body: impl FnOnce(Self) -> T) -> T;
}

// SAFETY: an `Avx2` comes only from `detect`.
unsafe impl HasAvx2 for Avx2 {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    unsafe fn enabled<T>(self, body: impl FnOnce(Avx2) -> T) -> T {
        body(self)
    }
}

impl<Proof: HasAvx2> Simd for Proof {
    type Vector = Vector;

    #[inline(always)]
    fn enter<T>(self, body: impl FnOnce(Self) -> T) -> T {
        unsafe { self.enabled(body) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Vector {
        // The slicing checks that all 32 bytes are there.
        unsafe { Vector(_mm256_loadu_si256(bytes[..32].as_ptr().cast())) }
    }

    #[inline(always)]
    fn load_words(self, words: &[u64]) -> Vector {
        // The slicing checks that all 4 words are there.
        unsafe { Vector(_mm256_loadu_si256(words[..4].as_ptr().cast())) }
    }

    #[inline(always)]
    fn words(self, vector: Vector) -> [u64; 4] {
        // Both are 32 bytes of plain data.
        unsafe { std::mem::transmute(vector.0) }
    }

    #[inline(always)]
    fn differences(self, a: Vector, b: Vector) -> u32 {
        unsafe { !_mm256_movemask_epi8(_mm256_cmpeq_epi8(a.0, b.0)) as u32 }
    }

    #[inline(always)]
    fn matches(self, text: &[u8], pitch: u32, symbols: Vector) -> Vector {
        // The slicing checks that the last row is there, and with it the others.
        let text = text[..pitch as usize * 7 + 32].as_ptr();
        let mut bits = self.zero().0;
        for row in 0..8 {
            // The mean of an even byte and 0xff or 0 is that byte halved, with or without a new top bit.
            unsafe {
                let line = _mm256_loadu_si256(text.add(row * pitch as usize).cast());
                bits = _mm256_avg_epu8(bits, _mm256_cmpeq_epi8(line, symbols.0));
            }
        }
        Vector(bits)
    }

    #[inline(always)]
    fn shuffle(self, vector: Vector, lanes: [u32; 8]) -> Vector {
        // The array has the 32 bytes that the load takes.
        unsafe { Vector(_mm256_permutevar8x32_epi32(vector.0, _mm256_loadu_si256(lanes.as_ptr().cast()))) }
    }
}

impl Bits for Vector {
    #[inline(always)]
    fn masked(self, mask: u64) -> Vector {
        self & unsafe { Vector(_mm256_set1_epi64x(mask as i64)) }
    }
}

operator!(BitAnd::bitand, |a, b: Vector| unsafe { Vector(_mm256_and_si256(a.0, b.0)) });
operator!(BitOr::bitor, |a, b: Vector| unsafe { Vector(_mm256_or_si256(a.0, b.0)) });
operator!(BitXor::bitxor, |a, b: Vector| unsafe { Vector(_mm256_xor_si256(a.0, b.0)) });
operator!(Shl::shl, |a, by: i32| unsafe { Vector(_mm256_sllv_epi64(a.0, _mm256_set1_epi64x(by.into()))) });
operator!(Shr::shr, |a, by: i32| unsafe { Vector(_mm256_srlv_epi64(a.0, _mm256_set1_epi64x(by.into()))) });
