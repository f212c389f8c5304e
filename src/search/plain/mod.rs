//! The definition of every answer: breadth-first search over a flat map, in safe and simple Rust.
//!
//! `bfs` solves the plain problem, and each further rule or answer adds one small file.
//! `rescue bundle` hands these files to judges as they stand, so they keep to Rust 1.41 in
//! every edition and reach each other through `super`. `adapter` and `drawing` are the library's way in,
//! and stay behind: a submission's `main` does their work for its one problem.

pub mod adapter;
mod drawing;

#[clippy::msrv = "1.41"]
mod bfs;
#[clippy::msrv = "1.41"]
mod border;
#[clippy::msrv = "1.41"]
mod breaks;
#[clippy::msrv = "1.41"]
mod costs;
#[clippy::msrv = "1.41"]
mod fill;
#[clippy::msrv = "1.41"]
mod fire;
#[clippy::msrv = "1.41"]
mod front;
#[clippy::msrv = "1.41"]
mod lifts;
#[clippy::msrv = "1.41"]
mod nearest;
#[clippy::msrv = "1.41"]
mod regions;
#[clippy::msrv = "1.41"]
mod route;
#[clippy::msrv = "1.41"]
mod spread;
