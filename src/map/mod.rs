//! Maps, the moves on them, and what is asked of them. Nothing here knows of files or of searches.

pub mod cell;
pub mod grid;
pub mod legend;
pub mod query;
pub mod route;
pub mod rules;
pub mod square;
pub mod tiling;
