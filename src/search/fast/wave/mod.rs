//! The other rules: breadth-first search, one level at a time over a list of tiles.
//!
//! `level` takes one step by any kind of move, with or without layers. Each rule is then a few lines on what
//! becomes of the cells that a step has reached.
//!
//! ```text
//! frontier: [tile 7, cells] [tile 8, cells]  ->  shift within each tile and across its edges
//!           [tile 7] [tile 8] [tile 15]      <-  keep the unseen cells, in one entry a tile
//! ```

mod breaks;
mod costs;
mod fire;
mod level;
mod lifts;
pub mod search;
