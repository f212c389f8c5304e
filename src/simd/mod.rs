//! A 256-bit vector with several back ends, so that each kernel is written once.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

/// Implements a binary operator for the back end's `Vector`.
macro_rules! operator {
    ($name:ident::$method:ident, |$a:ident, $b:ident: $other:ty| $body:expr) => {
        impl std::ops::$name<$other> for Vector {
            type Output = Vector;
            #[inline(always)]
            fn $method(self, $b: $other) -> Vector {
                let $a = self;
                $body
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub mod avx2;
pub mod portable;

/// A word of 64 bits, or several. Shifts act on each word alone.
pub trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<i32, Output = Self>
    + Shr<i32, Output = Self>
{
    /// Clears the bits of each word that `mask` lacks.
    fn masked(self, mask: u64) -> Self;

    /// Clears the bits that `other` has.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self ^ (self & other)
    }
}

/// Trades the upper `place` bits of each `2 * place` in `low` for the lower ones in `high`: one step of a
/// transposition.
#[inline(always)]
pub fn swap_bits<B: Bits>(low: B, high: B, place: i32) -> (B, B) {
    let difference = ((low >> place) ^ high).masked(u64::MAX / ((1 << place) + 1));
    (low ^ difference << place, high ^ difference)
}

/// A back end. Having one proves that the CPU can run it.
pub trait Simd: Copy {
    type Vector: Bits;

    /// Runs `body` as a function that is compiled for these instructions. What it calls must be
    /// `#[inline(always)]` to get them.
    fn enter<T>(self, body: impl FnOnce(Self) -> T) -> T;
    /// The first 32 bytes.
    fn load(self, bytes: &[u8]) -> Self::Vector;
    /// The first 4 words.
    fn load_words(self, words: &[u64]) -> Self::Vector;
    fn words(self, vector: Self::Vector) -> [u64; 4];
    /// A bit for each byte in which the two differ.
    fn differences(self, a: Self::Vector, b: Self::Vector) -> u32;
    /// Bit `r` of each byte says whether the 32 bytes at `r * pitch` equal `symbols` in that byte.
    fn matches(self, text: &[u8], pitch: u32, symbols: Self::Vector) -> Self::Vector;
    /// For each of `lanes`, that lane of `vector`, where a lane has 32 bits.
    fn shuffle(self, vector: Self::Vector, lanes: [u32; 8]) -> Self::Vector;

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        self.load_words(&[0; 4])
    }
}

// `rescue bundle --fast` leaves out the rest.
#[cfg(target_arch = "x86_64")]
pub mod avx512;
#[clippy::msrv = "1.89"]
pub mod pick;
#[cfg(test)]
mod tests;

impl Bits for u64 {
    #[inline(always)]
    fn masked(self, mask: u64) -> u64 {
        self & mask
    }
}
