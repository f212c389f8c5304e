//! The shapes of map, one to a file.

mod backtracker;
mod caves;
mod family;
mod htree;
mod kruskal;
mod lattice;
mod noise;
mod open;
mod rooms;
mod sealed;
mod snake;
mod spiral;

pub use family::Family;
pub use htree::HTREE;
pub use open::OPEN;
pub use sealed::{SEALED, SEALED_ROOM};
pub use snake::SNAKE_TO_ROOM;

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
