//! Breadth-first search over a flat map, in safe and simple Rust. It defines the answers to every problem
//! that has no [`Rule`](crate::Rule).
//!
//! `bfs` solves the plain problem, and each further kind of end or answer adds one small file.
//! `rescue bundle` copies these files into submissions, so they must compile on Rust 1.41 in every edition,
//! and import each other through `super`. Only the library uses `adapter` and `flat_map`. In a submission,
//! `main` does their work.

#[clippy::msrv = "1.89"]
pub mod adapter;
#[clippy::msrv = "1.89"]
pub mod flat_map;

mod bfs;
mod border;
mod fill;
mod frontier;
mod nearest;
mod regions;
mod route;
mod spread;
