//! A generated map, which can be written out without ever being held whole.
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
