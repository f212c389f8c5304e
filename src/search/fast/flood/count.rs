//! Counts cells by flooding them: all that the starts reach, or each region in turn.

use crate::cpu::Cpu;
use crate::map::cell::Moves;
use crate::map::query::Query;
use crate::search::fast::flood::fill::Flood;
use crate::search::fast::rules::{for_each_start, with_moves};
use crate::search::fast::tile::Patch;
use crate::search::regions::Regions;

#[derive(Default)]
pub struct Counter {
    flood: Flood,
}

impl Counter {
    /// The cells that the starts reach, whatever the limit.
    pub fn reached(&mut self, cpu: Cpu, query: &Query) -> usize {
        self.begin(query);
        for_each_start(query, |patch| self.flood.pour(patch));
        with_moves!(query.rules().moves(), |moves| dispatch!(cpu, |_simd| self.drain(query, moves)))
    }

    /// Adds the size of each region to `regions`.
    pub fn regions(&mut self, cpu: Cpu, query: &Query, regions: &mut Regions) {
        self.begin(query);
        with_moves!(query.rules().moves(), |moves| dispatch!(cpu, |_simd| {
            for (tile, &open) in query.grid().open().iter().enumerate() {
                loop {
                    let unseen = open & !self.flood.seen.closed()[tile];
                    if unseen == 0 {
                        break;
                    }
                    self.flood.pour(Patch { tile, cells: 1 << unseen.trailing_zeros() });
                    regions.add(self.drain(query, moves));
                }
            }
        }))
    }

    fn begin(&mut self, query: &Query) {
        self.flood.begin(query.grid().tiling(), 0);
        self.flood.seen.count_all();
    }

    #[inline(always)]
    fn drain(&mut self, query: &Query, moves: Moves) -> usize {
        let (grid, mut cells) = (query.grid(), 0);
        self.flood.run(
            grid.tiling(),
            grid.open(),
            moves,
            usize::MAX,
            #[inline(always)]
            |patch| cells += patch.cells.count_ones() as usize,
        );
        cells
    }
}
