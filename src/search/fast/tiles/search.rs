//! Bidirectional search: drives two frontiers until they meet, each by a strategy that suits the ground.
//!
//! Both ends grow at first, by strategies that mirror each other, and the narrower one goes next. A cell that
//! both have reached then lies on a shortest route, whose length is the sum of their priorities. That no longer
//! holds after a switch, so one end then goes on alone: the goal if a route is to be read from its labels, and
//! otherwise the start.

use crate::cpu::Cpu;
use crate::map::cell::Cell;
use crate::map::query::Query;
use crate::search::fast::queue::{List, lengthen};
use crate::search::fast::seen::Seen;
use crate::search::fast::thresholds::{HADLOCK_VISIT, SPARE_PLANES_UP_TO};
use crate::search::fast::tile::{Patch, is_narrow};
use crate::search::fast::tiles::context::{SearchContext, Stop, Work};
use crate::search::fast::tiles::frontier::{Frontier, Strategy};
use crate::search::fast::tiles::heading::Heading;
use crate::search::fast::tiles::prune::fill_dead_ends;
use crate::search::fast::tiles::switch::Switch;
use std::ops::RangeInclusive;
use std::task::Poll;

/// An end's turn has about this many visits by Hadlock's search, or steps by the BFS. Each turn begins by
/// looking at its whole frontier.
const TURN_VISITS: usize = 128;
const TURN_STEPS: RangeInclusive<usize> = 32..=1024;
/// The tiles of a frontier by which its advance is judged.
const SAMPLES: usize = 16;

/// When to switch strategy. All but the first are for tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SwitchPolicy {
    /// When the ground calls for it.
    Adaptive,
    Never,
    AfterEveryTurn,
}

pub struct Tiles {
    pub(super) cpu: Cpu,
    policy: SwitchPolicy,
    from_start: Frontier,
    from_goal: Frontier,
    pending: Vec<u64>,
    /// The tiles in which the frontiers overlap. None if one has reached the other's end instead.
    meetings: Vec<u32>,
    pruned: Vec<u64>,
    queue: List<u32>,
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

/// The state of the current search.
#[derive(Clone, Copy, Default)]
struct Run {
    is_goals_turn: bool,
    is_alone: bool,
    /// Which end it is that would go on alone.
    does_goal_lead: bool,
    has_tried_pruning: bool,
    is_pruned: bool,
    switch: Switch,
}

impl Tiles {
    pub fn new(cpu: Cpu, policy: SwitchPolicy) -> Tiles {
        Tiles {
            cpu,
            policy,
            from_start: Frontier::default(),
            from_goal: Frontier::default(),
            pending: Vec::new(),
            meetings: Vec::new(),
            pruned: Vec::new(),
            queue: List::default(),
            run: Run::default(),
        }
    }

    /// Begins a search between two open cells, by Hadlock's search or else by the sparse BFS.
    pub fn begin(&mut self, query: &Query, by_hadlock: bool, wants_route: bool) {
        let (tiling, start, goal) = (query.grid().tiling(), query.start(), query.goal());
        let strategy = |heading| if by_hadlock { Strategy::Hadlock(heading) } else { Strategy::SparseBfs };
        let heading = Heading::between(start, goal);
        self.from_start.begin(tiling, start, strategy(heading), wants_route);
        self.from_goal.begin(tiling, goal, strategy(heading.turned(true, true)), wants_route);
        self.meetings.clear();
        self.run = Run {
            is_goals_turn: wants_route,
            is_alone: tiling.last > SPARE_PLANES_UP_TO,
            does_goal_lead: wants_route,
            switch: Switch::new(start.manhattan(goal)),
            ..Run::default()
        };
    }

    /// Whether it has filled the dead ends.
    pub fn is_pruned(&self) -> bool {
        self.run.is_pruned
    }

    /// How much nearer to the other end the frontiers have come, together, by the Manhattan distance.
    pub fn advance(&self, query: &Query) -> usize {
        let (grid, direct) = (query.grid(), query.start().manhattan(query.goal()));
        let advance = |frontier: &Frontier, target: Cell| {
            let tips = (0..frontier.width())
                .rev()
                .step_by(frontier.width() / SAMPLES + 1)
                .map(|index| frontier.tip(grid.open(), index).tile);
            direct - tips.map(|tile| grid.tiling().corner(tile).manhattan(target)).fold(direct, usize::min)
        };
        advance(&self.from_start, query.goal()) + advance(&self.from_goal, query.start())
    }

    /// The work of both ends together.
    #[inline(always)]
    pub fn work(&self) -> Work {
        self.from_start.work.plus(self.from_goal.work)
    }

    /// Goes on until it has cost about `budget` in all. Returns the distance, if it is within the limit.
    pub fn run(&mut self, query: &Query, budget: usize) -> Poll<Option<usize>> {
        let limit = query.limit().min(query.grid().cell_count() as i64);
        while self.work().cost < budget {
            match self.take_turn(query, limit, (budget - self.work().cost) / HADLOCK_VISIT + 1) {
                (Stop::Met | Stop::Arrived, steps) => {
                    return Poll::Ready((steps <= limit).then_some(steps as usize));
                }
                (Stop::Exhausted, _) => return Poll::Ready(None),
                (Stop::Interrupted, _) => {}
                (Stop::Paused, _) => {
                    self.adapt(query);
                    self.run.is_goals_turn = self.is_goal_next();
                }
            }
        }
        Poll::Pending
    }

    /// The open cells for the search of `query`: the map's own, or those that are left after filling dead ends.
    fn open<'a>(pruned: &'a [u64], is_pruned: bool, query: &Query<'a>) -> &'a [u64] {
        if is_pruned { pruned } else { query.grid().open() }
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

    fn is_goal_next(&self) -> bool {
        let (start, goal) = (&self.from_start, &self.from_goal);
        match (start.has_begun, goal.has_begun) {
            _ if self.run.is_alone => self.run.does_goal_lead,
            (true, true) => goal.width() < start.width(),
            (has_start_begun, _) => has_start_begun,
        }
    }

    /// Runs one end for a turn. Returns why it stopped, and the length of the route if it found one.
    #[inline(never)]
    fn take_turn(&mut self, query: &Query, limit: i64, max_visits: usize) -> (Stop, i64) {
        let (tiling, is_alone) = (query.grid().tiling(), self.run.is_alone);
        let (own, other, target) = match self.run.is_goals_turn {
            true => (&mut self.from_goal, &self.from_start, query.start()),
            false => (&mut self.from_start, &self.from_goal, query.goal()),
        };
        let rest = if is_alone { own.strategy().potential(target) } else { other.priority() };
        let mut context = SearchContext {
            tiling,
            open: Tiles::open(&self.pruned, self.run.is_pruned, query),
            other: if is_alone || !other.has_begun { &[] } else { other.seen.closed() },
            target: Patch::of(tiling, target),
            max_priority: limit - rest,
            max_visits,
            meetings: &mut self.meetings,
        };
        let levels = match own.strategy() {
            _ if !own.has_begun => 0,
            _ if self.policy == SwitchPolicy::AfterEveryTurn || !(is_alone || other.has_begun) => 1,
            strategy if is_alone => self.run.switch.levels_left(strategy, own.work.plus(other.work)).max(1),
            Strategy::SparseBfs => {
                (own.work.levels / 8).clamp(*TURN_STEPS.start(), *TURN_STEPS.end()).max(8 * own.width())
            }
            Strategy::Hadlock(_) => (TURN_VISITS / (own.width() + 8)).max(1),
        };
        let stop = own.run(self.cpu, &mut context, levels);
        (stop, own.priority() + if stop == Stop::Arrived { own.strategy().potential(target) } else { rest })
    }

    /// Fills dead ends or switches strategy, if the turn just taken shows that this would pay.
    #[inline(always)]
    fn adapt(&mut self, query: &Query) {
        let (tiling, work, run) = (query.grid().tiling(), self.work(), &mut self.run);
        let frontier = if run.is_goals_turn { &self.from_goal } else { &self.from_start };
        // A pass over the whole map is made only once it is a small share of the work.
        let is_deep = work.visits > tiling.last / 4 || self.policy != SwitchPolicy::Adaptive;
        if frontier.strategy() == Strategy::SparseBfs
            && is_deep
            && !run.has_tried_pruning
            && tiling.last <= SPARE_PLANES_UP_TO
        {
            let ends = [query.start(), query.goal()].map(|end| tiling.locate(end).0);
            run.is_pruned = fill_dead_ends(self.cpu, tiling, query.grid().open(), ends, &mut self.pruned);
            run.has_tried_pruning = true;
        }
        let open = Tiles::open(&self.pruned, run.is_pruned, query);
        let better = match self.policy {
            SwitchPolicy::Adaptive if run.switch.levels_left(frontier.strategy(), work) == 0 => {
                run.switch.look(tiling, open, frontier, work)
            }
            SwitchPolicy::AfterEveryTurn if work.levels > 2 => Some(any_strategy(work)),
            _ => None,
        };
        if let Some(strategy) = better {
            let leader = if run.does_goal_lead { &mut self.from_goal } else { &mut self.from_start };
            let suits_leader = run.is_goals_turn == run.does_goal_lead;
            if suits_leader || [strategy, leader.strategy()].contains(&Strategy::SparseBfs) {
                leader.change_strategy(strategy, tiling, open);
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

/// One of the five strategies, in no fixed order. Only tests use this.
fn any_strategy(work: Work) -> Strategy {
    Heading::ALL.get((work.levels + work.visits) % 5).copied().map_or(Strategy::SparseBfs, Strategy::Hadlock)
}
