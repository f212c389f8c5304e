//! The cells around one start by distance, at a cost by the ground covered: the trickle, a step at a time.

use crate::map::cell::Cell;
use crate::map::query::Query;
use crate::search::fast::tile::Patch;
use crate::search::fast::tiles::field::{Field, Stop};
use crate::search::fast::tiles::front::{Front, Gait};

#[derive(Default)]
pub struct Ripples {
    front: Front,
}

impl Ripples {
    /// Shows `visit` each cell that four moves reach on a flat map within the limit, and its distance.
    pub fn spread(&mut self, query: &Query, mut visit: impl FnMut(Cell, usize)) {
        let (tiling, open) = (query.grid().tiling(), query.grid().open());
        if !query.grid().is_open(query.start()) {
            return;
        }
        self.front.begin(tiling, query.start(), Gait::Trickle, false);
        let meetings = &mut Vec::new();
        let mut field =
            Field { tiling, open, other: &[], target: Patch::default(), max_key: query.limit(), meetings };
        while self.front.run(&mut field, usize::from(self.front.has_begun)) == Stop::Paused {
            for Patch { tile, cells } in (0..self.front.width()).map(|index| self.front.tip(open, index)) {
                tiling.cells(tile, cells).for_each(|cell| visit(cell, self.front.key() as usize));
            }
        }
    }
}
