//! A generated map. It can be written row by row, so the whole map need not be in memory.
//!
//! A family gets a `Plan`, draws a `Terrain`, and lays it down at some `Orientation` as a `Map`.
//! `Layers` stacks those.

mod layers;
mod orientation;
mod overlay;
mod plan;
mod terrain;

pub use layers::Layers;
pub use orientation::{Orientation, opposite_corners};
pub use overlay::Map;
pub use plan::Plan;
pub use terrain::Terrain;
