//! Flood fill, for questions that need no distance. Cells may then be reached in any order, so a visit fills
//! all that it can of a tile.
//!
//! ```text
//! > . * *        # # * *      the cells that enter a tile fill their part of it,
//! * . . .   ->   * # # # >    and those at an edge wait in the next
//! ```

pub mod connection;
pub mod count;
mod fill;
