//! Answers to queries. `plain` and `rules` define them, `fast` gets them sooner where it can, and `choice`
//! picks one.

pub mod choice;
pub mod fast;
pub mod plain;
pub mod regions;
pub mod rules;
pub mod solver;
pub mod table;
