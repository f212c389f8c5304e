//! The plain problem by tiles of 8x8, for the ground on which `windows` would waste its work.
//!
//! A frontier grows from an end by one of two strategies, and can switch between them without losing work:
//!
//! | Strategy | Suits | One visit to a tile takes |
//! |---|---|---|
//! | `hadlock` | open ground, and passages that keep their heading | all that two free moves reach |
//! | `sparse_bfs` | passages with many turns | one step, at about the cost of a cell in a plain search |
//!
//! `search` drives the frontiers. `switch` tells it when to change strategy, and `lookahead` which heading would
//! do better. `corridor` hurries along a straight passage. `probe` and `prune` spare it ground that cannot
//! matter. `route` and `retrace` read the route off what it leaves.

mod context;
mod corridor;
mod frontier;
mod hadlock;
mod heading;
pub mod levels;
mod lookahead;
pub mod probe;
mod prune;
mod retrace;
pub mod route;
pub mod search;
mod sparse_bfs;
mod switch;
