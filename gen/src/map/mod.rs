//! A generated map, which can be written out without ever being held whole.
//!
//! A family gets a `Plan`, draws a `Terrain`, and lays it down at some `Turn` as a `Map`.
//! A `Stack` makes layers of those.

mod finished;
mod plan;
mod stack;
mod terrain;
mod turn;

pub use finished::Map;
pub use plan::Plan;
pub use stack::Stack;
pub use terrain::Terrain;
pub use turn::{Turn, opposite_corners};
