//! The shapes of map, one to a file.

mod backtracker;
mod caves;
mod htree;
mod kruskal;
mod lattice;
mod noise;
mod open;
mod rooms;
mod sealed;
mod snake;
mod spiral;

pub use htree::HTREE;
pub use open::OPEN;
pub use sealed::{SEALED, SEALED_ROOM};
pub use snake::SNAKE_TO_ROOM;

use crate::Rng;
use crate::map::{Map, Plan};

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub defeats: &'static str,
    /// The ends are never connected, which takes at least three cells.
    pub is_sealed: bool,
    pub build: fn(&mut Rng, Plan) -> Map,
}

pub const FAMILIES: [Family; 10] = [
    OPEN,
    noise::NOISE,
    caves::CAVES,
    rooms::ROOMS,
    backtracker::BACKTRACKER,
    kruskal::KRUSKAL,
    snake::SNAKE,
    spiral::SPIRAL,
    HTREE,
    SEALED,
];
