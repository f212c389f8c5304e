//! The back end for every CPU: plain loops over arrays, which the compiler vectorises as it can.

use super::{Bits, Simd};
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

#[derive(Clone, Copy)]
pub struct Portable;

#[derive(Clone, Copy)]
pub struct Vector([u64; 4]);

/// The first 8 bytes as a word, the first of them lowest.
#[inline(always)]
pub fn word_at(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

/// The top bit of each byte that is not zero.
#[inline(always)]
fn nonzero_tops(word: u64) -> u64 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    (((word & LOW) + LOW) | word) & !LOW
}

#[inline(always)]
fn each(word: impl Fn(usize) -> u64) -> Vector {
    Vector([word(0), word(1), word(2), word(3)])
}

impl Simd for Portable {
    type Vector = Vector;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Vector {
        let bytes = &bytes[..32];
        each(|i| word_at(&bytes[i * 8..]))
    }

    #[inline(always)]
    fn load_words(self, words: &[u64]) -> Vector {
        each(|i| words[..4][i])
    }

    #[inline(always)]
    fn words(self, vector: Vector) -> [u64; 4] {
        vector.0
    }

    #[inline(always)]
    fn is_zero(self, vector: Vector) -> bool {
        vector.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    fn nonzero_bytes(self, vector: Vector) -> u32 {
        let gather = |word| (nonzero_tops(word).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
        u32::from_le_bytes(from_fn(|i| gather(vector.0[i])))
    }

    #[inline(always)]
    fn matches(self, rows: &[Vector; 8], symbols: Vector) -> Vector {
        let mut differ = self.zero();
        for row in rows {
            differ = differ >> 1 | each(|i| nonzero_tops(row.0[i] ^ symbols.0[i]));
        }
        !differ
    }

    #[inline(always)]
    fn widen(self, tile: u64) -> Vector {
        each(|i| tile >> (16 * i) & 0xff | (tile >> (16 * i) & 0xff00) << 24)
    }

    #[inline(always)]
    fn grow(self, left: Vector, middle: Vector, right: Vector) -> Vector {
        let [a, b, c, d] = middle.0;
        let (before, after) = (Vector([left.0[3], a, b, c]), Vector([b, c, d, right.0[0]]));
        let vertical = (middle << 1).masked(!(1 << 32)) | (middle >> 1).masked(!(1 << 31));
        middle | vertical | middle << 32 | middle >> 32 | before >> 32 | after << 32
    }
}

impl Bits for Vector {
    #[inline(always)]
    fn masked(self, mask: u64) -> Vector {
        each(|i| self.0[i] & mask)
    }
}

impl BitAnd for Vector {
    type Output = Vector;
    #[inline(always)]
    fn bitand(self, other: Vector) -> Vector {
        each(|i| self.0[i] & other.0[i])
    }
}

impl BitOr for Vector {
    type Output = Vector;
    #[inline(always)]
    fn bitor(self, other: Vector) -> Vector {
        each(|i| self.0[i] | other.0[i])
    }
}

impl Not for Vector {
    type Output = Vector;
    #[inline(always)]
    fn not(self) -> Vector {
        each(|i| !self.0[i])
    }
}

impl Shl<u32> for Vector {
    type Output = Vector;
    #[inline(always)]
    fn shl(self, by: u32) -> Vector {
        each(|i| self.0[i] << by)
    }
}

impl Shr<u32> for Vector {
    type Output = Vector;
    #[inline(always)]
    fn shr(self, by: u32) -> Vector {
        each(|i| self.0[i] >> by)
    }
}
