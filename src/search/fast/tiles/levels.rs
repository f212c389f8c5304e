//! The cells around one start by distance, in time that depends only on the cells reached: the sparse BFS, a
//! level at a time.

use crate::cpu::Cpu;
use crate::map::cell::Cell;
use crate::map::query::Query;
use crate::search::fast::tile::Patch;
use crate::search::fast::tiles::context::{SearchContext, Stop};
use crate::search::fast::tiles::frontier::{Frontier, Strategy};

#[derive(Default)]
pub struct Levels {
    frontier: Frontier,
}

impl Levels {
    /// Calls `visit` with each cell that four moves reach on a flat map within the limit, and its distance.
    pub fn spread(&mut self, cpu: Cpu, query: &Query, visit: &mut dyn FnMut(Cell, usize)) {
        let (tiling, open) = (query.grid().tiling(), query.grid().open());
        if !query.grid().is_open(query.start()) {
            return;
        }
        self.frontier.begin(tiling, query.start(), Strategy::SparseBfs, false);
        let meetings = &mut Vec::new();
        let mut context = SearchContext {
            tiling,
            open,
            other: &[],
            target: Patch::default(),
            max_priority: query.limit(),
            max_visits: 0,
            meetings,
        };
        while self.frontier.run(cpu, &mut context, usize::from(self.frontier.has_begun)) == Stop::Paused {
            for Patch { tile, cells } in
                (0..self.frontier.width()).map(|index| self.frontier.tip(open, index))
            {
                tiling.cells(tile, cells).for_each(|cell| visit(cell, self.frontier.priority() as usize));
            }
        }
    }
}
