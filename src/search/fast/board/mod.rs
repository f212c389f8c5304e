//! Small maps, held whole in vector registers. A step of the search is then a few shifts and masks, with
//! no queue at all.

mod bits;
pub mod distance;
pub mod lifts;
pub mod route;
