//! The plain problem by tiles of 8x8, for the maps on which `windows` would waste work.
//!
//! A frontier grows from an end by one of two strategies, and can switch between them without losing work:
//!
//! | Strategy | Suits | One visit to a tile takes |
//! |---|---|---|
//! | `hadlock` | open ground, and passages that keep their heading | all that two free moves reach |
//! | `sparse_bfs` | passages with many turns | one step, at about the cost of a cell in a plain search |
//! `search` runs the two frontiers. `switch` decides when to change strategy, and `lookahead` finds a better
//! heading. `corridor` skips along a straight passage. `probe` looks for a direct route first, and `prune`
//! fills dead ends. `route` and `retrace` read the route from the finished search.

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
