//! Questions that need no distance. Without one, cells may be reached in any order, so a visit fills all
//! that it can of a tile.

pub mod connection;
pub mod count;
mod fill;
