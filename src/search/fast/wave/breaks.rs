//! Breaks: a wave for each number of them spent. The walls that one wave steps on join the next one's
//! frontier, and whatever it reaches is closed to the next, which could do no better there.

use crate::map::grid::Grid;
use crate::map::rules::useful_breaks;
use crate::search::fast::queue::List;
use crate::search::fast::rules::for_each_start;
use crate::search::fast::tile::Patch;
use crate::search::fast::wave::level::{LevelSearch, Wave};

#[derive(Default)]
pub struct Breaks {
    /// By the breaks spent.
    waves: Vec<Wave>,
    /// A map of the same size without walls.
    everywhere: Grid,
    broken: List<Patch>,
    broken_before: List<Patch>,
}

impl Breaks {
    pub fn search(&mut self, search: &mut LevelSearch, breaks: usize) -> Option<usize> {
        let (query, grid) = (search.query, search.query.grid());
        let breaks = useful_breaks(breaks, grid.layers(), grid.rows(), grid.cols());
        self.everywhere.open_all(grid.layers(), grid.rows(), grid.cols());
        self.waves.resize_with(self.waves.len().max(breaks + 1), Wave::default);
        for (spent, wave) in self.waves[..=breaks].iter_mut().enumerate() {
            wave.begin(if spent < breaks { self.everywhere.open() } else { grid.open() });
        }
        for_each_start(query, |patch| self.waves[0].enter(patch));
        for steps in 0..=query.limit() {
            // No wave can have spent more breaks than steps.
            let begun = &self.waves[..=breaks.min(steps as usize)];
            if begun.iter().any(|wave| wave.touches(search.goals)) {
                return Some(steps as usize);
            } else if begun.iter().all(|wave| wave.frontier.is_empty()) {
                break;
            }
            self.step(search, breaks.min(steps as usize + 1));
        }
        None
    }

    /// Steps the waves up to the one that has spent `most`.
    fn step(&mut self, search: &mut LevelSearch, most: usize) {
        let open = search.query.grid().open();
        let mut rest = &mut self.waves[..=most];
        self.broken.clear();
        while let Some((wave, later)) = rest.split_first_mut() {
            search.stepper.step(&mut wave.frontier, &mut wave.unseen);
            std::mem::swap(&mut self.broken, &mut self.broken_before);
            self.broken.clear();
            if let Some(next) = later.first_mut() {
                let mut broken = self.broken.end(wave.frontier.len());
                for patch in wave.frontier.as_mut_slice() {
                    next.unseen[patch.tile] &= !patch.cells;
                    let walls = patch.cells & !open[patch.tile];
                    broken.push_if(walls != 0, Patch { cells: walls, ..*patch });
                    patch.cells ^= walls;
                }
            }
            self.broken_before.as_slice().iter().for_each(|&patch| wave.frontier.push(patch));
            rest = later;
        }
    }
}
