//! The definition of every answer: breadth-first search over a flat map, in safe and simple Rust.
//!
//! `maze` and `bfs` solve the plain problem, and each further rule or answer adds one small file.
//! `rescue bundle` hands these files to judges as they stand, so they keep to Rust 1.41 in every
//! edition and reach each other through `super`. `adapter` is the library's way in, and stays behind.

pub mod adapter;

#[clippy::msrv = "1.41"]
mod bfs;
#[clippy::msrv = "1.41"]
mod border;
#[clippy::msrv = "1.41"]
mod breaks;
#[clippy::msrv = "1.41"]
mod costs;
#[clippy::msrv = "1.41"]
mod fire;
#[clippy::msrv = "1.41"]
mod layers;
#[clippy::msrv = "1.41"]
mod lifts;
#[clippy::msrv = "1.41"]
mod maze;
#[clippy::msrv = "1.41"]
mod regions;
#[clippy::msrv = "1.41"]
mod route;
#[clippy::msrv = "1.41"]
mod spread;
