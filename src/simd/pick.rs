//! The operations on vectors that only the library needs.

use super::Simd;
use super::portable::Portable;

/// Has [`Pick::pick`] take nothing.
pub const NO_LANE: u8 = 0x80;

pub trait Pick: Simd {
    fn is_zero(self, vector: Self::Vector) -> bool;
    /// For each byte of `lanes`, that byte of `vector`, or zero for [`NO_LANE`].
    fn pick(self, vector: Self::Vector, lanes: Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn bytes(self, vector: Self::Vector) -> [u8; 32] {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(self.words(vector).map(u64::to_le_bytes).as_flattened());
        bytes
    }
}

impl Pick for Portable {
    fn is_zero(self, vector: Self::Vector) -> bool {
        self.words(vector).iter().fold(0, |all, word| all | word) == 0
    }

    fn pick(self, vector: Self::Vector, lanes: Self::Vector) -> Self::Vector {
        let bytes = self.bytes(vector);
        self.load(&self.bytes(lanes).map(|lane| bytes.get(usize::from(lane)).copied().unwrap_or(0)))
    }
}

#[cfg(target_arch = "x86_64")]
impl Pick for super::avx2::Avx2 {
    #[inline(always)]
    fn is_zero(self, vector: Self::Vector) -> bool {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { std::arch::x86_64::_mm256_testz_si256(vector.0, vector.0) != 0 }
    }

    #[inline(always)]
    fn pick(self, vector: Self::Vector, lanes: Self::Vector) -> Self::Vector {
        use std::arch::x86_64::*;
        let (vector, lanes) = (vector.0, lanes.0);
        // Bytes move only within a half, so each half is offered to both, and bit 4 of the lane chooses.
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let from_low = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x00>(vector, vector), lanes);
            let from_high = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x11>(vector, vector), lanes);
            super::avx2::Vector(_mm256_blendv_epi8(from_low, from_high, _mm256_slli_epi16::<3>(lanes)))
        }
    }
}
