//! One step of a whole frontier.
//!
//! Each patch of the frontier offers its neighbours to their tiles. What a tile is offered from all sides
//! gathers in one word, so the next frontier has one patch a tile however it was reached.

use crate::cpu::Cpu;
use crate::map::cell::Moves;
use crate::map::query::Query;
use crate::map::tiling::Tiling;
use crate::search::fast::queue::{List, lengthen};
use crate::search::fast::rules::with_moves;
use crate::search::fast::tile::{Patch, landing, spill};

/// The most tiles that one patch can reach, its own included.
const REACH: usize = 11;
/// The patches for which room is made at once.
const BATCH: usize = 256;

/// A frontier, and the cells that it may still enter.
#[derive(Default)]
pub struct Wave {
    pub frontier: List<Patch>,
    pub unseen: Vec<u64>,
}

impl Wave {
    /// Has no frontier yet, and may enter `cells`.
    pub fn begin(&mut self, cells: &[u64]) {
        self.frontier.clear();
        self.unseen.clear();
        self.unseen.extend_from_slice(cells);
    }

    /// Adds those of `patch` that are unseen to the frontier.
    #[inline(always)]
    pub fn enter(&mut self, patch: Patch) {
        let cells = patch.cells & self.unseen[patch.tile];
        self.unseen[patch.tile] ^= cells;
        self.frontier.end(1).push_if(cells != 0, Patch { cells, ..patch });
    }

    /// Whether the frontier holds a cell of `plane`.
    #[inline(always)]
    pub fn touches(&self, plane: &[u64]) -> bool {
        self.frontier.as_slice().iter().fold(0, |all, patch| all | patch.cells & plane[patch.tile]) != 0
    }
}

/// Steps frontiers by the moves of one query.
#[derive(Default)]
pub struct Stepper {
    cpu: Cpu,
    tiling: Tiling,
    moves: Moves,
    /// All zeros between steps.
    pending: Vec<u64>,
    queue: List<u32>,
}

impl Stepper {
    pub fn begin(&mut self, cpu: Cpu, query: &Query) {
        (self.cpu, self.tiling, self.moves) = (cpu, query.grid().tiling(), query.rules().moves());
        if query.rules().has_lifts() {
            // Taken as one tall layer, the map has no moves between its layers.
            self.tiling.layer = self.tiling.last;
        }
        lengthen(&mut self.pending, self.tiling.last + 1);
    }

    /// Replaces `frontier` with its neighbours among `unseen`, and takes those out of `unseen`.
    #[inline(never)]
    pub fn step(&mut self, frontier: &mut List<Patch>, unseen: &mut [u64]) {
        with_moves!(self.moves, |moves| dispatch!(self.cpu, |_simd| {
            self.offer_neighbours(frontier.as_slice(), unseen, moves);
            self.gather(
                frontier,
                #[inline(always)]
                |patch| unseen[patch.tile] ^= patch.cells,
            );
        }))
    }

    /// Replaces `frontier` with `patches`, joined where they share a tile.
    #[inline(always)]
    pub fn merge(&mut self, patches: &[Patch], frontier: &mut List<Patch>) {
        let mut queue = self.queue.end(patches.len());
        patches.iter().for_each(|patch| queue.offer(&mut self.pending, patch.tile, patch.cells));
        drop(queue);
        self.gather(frontier, |_| {});
    }

    #[inline(always)]
    fn offer_neighbours(&mut self, frontier: &[Patch], unseen: &[u64], moves: Moves) {
        let tiling = self.tiling;
        let (unseen, pending) = (&unseen[..=tiling.last], &mut self.pending[..=tiling.last]);
        for patches in frontier.chunks(BATCH) {
            let mut queue = self.queue.end(REACH * patches.len());
            for &Patch { tile, cells } in patches {
                queue.offer(pending, tile, landing(cells, moves, 0, 0) & unseen[tile]);
                spill(
                    tiling,
                    tile,
                    cells,
                    moves,
                    #[inline(always)]
                    |next, cells| queue.offer(pending, next, cells & unseen[next]),
                );
            }
        }
    }

    /// Replaces `frontier` with what has been offered, and calls `visit` with each patch.
    #[inline(always)]
    fn gather(&mut self, frontier: &mut List<Patch>, mut visit: impl FnMut(Patch)) {
        frontier.clear();
        let mut end = frontier.end(self.queue.len());
        for tile in self.queue.as_slice().iter().map(|&tile| tile as usize) {
            let patch = Patch { tile, cells: std::mem::take(&mut self.pending[tile]) };
            visit(patch);
            end.push_if(true, patch);
        }
        self.queue.clear();
    }
}

/// Where a search must get to, and how soon.
pub struct LevelSearch<'a> {
    pub query: &'a Query<'a>,
    /// The plane of the open goals.
    pub goals: &'a [u64],
    pub stepper: &'a mut Stepper,
}

impl LevelSearch<'_> {
    /// The steps after which the frontier of `wave` first holds a goal. `advance` takes it one step on.
    #[inline(always)]
    pub fn run(
        &mut self,
        wave: &mut Wave,
        mut advance: impl FnMut(&mut Stepper, &mut Wave),
    ) -> Option<usize> {
        for steps in 0..=self.query.limit() {
            if wave.touches(self.goals) {
                return Some(steps as usize);
            } else if wave.frontier.is_empty() {
                break;
            }
            advance(self.stepper, wave);
        }
        None
    }
}
