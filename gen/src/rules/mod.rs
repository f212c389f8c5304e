//! What a rule, a bound or a promise adds to the walls and the ends, one to a file.

mod costs;
pub mod counts;
pub mod ends;
pub mod fire;
pub mod lifts;
mod numbers;
mod pipeline;
mod promises;
pub mod regions;
mod routes;
pub mod seal;
pub mod symbols;

pub use pipeline::{Pipeline, may_fail};
