//! What every shape of map provides.

use crate::Rng;
use crate::map::{Map, Plan};

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub defeats: &'static str,
    /// The ends are never connected, which takes at least three cells.
    pub is_sealed: bool,
    /// Its walls make the route between hard ends long, so extra ends or layers must not add a short cut.
    pub is_maze: bool,
    pub build: fn(&mut Rng, Plan) -> Map,
}
