//! What a rule, a bound or a promise adds to a sketch, one to a file.

mod costs;
pub mod counts;
pub mod ends;
mod finish;
pub mod fire;
pub mod lifts;
mod numbers;
mod promises;
pub mod regions;
mod routes;
pub mod seal;
pub mod symbols;

pub use finish::Finish;
