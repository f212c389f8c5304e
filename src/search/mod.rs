//! Answers to queries. `plain` and `rules` define them, `fast` gets them sooner where it can, and `choice`
//! picks one.

pub mod choice;
pub mod fast;
#[clippy::msrv = "1.41"]
pub mod plain;
pub mod regions;
#[clippy::msrv = "1.41"]
pub mod rules;
pub mod solver;
pub mod table;
