//! The layers of a map. A flat map has one.

use super::overlay::Map;
use crate::Rng;
use rand::RngExt;
use rescue::Cell;

/// With more layers than this, their maps repeat.
const MOST_MAPS: usize = 31;

pub struct Layers {
    maps: Vec<Map>,
    /// Whether every other layer is solid, but for one hole.
    has_slabs: bool,
    pub ends: [Cell; 2],
}

impl Layers {
    /// One map on every other layer. The holes alternate between its goal and its start, so a
    /// route has to cross each floor.
    pub fn of_floors(layers: usize, map: Map) -> Layers {
        let ends = [map.ends[0], Cell { layer: layers - 1, ..exit(&map, layers - 1) }];
        Layers { maps: vec![map], has_slabs: true, ends }
    }

    /// A fresh map on each layer. Ends that are to be `far_apart` lie on the outer two.
    pub fn of_maps(
        rng: &mut Rng,
        layers: usize,
        far_apart: bool,
        mut draw: impl FnMut(&mut Rng) -> Map,
    ) -> Layers {
        let maps: Vec<Map> = (0..layers.min(MOST_MAPS)).map(|_| draw(rng)).collect();
        let homes = match layers {
            1 => [0, 0],
            _ if far_apart => [0, layers - 1],
            _ => [(); 2].map(|()| rng.random_range(0..layers)),
        };
        let ends = [0, 1].map(|end| Cell { layer: homes[end], ..maps[homes[end] % MOST_MAPS].ends[end] });
        Layers { maps, has_slabs: false, ends }
    }

    /// The cells of one row from `first` on.
    pub fn fill(&self, first: Cell, open: &mut [bool]) {
        let map = &self.maps[if self.has_slabs { 0 } else { first.layer % MOST_MAPS }];
        if self.has_slabs && first.layer % 2 == 1 {
            let hole = exit(map, first.layer);
            open.iter_mut()
                .zip(first.col..)
                .for_each(|(open, col)| *open = Cell::new(first.row, col) == hole);
        } else {
            map.fill(Cell { layer: 0, ..first }, open);
        }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        let mut open = [false];
        self.fill(cell, &mut open);
        open[0]
    }
}

/// Where a route leaves the floor that `layer` is, or lies under.
fn exit(map: &Map, layer: usize) -> Cell {
    map.ends[1 - layer / 2 % 2]
}
