//! Each operation of each back end against its definition, and so against its twin.

use super::portable::Portable;
use super::{Bits, Cpu, Simd};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::array::from_fn;

fn bytes<S: Simd>(simd: S, vector: S::Vector) -> [u8; 32] {
    from_fn(|i| simd.words(vector)[i / 8].to_le_bytes()[i % 8])
}

fn lanes<S: Simd>(simd: S, vector: S::Vector) -> [u32; 8] {
    from_fn(|i| (simd.words(vector)[i / 2] >> (i % 2 * 32)) as u32)
}

fn check_matching<S: Simd>(simd: S) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let text: Vec<u8> = (0..700).map(|_| [0, b'.', b'*', 0xff][rng.random_range(0..4usize)]).collect();
    for (pitch, offset) in (0..80).flat_map(|pitch| (0..40).map(move |offset| (pitch, offset))) {
        let (text, symbols) = (&text[offset..offset + 7 * pitch + 32], &text[600 + offset..]);
        let found = simd.matches(text, pitch as u32, simd.load(symbols));
        let due: [u8; 32] =
            from_fn(|i| (0..8).map(|row| u8::from(text[row * pitch + i] == symbols[i]) << row).sum());
        assert_eq!(bytes(simd, found), due);
        assert_eq!(simd.nonzero_bytes(found), (0..32).map(|i| u32::from(due[i] != 0) << i).sum::<u32>());
    }
}

fn check_words<S: Simd>(simd: S) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    assert!(simd.is_zero(simd.zero()));
    for bit in 0..256 {
        let single: [u64; 4] = from_fn(|i| u64::from(i == bit / 64) << (bit % 64));
        let (a, b, by): ([u64; 4], [u64; 4], _) = (rng.random(), rng.random(), bit as i32 % 64);
        let (x, y) = (simd.load_words(&a), simd.load_words(&b));
        assert!(!simd.is_zero(simd.load_words(&single)));
        assert_eq!(simd.words(x & y), from_fn(|i| a[i] & b[i]));
        assert_eq!(simd.words(x | y), from_fn(|i| a[i] | b[i]));
        assert_eq!(simd.words(x ^ y), from_fn(|i| a[i] ^ b[i]));
        assert_eq!(simd.words(x << by), a.map(|word| word << by));
        assert_eq!(simd.words(x >> by), a.map(|word| word >> by));
        assert_eq!(simd.words(x.masked(b[0])), a.map(|word| word & b[0]));
        assert_eq!(lanes(simd, simd.widen(a[0])), a[0].to_le_bytes().map(u32::from));
        let board = [x, simd.load_words(&single) | (x & y & x << 7), y];
        let columns = board.map(|part| lanes(simd, part)).concat();
        let grown = from_fn(|i| {
            columns[i + 7] | columns[i + 9] | columns[i + 8] | columns[i + 8] << 1 | columns[i + 8] >> 1
        });
        assert_eq!(lanes(simd, simd.grow(board[0], board[1], board[2])), grown);
    }
}

#[test]
fn matching_at_every_pitch_and_offset() {
    check_matching(Portable);
    dispatch!(Cpu::default(), |simd| check_matching(simd));
}

#[test]
fn operations_on_words_and_lanes() {
    check_words(Portable);
    dispatch!(Cpu::default(), |simd| check_words(simd));
}
