//! Drives a search by detours, and calls in the other tile engines as the map shows the need.
//!
//! | What the search sees | What it does |
//! |---|---|
//! | more detours than the fence leaves room for | starts again with a wider fence |
//! | much work on roomy ground | floods once, in case there is no route at all |
//! | much work in passages one cell wide | fills dead ends |
//! | many rounds of only a few tiles | grows one end alone, and runs along corridors |
//!
//! Each remedy costs about as much as the work that came before it, so a wrong guess is cheap.

use super::super::grid::Move;
use super::super::simd::Simd;
use super::corridor::Runners;
use super::detour::Front;
use super::flood::Flood;
use super::planes::Planes;
use super::prune::{self, Pass};
use super::walk::Trail;
use super::Wanted;

pub fn knob(name: &str, default: usize) -> usize { std::env::var(name).map_or(default, |v| v.parse().unwrap()) }
pub static K: std::sync::LazyLock<[usize; 8]> = std::sync::LazyLock::new(|| [knob("THIN", 12), knob("FIRST", 8), knob("MIN", 256), knob("PASSES", 2), knob("LAUNCH", 32), knob("ROOMY", 0), knob("MARGIN", 2), knob("MORE", 1)]);

/// Remedies to apply from the first round on, whatever the map shows.
#[derive(Clone, Copy, Default)]
pub struct Forced {
    pub flood: bool,
    pub corridors: bool,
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
    Review,
}

impl TileSearch {
    /// The fewest detours between the ends in `planes`, if at most `most`. For a verdict, any number
    /// that suffices. For a route, end 0 must be the goal.
    #[inline(always)]
    pub fn detours<S: Simd>(&mut self, simd: S, most: usize, wanted: Wanted, forced: Forced) -> Option<usize> {
        let [first, second] = self.planes.cells;
        let tiles = self.planes.tiling.last;
        self.labelled = matches!(wanted, Wanted::Route(_));
        let is_forced = forced.flood || forced.corridors;
        // A route that leaves the ends' rectangle by more than `margin` has more detours than that.
        let mut margin = if forced.corridors { usize::MAX } else { (first.manhattan(second) / K[6] + 16).min(most) };
        let mut effort = if is_forced { 0 } else { tiles / K[1] + K[2] };
        let (mut flooded, mut filled) = (false, false);
        loop {
            let fenced = self.planes.fence(margin);
            let bound = if fenced { margin.min(most) } else { most };
            let mut met = self.begin();
            while !met {
                let (stop, rounds, visits) = self.rounds(bound, effort);
                match stop {
                    Stop::Met => met = true,
                    Stop::Exhausted | Stop::TooManyDetours if bound == most => return None,
                    Stop::Exhausted => { margin = usize::MAX; break }
                    Stop::TooManyDetours => { margin = margin.saturating_mul(4).min(most); break }
                    Stop::Review => {
                        let thin = forced.corridors || (visits < rounds * K[0] && rounds > 16);
                        let narrow = !forced.flood && (thin || self.is_narrow());
                        if !flooded && !narrow && !self.running {
                            flooded = true;
                            let end = usize::from(!self.both_ends || self.smaller_end() == 1);
                            let covered = self.flood.connect(&mut self.planes, end)?;
                            if wanted == Wanted::Verdict && covered <= first.manhattan(second) + 2 * most {
                                return Some(most);
                            }
                            self.planes.fence(margin);
                        } else if !self.running && (narrow || K[5] > 0) {
                            for _ in 0..if filled { K[7] } else { K[3] } {
                                prune::run(simd, &mut self.planes, Pass::FillDeadEnds);
                            }
                            filled = true;
                            if thin && !fenced {
                                self.planes.forget(1);
                                prune::run(simd, &mut self.planes, Pass::MarkCorridors);
                                (self.both_ends, self.running) = (false, true);
                            }
                        }
                        effort = (effort * 2).max(1);
                    }
                }
            }
            if met {
                return Some(self.detours_so_far());
            }
            self.planes.forget(0);
            self.planes.forget(1);
        }
    }

    /// Runs round 0, and tells whether that joined the ends.
    #[inline(always)]
    fn begin(&mut self) -> bool {
        (self.both_ends, self.running) = (!self.labelled, false);
        self.runners.clear();
        if self.labelled {
            let Planes { tiling, labels, .. } = &mut self.planes;
            labels.iter_mut().for_each(|plane| tiling.clear(plane));
        }
        self.fronts[1].round = 0;
        for end in 0..=usize::from(self.both_ends) {
            self.fronts[end].begin(&mut self.planes, end);
            if self.complete_round(end) {
                return true;
            }
        }
        false
    }

    /// Runs rounds until there is a result or they have visited `effort` tiles, and counts both.
    #[inline(always)]
    fn rounds(&mut self, bound: usize, effort: usize) -> (Stop, usize, usize) {
        let (mut rounds, mut visits) = (0, 0);
        let stop = loop {
            if visits >= effort {
                break Stop::Review;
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
            if front.queue.length == 0 {
                break Stop::Exhausted;
            } else if self.detours_so_far() > bound {
                break Stop::TooManyDetours;
            } else if self.complete_round(end) {
                break Stop::Met;
            }
            (rounds, visits) = (rounds + 1, visits + self.fronts[end].queue.length);
        };
        (stop, rounds, visits)
    }

    /// Tells whether the round joined the ends.
    #[inline(always)]
    fn complete_round(&mut self, end: usize) -> bool {
        let met = self.fronts[end].take_free_moves(&mut self.planes, self.both_ends);
        if self.labelled {
            self.fronts[end].label(&mut self.planes);
        }
        let (tile, bit) = self.planes.ends[1 - end];
        met || self.planes.unseen[end][tile] & bit == 0
    }

    #[inline(always)]
    fn smaller_end(&self) -> usize {
        usize::from(self.both_ends & (self.fronts[1].queue.length < self.fronts[0].queue.length))
    }

    #[inline(always)]
    fn detours_so_far(&self) -> usize {
        self.fronts[0].round + if self.both_ends { self.fronts[1].round } else { 0 }
    }

    /// Whether few of the tiles at the front hold an open square of four cells.
    fn is_narrow(&self) -> bool {
        let sample = self.fronts[0].queue.as_slice().iter().take(256);
        let roomy = sample.clone().filter(|&&tile| {
            let open = self.planes.unseen[0][tile as usize] | self.planes.unseen[1][tile as usize];
            let pairs = open & super::tile::within(open, Move::Down);
            pairs & super::tile::within(pairs, Move::Right) != 0
        });
        roomy.count() * 2 < sample.len()
    }

    /// What a search for a route has left to walk along.
    pub fn trail(&self) -> Trail<'_> {
        let (planes, front) = (&self.planes, &self.fronts[0]);
        let (free, parity) = (front.free_moves(), front.round % 2);
        Trail { tiling: planes.tiling, labels: &planes.labels, free, start: planes.ends[1], parity }
    }
}
