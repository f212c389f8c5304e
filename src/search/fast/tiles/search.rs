//! Drives the fronts until they meet, and keeps them in a gait that suits the ground.
//!
//! Both ends grow at first, in gaits that mirror each other, and the narrower one goes next. A cell that
//! both have reached then lies on a shortest route, whose length is the sum of their keys. That no longer
//! holds after a change of gait, so one end then goes on alone: the goal if a route is to be read from its
//! labels, and otherwise the start.
//!
//! Only a wider fence starts the search again, and each is twice as wide as the last.

use crate::map::cell::Cell;
use crate::map::query::Query;
use crate::search::fast::queue::{List, lengthen};
use crate::search::fast::seen::Seen;
use crate::search::fast::tile::{Patch, is_narrow};
use crate::search::fast::tiles::fence::Fence;
use crate::search::fast::tiles::field::{Effort, Field, Stop};
use crate::search::fast::tiles::front::{Front, Gait};
use crate::search::fast::tiles::heading::Heading;
use crate::search::fast::tiles::outlook::gets_far;
use crate::search::fast::tiles::probe::Probe;
use crate::search::fast::tiles::prune::fill_dead_ends;
use crate::search::fast::tiles::review::{Reviews, Scene};
use crate::simd::{Cpu, dispatch};
use std::ops::RangeInclusive;

/// Past this many tiles, the planes for a second front and for pruning would take too much memory.
pub const SPARE_PLANES_UP_TO: usize = 1 << 23;
/// A turn of rounds has about this many visits, and one of the trickle this many steps. Each begins by
/// looking at its whole front.
const TURN_VISITS: usize = 128;
const TURN_STEPS: RangeInclusive<usize> = 32..=1024;

/// When gaits change. All but the first are for tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    /// When the ground calls for it.
    Adaptive,
    /// Never: rounds from both ends.
    Rounds,
    /// Never: the trickle from both ends.
    Trickle,
    /// After every turn, and inside the tightest fences.
    Restless,
}

pub struct Tiles {
    pub(super) cpu: Cpu,
    habit: Habit,
    from_start: Front,
    from_goal: Front,
    pending: Vec<u64>,
    /// The tiles in which the fronts overlap. None if one has reached the other's end instead.
    meetings: Vec<u32>,
    pruned: Vec<u64>,
    queue: List<u32>,
    probe: Probe,
    run: Run,
}

pub(super) struct Traces<'a> {
    pub open: &'a [u64],
    pub from_start: &'a Seen,
    pub from_goal: &'a mut Seen,
    pub meetings: &'a mut Vec<u32>,
    /// All zeros.
    pub pending: &'a mut [u64],
    pub queue: &'a mut List<u32>,
}

/// How the current search stands.
#[derive(Clone, Copy, Default)]
struct Run {
    is_alone: bool,
    /// Which end it is that would go on alone.
    does_goal_lead: bool,
    has_tried_pruning: bool,
    is_pruned: bool,
    reviews: Reviews,
}

/// How a search inside one fence ended.
enum Outcome {
    Found(usize),
    TooFar,
    NoRoute,
}

impl Tiles {
    pub fn new(cpu: Cpu, habit: Habit) -> Tiles {
        Tiles {
            cpu,
            habit,
            from_start: Front::default(),
            from_goal: Front::default(),
            pending: Vec::new(),
            meetings: Vec::new(),
            pruned: Vec::new(),
            queue: List::default(),
            probe: Probe::default(),
            run: Run::default(),
        }
    }

    /// The distance of a plain query, if it is within the limit.
    #[inline(never)]
    pub fn distance(&mut self, query: &Query) -> Option<usize> {
        let direct = direct_distance(query)?;
        if self.habit == Habit::Adaptive && dispatch!(self.cpu, |_simd| self.probe.finds_direct_route(query))
        {
            return Some(direct);
        }
        self.search(query, false)
    }

    /// The open cells that the search of `query` goes by.
    fn open<'a>(pruned: &'a [u64], is_pruned: bool, query: &Query<'a>) -> &'a [u64] {
        if is_pruned { pruned } else { query.grid().open() }
    }

    /// The distance without the probe, and with labels for a route if asked.
    pub(super) fn search(&mut self, query: &Query, has_labels: bool) -> Option<usize> {
        let (tiling, direct) = (query.grid().tiling(), direct_distance(query)?);
        let limit = query.limit().min(query.grid().cell_count() as i64) as usize;
        let widest = (limit - direct) / 2;
        let mut margin = if self.habit == Habit::Restless { 1 } else { direct / 3 + 16 };
        (self.run.has_tried_pruning, self.run.is_pruned) = (false, false);
        self.begin(query, has_labels);
        loop {
            let fence = Fence::around(tiling, [query.start(), query.goal()], margin.min(widest));
            let is_last = margin >= widest || !fence.is_on_map();
            let longest = if is_last { limit } else { direct + 2 * margin };
            self.set_fence(&fence, true);
            let outcome = self.explore(query, longest, fence.area());
            self.set_fence(&fence, false);
            let is_touched = |front: &Front| fence.is_touched(front.seen.closed());
            match outcome {
                Outcome::Found(steps) if steps <= longest => return Some(steps),
                _ if is_last => return None,
                Outcome::NoRoute
                    if [&self.from_start, &self.from_goal]
                        .iter()
                        .any(|front| front.is_spent() && !is_touched(front)) =>
                {
                    return None;
                }
                Outcome::TooFar if !is_touched(&self.from_start) && !is_touched(&self.from_goal) => {}
                _ => self.begin(query, has_labels),
            }
            // A fence round much of the map would spare less than starting again could cost.
            margin = margin.saturating_mul(2);
            if Fence::around(tiling, [query.start(), query.goal()], margin).area() > tiling.last / 2 {
                margin = widest;
            }
        }
    }

    /// What the last search of `query` has left, from which a route can be read.
    pub(super) fn traces<'a>(&'a mut self, query: &Query<'a>) -> Traces<'a> {
        lengthen(&mut self.pending, query.grid().tiling().last + 1);
        Traces {
            open: Tiles::open(&self.pruned, self.run.is_pruned, query),
            from_start: &self.from_start.seen,
            from_goal: &mut self.from_goal.seen,
            meetings: &mut self.meetings,
            pending: &mut self.pending,
            queue: &mut self.queue,
        }
    }

    fn set_fence(&mut self, fence: &Fence, is_up: bool) {
        fence.set(self.from_start.seen.planes_mut().0, is_up);
        fence.set(self.from_goal.seen.planes_mut().0, is_up);
    }

    fn begin(&mut self, query: &Query, has_labels: bool) {
        let (tiling, start, goal) = (query.grid().tiling(), query.start(), query.goal());
        let trickles = match self.habit {
            Habit::Adaptive | Habit::Restless => is_in_maze(query),
            habit => habit == Habit::Trickle,
        };
        let gait = |heading| if trickles { Gait::Trickle } else { Gait::Rounds(heading) };
        let heading = Heading::between(start, goal);
        self.from_start.begin(tiling, start, gait(heading), has_labels);
        self.from_goal.begin(tiling, goal, gait(heading.turned(true, true)), has_labels);
        self.meetings.clear();
        self.run.is_alone = tiling.last > SPARE_PLANES_UP_TO;
        self.run.does_goal_lead = has_labels;
        self.run.reviews = Reviews::new();
    }

    /// Gives the fronts turns until no route of at most `longest` steps can be left.
    fn explore(&mut self, query: &Query, longest: usize, area: usize) -> Outcome {
        loop {
            let is_goals_turn = self.is_goals_turn(query);
            let (stop, steps) = self.take_turn(query, is_goals_turn, longest);
            match stop {
                Stop::Met | Stop::Arrived => return Outcome::Found(steps as usize),
                Stop::OutOfReach => return Outcome::TooFar,
                Stop::Exhausted => return Outcome::NoRoute,
                Stop::Paused => self.review(query, is_goals_turn, area),
            }
        }
    }

    fn is_goals_turn(&self, query: &Query) -> bool {
        let (start, goal, tiling) = (&self.from_start, &self.from_goal, query.grid().tiling());
        match start.gait() {
            _ if self.run.is_alone => self.run.does_goal_lead,
            _ if goal.has_begun => start.has_begun && goal.width() < start.width(),
            Gait::Trickle => true,
            // A route is read from the goal's labels, so it is best found from there, if there is a way out.
            Gait::Rounds(heading) if !start.has_begun => {
                let tip = Patch::of(tiling, query.start());
                self.run.does_goal_lead
                    && gets_far(tiling, query.grid().open(), start.seen.closed(), tip, heading)
            }
            // The goal's first round may flood the map, so a start that seems shut in gets to show that.
            Gait::Rounds(_) => start.effort.visits >= TURN_VISITS.min(tiling.last / 64),
        }
    }

    /// Also gives the length of a route that the turn has found.
    #[inline(never)]
    fn take_turn(&mut self, query: &Query, is_goals_turn: bool, longest: usize) -> (Stop, i64) {
        let (tiling, is_alone) = (query.grid().tiling(), self.run.is_alone);
        let (own, other, target) = match is_goals_turn {
            true => (&mut self.from_goal, &self.from_start, query.start()),
            false => (&mut self.from_start, &self.from_goal, query.goal()),
        };
        let rest = if is_alone { own.gait().gain(target) } else { other.key() };
        let mut field = Field {
            tiling,
            open: Tiles::open(&self.pruned, self.run.is_pruned, query),
            other: if is_alone || !other.has_begun { &[] } else { other.seen.closed() },
            target: Patch::of(tiling, target),
            max_key: longest as i64 - rest,
            meetings: &mut self.meetings,
        };
        let keys = match own.gait() {
            _ if !own.has_begun => 0,
            _ if self.habit == Habit::Restless || !(is_alone || other.has_begun) => 1,
            gait if is_alone => self.run.reviews.keys_left(gait, own.effort.plus(other.effort)).max(1),
            Gait::Trickle => {
                (own.effort.keys / 8).clamp(*TURN_STEPS.start(), *TURN_STEPS.end()).max(8 * own.width())
            }
            Gait::Rounds(_) => (TURN_VISITS / (own.width() + 8)).max(1),
        };
        let stop = dispatch!(self.cpu, |_simd| own.run(&mut field, keys));
        (stop, own.key() + if stop == Stop::Arrived { own.gait().gain(target) } else { rest })
    }

    #[inline(always)]
    fn review(&mut self, query: &Query, was_goals_turn: bool, area: usize) {
        let (tiling, effort) = (query.grid().tiling(), self.from_start.effort.plus(self.from_goal.effort));
        let (front, run) = (if was_goals_turn { &self.from_goal } else { &self.from_start }, &mut self.run);
        // A pass over the whole map is made only once it is a small share of the work.
        let is_deep = effort.visits > tiling.last / 4 || self.habit != Habit::Adaptive;
        if front.gait() == Gait::Trickle
            && is_deep
            && !run.has_tried_pruning
            && tiling.last <= SPARE_PLANES_UP_TO
        {
            let ends = [query.start(), query.goal()].map(|end| tiling.locate(end).0);
            run.is_pruned = fill_dead_ends(self.cpu, tiling, query.grid().open(), ends, &mut self.pruned);
            run.has_tried_pruning = true;
        }
        let open = Tiles::open(&self.pruned, run.is_pruned, query);
        let gait = match self.habit {
            Habit::Adaptive if run.reviews.keys_left(front.gait(), effort) == 0 => {
                let (mut ends, shared_area) =
                    ([query.start(), query.goal()], (!run.is_alone).then_some(area));
                ends.rotate_left(usize::from(was_goals_turn));
                run.reviews.review(&Scene { tiling, open, front, effort, shared_area, ends })
            }
            Habit::Restless if effort.keys > 2 => Some(any_gait(effort)),
            _ => None,
        };
        if let Some(gait) = gait {
            let leader = if run.does_goal_lead { &mut self.from_goal } else { &mut self.from_start };
            if was_goals_turn == run.does_goal_lead || gait == Gait::Trickle || leader.gait() == Gait::Trickle
            {
                leader.change_gait(gait, tiling, open);
            }
            run.is_alone = true;
        }
    }
}

/// The Manhattan distance, unless that already rules a route out or an end is closed.
#[inline(always)]
pub fn direct_distance(query: &Query) -> Option<usize> {
    let (grid, direct) = (query.grid(), query.start().manhattan(query.goal()));
    (grid.is_open(query.start()) && grid.is_open(query.goal()) && direct as i64 <= query.limit())
        .then_some(direct)
}

/// Whether both ends stand in narrow passages.
#[inline(always)]
pub fn is_in_maze(query: &Query) -> bool {
    let grid = query.grid();
    // A tile that the map's edge cuts short would look narrow on any ground.
    let inside = |end: Cell| {
        Cell::new(end.row.min(grid.rows().saturating_sub(8)), end.col.min(grid.cols().saturating_sub(8)))
    };
    [query.start(), query.goal()]
        .iter()
        .all(|&end| is_narrow(grid.open()[grid.tiling().locate(inside(end)).0]))
}

/// Each of the five in turn, in no fixed order.
fn any_gait(effort: Effort) -> Gait {
    Heading::ALL.get((effort.keys + effort.visits) % 5).copied().map_or(Gait::Trickle, Gait::Rounds)
}
