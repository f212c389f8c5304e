//! What a rule or a promise adds to a sketch, one to a file.

mod costs;
mod finish;
pub mod fire;
pub mod lifts;
mod promises;
mod routes;
pub mod seal;

pub use finish::Finish;
