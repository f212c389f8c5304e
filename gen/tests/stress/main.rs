//! `stress` against programs that are right, wrong and unruly.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod findings;
mod hints;
mod hunt;
mod largest;
mod reference;
mod sources;
mod surroundings;
mod topics;
mod verdicts;
