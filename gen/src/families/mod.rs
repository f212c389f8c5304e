//! The shapes of map, one to a file.

mod backtracker;
mod bands;
mod braid;
mod caves;
mod comb;
mod diagonal;
mod divide;
mod family;
mod halls;
mod htree;
mod kruskal;
mod lattice;
mod noise;
mod open;
mod pillars;
mod rooms;
mod sealed;
mod serpent;
mod snake;
mod spiral;
mod zigzag;

pub use family::Family;
pub use htree::HTREE;
pub use noise::NOISE;
pub use open::OPEN;
pub use sealed::{SEALED, SEALED_ROOM};
pub use snake::{SNAKE, SNAKE_TO_ROOM};

/// What `mixed` chooses from. Any change to this list would change the bytes of every seed.
pub const MIXED: [Family; 10] = [
    OPEN,
    NOISE,
    caves::CAVES,
    rooms::ROOMS,
    backtracker::BACKTRACKER,
    kruskal::KRUSKAL,
    SNAKE,
    spiral::SPIRAL,
    HTREE,
    SEALED,
];

/// Those that must be asked for by name. A new family goes here.
pub const UNMIXED: [Family; 8] = [
    divide::DIVIDE,
    pillars::PILLARS,
    braid::BRAID,
    halls::HALLS,
    serpent::SERPENT,
    diagonal::DIAGONAL,
    zigzag::ZIGZAG,
    comb::COMB,
];

pub fn all() -> impl Iterator<Item = Family> {
    MIXED.into_iter().chain(UNMIXED)
}
