//! `stress` and `bench` against programs that are right, wrong and unruly.
#![cfg(target_os = "linux")]

mod bench;
#[path = "../common/mod.rs"]
mod common;
mod findings;
mod generator;
mod hints;
mod hunt;
mod largest;
mod reference;
mod sources;
mod surroundings;
mod topics;
mod verdicts;
