//! Answers to queries. `plain` defines them, `fast` gets them sooner where it can, and `solver` chooses.

pub mod plain;
pub mod regions;
pub mod solver;
pub mod table;
