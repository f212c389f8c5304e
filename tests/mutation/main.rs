//! Seeded mutations of inputs, outputs and flags. Nothing may panic, and whatever is accepted must
//! be what a naive reading makes of it. `RESCUE_MUTATIONS` sets how many of each are tried.

#[path = "../common/mod.rs"]
mod common;
mod flags;
mod inputs;
#[path = "../rules/naive/mod.rs"]
mod naive;
mod outputs;

use common::{Rng, random_case};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rescue::Case;

fn mutations() -> usize {
    std::env::var("RESCUE_MUTATIONS").map_or(20_000, |count| count.parse().unwrap())
}

fn mutate(rng: &mut Rng, text: &str) -> Vec<u8> {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "\n", "\r", "\r\n", " ", "\t", ",", "\u{a0}", "\u{feff}", "\0", "0", "1", "2", "9", "-", "+", ".", "*",
        "S", "P", "s", "#", "D", "R", "U", "L", "0 0 0\n", "Title\n", "99999999999999999999", "{", "{path}",
        ";", "，", "\r\r\n", ".0", "e+00", "-1", "[", "]", "}", "\"", "'", "=",
    ];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let from = rng.random_range(0..=bytes.len());
        let to = bytes.len().min(from + [0, 0, 1, 1, 2, 30].choose(rng).unwrap());
        match rng.random_range(0..8) {
            0 => drop(bytes.splice(from..to, [])),
            1 => drop(bytes.splice(from..to, [rng.random()])),
            2 => drop(bytes.splice(to..to, bytes[from..to].to_vec())),
            _ => drop(bytes.splice(from..to, PIECES.choose(rng).unwrap().bytes())),
        }
    }
    bytes
}

fn small_cases(rng: &mut Rng) -> Vec<Case> {
    let mut case = |_| {
        let (rows, cols) = (*[1, 2, 3, 9].choose(rng).unwrap(), *[2, 3, 4, 33, 70].choose(rng).unwrap());
        Case { limit: rng.random_range(0..99), ..random_case(rng, rows, cols) }
    };
    (0..2).map(&mut case).collect()
}
