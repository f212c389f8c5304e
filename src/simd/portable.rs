//! The back end for every CPU: plain loops over arrays, which the compiler vectorises as it can.

use super::{Bits, Simd};

#[derive(Clone, Copy)]
pub struct Portable;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Vector([u64; 4]);

/// The top bit of each byte that is not zero.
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

    /// Out of line, to keep its caller small.
    #[inline(never)]
    fn enter<T>(self, body: impl FnOnce(Portable) -> T) -> T {
        body(self)
    }

    fn load(self, bytes: &[u8]) -> Vector {
        let bytes = &bytes[..32];
        each(|i| u64::from_le_bytes(std::array::from_fn(|byte| bytes[8 * i + byte])))
    }

    fn load_words(self, words: &[u64]) -> Vector {
        each(|i| words[..4][i])
    }

    fn words(self, vector: Vector) -> [u64; 4] {
        vector.0
    }

    fn differences(self, a: Vector, b: Vector) -> u32 {
        let gather = |word| (nonzero_tops(word).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
        u32::from_le_bytes((a ^ b).0.map(gather))
    }

    fn matches(self, text: &[u8], pitch: u32, symbols: Vector) -> Vector {
        let mut differ = self.zero();
        for row in 0..8 {
            let line = self.load(&text[row * pitch as usize..]) ^ symbols;
            differ = differ >> 1 | each(|i| nonzero_tops(line.0[i]));
        }
        each(|i| !differ.0[i])
    }

    #[inline(always)]
    fn shuffle(self, vector: Vector, lanes: [u32; 8]) -> Vector {
        let halves: [u32; 8] = std::array::from_fn(|lane| (vector.0[lane / 2] >> (lane % 2 * 32)) as u32);
        let lane = |index: usize| u64::from(halves[lanes[index] as usize % 8]);
        each(|i| lane(2 * i) | lane(2 * i + 1) << 32)
    }
}

impl Bits for Vector {
    fn masked(self, mask: u64) -> Vector {
        each(|i| self.0[i] & mask)
    }
}

operator!(BitAnd::bitand, |a, b: Vector| each(|i| a.0[i] & b.0[i]));
operator!(BitOr::bitor, |a, b: Vector| each(|i| a.0[i] | b.0[i]));
operator!(BitXor::bitxor, |a, b: Vector| each(|i| a.0[i] ^ b.0[i]));
operator!(Shl::shl, |a, by: i32| each(|i| a.0[i] << by));
operator!(Shr::shr, |a, by: i32| each(|i| a.0[i] >> by));
