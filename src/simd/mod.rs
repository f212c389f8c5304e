//! A 256-bit vector with two back ends, so that each kernel is written once.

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
#[clippy::msrv = "1.88"]
pub mod pick;
pub mod portable;

/// One tile or several side by side. Shifts act on each 64-bit word alone, and a vector's may be by 64.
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

impl Bits for u64 {
    #[inline(always)]
    fn masked(self, mask: u64) -> u64 {
        self & mask
    }
}

/// A back end. To hold one proves that the CPU can run it.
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
    fn is_zero(self, vector: Self::Vector) -> bool;
    /// A bit for each byte that is not zero.
    fn nonzero_bytes(self, vector: Self::Vector) -> u32;
    /// Bit `r` of each byte tells whether the 32 bytes at `r * pitch` equal `symbols` in that byte.
    fn matches(self, text: &[u8], pitch: u32, symbols: Self::Vector) -> Self::Vector;
    /// For each of `lanes`, that lane of `vector`, where a lane has 32 bits.
    fn shuffle(self, vector: Self::Vector, lanes: [u32; 8]) -> Self::Vector;

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        self.load_words(&[0; 4])
    }
}

/// The instructions to use. The default is the best that this CPU has.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    #[cfg(target_arch = "x86_64")]
    pub(crate) avx2: Option<avx2::Avx2>,
}

impl Default for Cpu {
    fn default() -> Cpu {
        Cpu {
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }
}

impl Cpu {
    /// Only what every CPU has. The answers are the same.
    pub const PORTABLE: Cpu = Cpu {
        #[cfg(target_arch = "x86_64")]
        avx2: None,
    };
}

/// Evaluates `$body` with the back end of `$cpu`. It is compiled once for each.
macro_rules! with_simd {
    ($cpu:expr, |$simd:ident| $body:expr) => {
        match $cpu {
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Cpu { avx2: Some($simd) } => $body,
            _ => {
                let $simd = $crate::simd::portable::Portable;
                $body
            }
        }
    };
}

#[cfg(test)]
mod tests;
