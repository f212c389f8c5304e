//! Drives a search by detours, and calls in the other tile engines as the map shows the need.
//!
//! | What it sees | What it does |
//! |---|---|
//! | a large, roomy map | floods it first, in case there is no route at all |
//! | more detours than the fence leaves room for | starts again with a wider fence |
//! | much work in passages one cell wide | fills dead ends, and starts again |
//! | many rounds of only a few tiles | starts again from one end, running along corridors |
//!
//! Reviews come after doubling amounts of work, so starting again costs at most a constant factor.

use super::super::grid::Move;
use super::super::simd::Cpu;
use super::Wanted;
use super::corridor::Runners;
use super::detour::Front;
use super::flood::Flood;
use super::planes::Planes;
use super::prune::{fill_dead_ends, mark_corridors};
use super::tile::within;
use super::walk::Trail;

pub fn knob(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}
pub static K: std::sync::LazyLock<[usize; 9]> = std::sync::LazyLock::new(|| {
    [
        knob("THIN", 12),
        knob("FIRST", 16),
        knob("MIN", 32),
        knob("WORTH", 8),
        knob("LAUNCH", 32),
        knob("ROOMY", 0),
        knob("MARGIN", 2),
        knob("FLOOD", 16384),
        knob("LOG", 0),
    ]
});

/// When each engine is called in.
#[derive(Clone, Copy)]
pub struct Policy {
    /// Whether to use the small boards and the probe.
    pub shortcuts: bool,
    /// The fewest tiles of a map that is flooded first.
    pub flood_from: usize,
    /// The visits before the first review, beyond a share that grows with the map.
    pub patience: usize,
    /// Rounds of fewer tiles than this call for running along corridors.
    pub thin: usize,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { shortcuts: true, flood_from: K[7], patience: K[2], thin: K[0] }
    }
}

#[derive(Default)]
pub struct TileSearch {
    pub planes: Planes,
    fronts: [Front; 2],
    runners: Runners,
    flood: Flood,
    labelled: bool,
    both_ends: bool,
    running: bool,
}

/// Why the rounds stopped.
enum Stop {
    Met,
    Exhausted,
    TooManyDetours,
    /// With the tiles that an average round visited.
    Review(usize),
}

impl TileSearch {
    /// The fewest detours between the ends in `planes`, if at most `most`. For a verdict, any number
    /// that suffices. For a route, end 0 must be the goal.
    pub fn detours(&mut self, cpu: Cpu, policy: Policy, most: usize, wanted: Wanted) -> Option<usize> {
        let (tiles, direct) = (self.planes.tiling.last, self.planes.cells[0].manhattan(self.planes.cells[1]));
        let mut may_fill = self.is_narrow();
        if tiles >= policy.flood_from && (!may_fill || policy.flood_from == 0) {
            self.planes.fence(most);
            let enough = self.flood.connect(&mut self.planes, &mut self.fronts[0].queue)?;
            if wanted == Wanted::Verdict && enough <= direct + 2 * most {
                return Some(most);
            }
            self.planes.forget();
        }
        may_fill |= K[5] > 0;
        (self.labelled, self.running) = (matches!(wanted, Wanted::Route(_)), false);
        // A route that leaves the ends' rectangle by more than `margin` has more detours than that.
        let mut margin = (direct / K[6] + 16).min(most);
        loop {
            let bound = if self.planes.fence(margin) { margin } else { most };
            let mut effort = (tiles / K[1]).saturating_add(policy.patience);
            if self.begin() {
                return Some(0);
            }
            let stop = loop {
                match self.rounds(bound, effort) {
                    Stop::Review(width) if self.running || (!may_fill && width >= policy.thin) => {
                        effort = effort.saturating_mul(2).max(1)
                    }
                    stop => break stop,
                }
            };
            match stop {
                Stop::Met => return Some(self.detours_so_far()),
                Stop::Exhausted | Stop::TooManyDetours if bound == most => return None,
                Stop::TooManyDetours => margin = margin.saturating_mul(4).min(most),
                Stop::Exhausted | Stop::Review(_) => margin = most,
            }
            self.planes.forget();
            if let Stop::Review(width) = stop {
                if std::mem::take(&mut may_fill) {
                    fill_dead_ends(cpu, &mut self.planes);
                }
                if width < policy.thin {
                    mark_corridors(cpu, &mut self.planes);
                    self.running = true;
                }
            }
        }
    }

    /// Runs round 0, and tells whether that joined the ends.
    fn begin(&mut self) -> bool {
        self.both_ends = !self.labelled && !self.running;
        self.runners.arrivals.clear();
        if self.labelled {
            let Planes { tiling, labels, .. } = &mut self.planes;
            labels.iter_mut().for_each(|plane| tiling.clear(plane));
        }

        for end in 0..=usize::from(self.both_ends) {
            self.fronts[end].begin(&mut self.planes, end);
            if self.complete_round(end) {
                return true;
            }
        }
        false
    }

    /// Runs rounds until there is a result or they have visited `effort` tiles.
    fn rounds(&mut self, bound: usize, effort: usize) -> Stop {
        let (mut rounds, mut visits) = (0, 0);
        let t0 = (K[8] > 0).then(std::time::Instant::now);
        let stop = loop {
            if visits >= effort {
                break Stop::Review(visits / rounds.max(1));
            }
            let end = self.smaller_end();
            let front = &mut self.fronts[end];
            front.take_detour(&mut self.planes);
            if self.running {
                if front.queue.length <= K[4] {
                    self.runners.launch(&mut self.planes, front, self.labelled);
                }
                if front.queue.length == 0 {
                    front.round = self.runners.next_round().unwrap_or(front.round);
                }
                self.runners.arrive(&mut self.planes, front);
            }
            if front.queue.length == 0 && self.runners.arrivals.is_empty() {
                break Stop::Exhausted;
            } else if self.detours_so_far() > bound {
                break Stop::TooManyDetours;
            } else if self.complete_round(end) {
                break Stop::Met;
            }
            (rounds, visits) = (rounds + 1, visits + self.fronts[end].queue.length);
        };
        if let Some(t0) = t0 {
            eprintln!("rounds {} visits {} {:?} run={}", rounds, visits, t0.elapsed(), self.running);
        }
        stop
    }

    /// Tells whether the round joined the ends.
    fn complete_round(&mut self, end: usize) -> bool {
        let met = self.fronts[end].take_free_moves(&mut self.planes, self.both_ends);
        if self.labelled {
            self.fronts[end].label(&mut self.planes);
        }
        let (tile, bit) = self.planes.ends[1 - end];
        met || self.planes.unseen[end][tile] & bit == 0
    }

    fn smaller_end(&self) -> usize {
        usize::from(self.both_ends & (self.fronts[1].queue.length < self.fronts[0].queue.length))
    }

    fn detours_so_far(&self) -> usize {
        self.fronts[0].round + if self.both_ends { self.fronts[1].round } else { 0 }
    }

    /// Whether few tiles hold an open square of four cells.
    fn is_narrow(&self) -> bool {
        let vote = |tile: u64| {
            let pairs = tile & within(tile, Move::Down);
            if pairs & within(pairs, Move::Right) != 0 { -1 } else { i32::from(tile != 0) }
        };
        self.planes.sample().map(vote).sum::<i32>() > 0
    }

    /// What a search for a route has left to walk along.
    pub fn trail(&self) -> Trail<'_> {
        let (planes, front) = (&self.planes, &self.fronts[0]);
        let (free, parity) = (front.free_moves(), front.round % 2);
        Trail { tiling: planes.tiling, labels: &planes.labels, free, start: planes.ends[1], parity }
    }
}
