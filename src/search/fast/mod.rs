//! Word-parallel engines. Each takes the queries that it suits, and tests hold all of them to `plain`.
//!
//! | Engine | Takes | Idea |
//! |---|---|---|
//! | `board` | the plain problem up to 63x63 | the whole map in vector registers |
//! | `tiles` | the plain problem at any size | Dijkstra's search, a tile of 8x8 at a time |
//! | `flood` | questions that need no distance | fill tiles in any order |
//! | `wave` | the other rules | one level at a time over a list of tiles |
//!
//! A query of the plain problem needs only these, which keep to Rust 1.75 in every edition for the sake
//! of `rescue bundle --fast`:
//!
//! ```text
//! distance   board::distance::find(cpu, &query)
//!                .unwrap_or_else(|_| tiles.distance(&query))           tiles::search::Tiles::new(cpu, Habit::Adaptive)
//! verdict    board::distance::find(cpu, &query).map(|steps| steps.is_some())
//!                .or_else(|_| connection.is_reachable(&query))         flood::connection::Connection::new(cpu)
//!                .unwrap_or_else(|_| tiles.distance(&query).is_some())
//! route      boards.find(cpu, &query, order, &mut moves)               board::route::Routes::default()
//!                .unwrap_or_else(|_| tiles::route::find(&mut tiles, &query, order, &mut moves))
//! ```

#[clippy::msrv = "1.75"]
pub mod board;
#[clippy::msrv = "1.75"]
pub mod decline;
#[clippy::msrv = "1.75"]
pub mod flood;
#[clippy::msrv = "1.75"]
mod queue;
mod rules;
#[clippy::msrv = "1.75"]
mod seen;
#[clippy::msrv = "1.75"]
mod tile;
#[clippy::msrv = "1.75"]
pub mod tiles;
pub mod wave;
