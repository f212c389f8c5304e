//! Each operation of each back end against its definition, and so against its twin.

use super::Bits;
use super::pick::{NO_LANE, Pick};
use super::portable::Portable;
use crate::cpu::Cpu;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::array::from_fn;

fn lanes<S: Pick>(simd: S, vector: S::Vector, bits: usize) -> Vec<u64> {
    let value = |lane: &[u8]| lane.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
    simd.bytes(vector).chunks(bits / 8).map(value).collect()
}

fn check_matching<S: Pick>(simd: S) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let text: Vec<u8> = (0..700).map(|_| [0, b'.', b'*', 0xff][rng.random_range(0..4usize)]).collect();
    for (pitch, offset) in (0..80).flat_map(|pitch| (0..40).map(move |offset| (pitch, offset))) {
        let (text, symbols) = (&text[offset..offset + 7 * pitch + 32], &text[600 + offset..]);
        let found = simd.matches(text, pitch as u32, simd.load(symbols));
        let expected: [u8; 32] =
            from_fn(|i| (0..8).map(|row| u8::from(text[row * pitch + i] == symbols[i]) << row).sum());
        assert_eq!(simd.bytes(found), expected);
        assert_eq!(
            simd.differences(found, simd.zero()),
            (0..32).map(|i| u32::from(expected[i] != 0) << i).sum::<u32>()
        );
    }
}

fn check_words<S: Pick>(simd: S) {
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
        assert_eq!(simd.words(x.without(y)), from_fn(|i| a[i] & !b[i]));
        assert_eq!(simd.bytes(x).to_vec(), a.map(u64::to_le_bytes).concat());
        let picks: [u8; 32] = from_fn(|_| if rng.random() { NO_LANE } else { rng.random_range(0..32) });
        let picked = picks.map(|lane| if lane == NO_LANE { 0 } else { simd.bytes(x)[usize::from(lane)] });
        assert_eq!(simd.bytes(simd.pick(x, simd.load(&picks))), picked);
        let order: [u32; 8] = from_fn(|_| rng.random_range(0..8));
        assert_eq!(
            lanes(simd, simd.shuffle(x, order), 32),
            order.map(|lane| lanes(simd, x, 32)[lane as usize])
        );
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
