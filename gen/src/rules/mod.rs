//! Each file adds what one rule, bound or promise needs to a map that has its walls and ends.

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
