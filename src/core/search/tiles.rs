//! Chooses among the engines for large maps, by what the map shows as the search goes.
//!
//! | What it sees | What it does |
//! |---|---|
//! | a large, roomy map | floods it first, in case there is no route at all |
//! | nothing yet | runs rounds of detours, inside a fence around the ends |
//! | more detours than the fence leaves room for | starts again with a wider fence |
//! | many rounds of few tiles, in passages one cell wide | fills dead ends, and searches breadth first |
//!
//! Fences widen fourfold and reviews come after doubling amounts of work, so starting again costs at
//! most a constant factor.

use super::super::grid::Move;

use super::super::simd::Cpu;
use super::super::simd::portable::Portable;
use super::Wanted;
use super::bfs::Wave;
use super::detour::Front;
use super::flood::Flood;
use super::meet::breadth_first;
use super::planes::Planes;
use super::prune::fill_dead_ends;
use super::tile::within;

/// When each engine is called in. Tests change it to force one.
#[derive(Clone, Copy)]
pub struct Policy {
    /// Whether to use the small boards and the probe.
    pub shortcuts: bool,
    /// The fewest tiles of a map that is flooded first.
    pub flood_from: usize,
    /// The visits before the first review, beyond a share that grows with the map. `None` goes
    /// straight to the breadth-first search.
    pub patience: Option<usize>,
    /// Whether to fill dead ends and skip straight corridors in that search.
    pub maze_aids: bool,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { shortcuts: true, flood_from: 1 << 14, patience: Some(8), maze_aids: true }
    }
}

#[derive(Default)]
pub struct TileSearch {
    pub planes: Planes,
    pub waves: [Wave; 2],
    fronts: [Front; 2],
    flood: Flood,
}

/// Why the rounds stopped.
enum Stop {
    Met(usize),
    Exhausted,
    TooManyDetours,
    InMaze,
}

impl TileSearch {
    /// The distance between the ends in `planes`, if at most `limit`; for a verdict, any number that
    /// suffices. For a route, end 0 goes all the way and leaves labels for the free moves returned.
    pub fn search(
        &mut self,
        cpu: Cpu,
        mut policy: Policy,
        limit: usize,
        wanted: Wanted,
    ) -> Option<(usize, [Move; 2])> {
        let direct = self.planes.cells[0].manhattan(self.planes.cells[1]);
        let (most, labelled) = ((limit - direct) / 2, matches!(wanted, Wanted::Route(_)));
        let plain = [Move::Down, Move::Right];
        if self.planes.tiling.last >= policy.flood_from && !is_narrow(self.planes.sample()) {
            self.planes.fence(most);
            let enough = self.flood.connect(&mut self.planes, &mut self.fronts[0].queue)?;
            if wanted == Wanted::Verdict && enough <= limit {
                return Some((enough, plain));
            }
            self.planes.forget();
        }
        // A route that leaves the ends' rectangle by more than `margin` has more detours than that.
        let mut margin = (direct / 3 + 16).min(most);
        while let Some(patience) = policy.patience {
            let bound = if self.planes.fence(margin) { margin } else { most };
            match dispatch!(cpu, |_simd| self.rounds(bound, patience, labelled)) {
                Stop::Met(detours) => return Some((direct + 2 * detours, self.fronts[0].free_moves())),
                Stop::Exhausted | Stop::TooManyDetours if bound == most => return None,
                Stop::TooManyDetours => margin = margin.saturating_mul(4).min(most),
                Stop::Exhausted => margin = most,
                Stop::InMaze => policy.patience = None,
            }
            self.planes.forget();
        }
        if policy.maze_aids {
            fill_dead_ends(cpu, &mut self.planes);
        }
        Some((
            breadth_first(cpu, &mut self.planes, &mut self.waves, limit, labelled, policy.maze_aids)?,
            plain,
        ))
    }

    /// Runs rounds of up to `bound` detours in all, always on the end with the smaller front. For a
    /// route, end 0 then goes on alone through what end 1 has reached.
    #[inline(always)]
    fn rounds(&mut self, bound: usize, patience: usize, labelled: bool) -> Stop {
        let (tiles, planes, fronts) = (self.planes.tiling.last, &mut self.planes, &mut self.fronts);
        let (mut visits, mut review, mut found) = (0, (tiles / 64).saturating_add(patience), None);
        for turn in 0.. {
            // For a route, what end 1 reaches must be searched twice.
            let costs = [fronts[0].queue.length, fronts[1].queue.length << usize::from(labelled)];
            let end = if turn < 2 { turn } else { usize::from(found.is_none() & (costs[1] < costs[0])) };
            let front = &mut fronts[end];
            if turn < 2 {
                front.begin(planes, end);
            }
            let met = front.run_round(planes, labelled) || planes.has_crossed(end);
            visits += front.queue.length;
            if met {
                let detours = *found.get_or_insert(turn.saturating_sub(1));
                if !labelled || planes.has_crossed(0) {
                    return Stop::Met(detours);
                }
                planes.keep_reached();
            } else if found.is_some() {
                continue;
            } else if front.queue.length == 0 {
                return Stop::Exhausted;
            } else if turn > bound {
                break;
            } else if visits >= review {
                // More rounds than tiles in a round: the detours have stopped narrowing the search.
                let open = |&tile: &u32| planes.unseen[0][tile as usize] | planes.unseen[1][tile as usize];
                if turn > visits / turn.max(1) && is_narrow(front.queue.as_slice().iter().take(64).map(open))
                {
                    return Stop::InMaze;
                }
                review = visits * 2;
            }
        }
        Stop::TooManyDetours
    }
}

/// Whether most of these tiles lack an open square of four cells.
fn is_narrow(tiles: impl Iterator<Item = u64>) -> bool {
    let vote = |tile: u64| {
        let pairs = tile & within(tile, Move::Down);
        if pairs & within(pairs, Move::Right) != 0 { -1 } else { i32::from(tile != 0) }
    };
    tiles.map(vote).sum::<i32>() > 0
}
