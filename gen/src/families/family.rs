//! What every shape of map provides.

use crate::Rng;
use crate::map::{Map, Plan};

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub defeats: &'static str,
    /// The ends are never connected, which takes at least three cells.
    pub is_sealed: bool,
    /// Its walls set a long way between hard ends, which further ends or layers must not cut short.
    pub is_maze: bool,
    pub build: fn(&mut Rng, Plan) -> Map,
}
