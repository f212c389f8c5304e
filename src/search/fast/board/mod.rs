//! Small maps, held whole in vector registers. A step of the search is then a few shifts and masks, with
//! no queue at all.
//!
//! Each `find` is inlined only in a release build. That saves a tenth of a tiny case's time, but compiles
//! every size of board again in each caller.

mod bits;
pub mod distance;
pub mod lifts;
pub mod route;
