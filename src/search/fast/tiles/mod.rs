//! The plain problem on a map of any size: Dijkstra's search, a tile at a time.
//!
//! A front grows from an end in one of two gaits, and can change between them without losing any work:
//!
//! | Gait | Suits | One visit to a tile takes |
//! |---|---|---|
//! | `rounds` | open ground, and passages that keep their heading | all that two free moves reach |
//! | `trickle` | passages that twist | one step, at about the cost of a cell in a plain search |
//!
//! `search` drives the fronts. `review` tells it when to change gait, and `outlook` which heading would do
//! better. `corridor` hurries a round along a straight passage. `probe`, `fence` and `prune` spare it
//! ground that cannot matter. `route` and `retrace` read the route off what it leaves.

mod corridor;
mod fence;
mod field;
mod front;
mod heading;
mod outlook;
pub mod probe;
mod prune;
mod retrace;
mod review;
pub mod ripples;
mod rounds;
pub mod route;
pub mod search;
mod trickle;
