//! Bit-parallel engines. Each takes the queries that it suits, and tests compare all of them with `plain`.
//!
//! | Engine | Algorithm | Takes |
//! |---|---|---|
//! | `board` | BFS on a bitboard | the plain problem on a small map, through `small`; lifts, in `two_floors` |
//! | `windows` | bidirectional BFS, eight levels at a time | wide frontiers, through `large` |
//! | `tiles` | Hadlock's search, or a sparse BFS | open ground and corridors, through `large` |
//! | `flood` | flood fill by tiles | questions that need no distance |
//! | `wave` | BFS by tiles, a level at a time | the other rules |
//!
//! `thresholds` holds the numbers that choose between them. `board` and `windows` import only `simd`, and keep
//! to Rust 1.75 in every edition, since `rescue bundle --fast` is made of them.

#[clippy::msrv = "1.75"]
pub mod board;
pub mod flood;
pub mod large;
mod prefetch;
mod queue;
mod rules;
mod seen;
pub mod small;
pub mod thresholds;
mod tile;
pub mod tiles;
pub mod two_floors;
pub mod wave;
#[clippy::msrv = "1.75"]
pub mod windows;
