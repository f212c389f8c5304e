//! The rules once more, as simply as they can be put, and from text to text. Nothing here uses the
//! library.
#![allow(dead_code, reason = "each test program uses its own part")]

pub mod dijkstra;
pub mod flags;
pub mod judge;
pub mod map;
pub mod problem;
pub mod random;
pub mod step;
