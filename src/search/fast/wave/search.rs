//! Sets the waves up for a query, and runs its rule.

use crate::cpu::Cpu;
use crate::map::cell::{Cell, Moves};
use crate::map::query::Query;
use crate::map::rules::{Goals, Rule, Starts, useful_breaks};
use crate::map::square::Mark;
use crate::problem::wording::Question;
use crate::search::fast::queue::List;
use crate::search::fast::rules::for_each_start;
use crate::search::fast::tile::Patch;
use crate::search::fast::tiles::probe::Probe;
use crate::search::fast::tiles::search::direct_distance;
use crate::search::fast::wave::breaks::Breaks;
use crate::search::fast::wave::costs::Costs;
use crate::search::fast::wave::level::{LevelSearch, Stepper, Wave};
use crate::search::fast::wave::{fire, lifts};

/// Each count of breaks has a frontier of its own. With many more of them than a map's shorter side has cells,
/// most are empty.
const BREAKS_PER_SIDE: usize = 8;

/// Whether it takes this question about a query that has a [`Rule`].
pub fn takes(query: &Query, question: Question) -> bool {
    let (rules, grid) = (query.rules(), query.grid());
    let is_suited = |rule: Rule| match rule {
        Rule::Lifts | Rule::Costs | Rule::Fire { .. } => true,
        Rule::Breaks(breaks) => {
            let useful = useful_breaks(breaks, grid.layers(), grid.rows(), grid.cols());
            useful <= BREAKS_PER_SIDE * grid.rows().min(grid.cols())
        }
        _ => false,
    };
    question <= Question::Distance
        && rules.goals() != Goals::All
        && rules.count() == 1
        && rules.list().all(is_suited)
}

#[derive(Default)]
pub struct Waves {
    cpu: Cpu,
    stepper: Stepper,
    walker: Wave,
    from_goal: Wave,
    goals: Vec<u64>,
    /// The fire's frontier, or the cells that are riding a lift.
    second_frontier: List<Patch>,
    costs: Costs,
    breaks: Breaks,
    probe: Probe,
}

impl Waves {
    pub fn new(cpu: Cpu) -> Waves {
        Waves { cpu, ..Waves::default() }
    }

    /// The length of a best route under at most one rule, if it is within the limit.
    pub fn distance(&mut self, query: &Query) -> Option<usize> {
        let (rules, rule) = (query.rules(), query.rules().list().next());
        let has_two_ends = rules.starts() == Starts::One && rules.goals() == Goals::One;
        let is_flat_and_straight = has_two_ends && rules.moves() == Moves::Four && query.grid().layers() == 1;
        match rule {
            _ if rules.goals() == Goals::All => return self.fill(query),
            None if has_two_ends => return self.meet(query),
            // No break can beat a route without detours.
            Some(Rule::Breaks(_)) if is_flat_and_straight => {
                let direct = direct_distance(query)?;
                if self.probe.finds_direct_route(query) {
                    return Some(direct);
                }
            }
            _ => {}
        }
        self.mark_goals(query);
        self.stepper.begin(self.cpu, query);
        self.walker.begin(query.grid().open());
        if !rules.has_fire() {
            for_each_start(query, |patch| self.walker.enter(patch));
        }
        let (search, walker) =
            (&mut LevelSearch { query, goals: &self.goals, stepper: &mut self.stepper }, &mut self.walker);
        match rule {
            None => {
                search.run(walker, |stepper, walker| stepper.step(&mut walker.frontier, &mut walker.unseen))
            }
            Some(Rule::Lifts) => lifts::search(search, walker, &mut self.second_frontier),
            Some(Rule::Fire { .. }) => fire::search(search, walker, &mut self.second_frontier),
            Some(Rule::Costs) => self.costs.search(search, walker),
            Some(Rule::Breaks(breaks)) => self.breaks.search(search, breaks),
            Some(_) => unreachable!("it takes no other rule"),
        }
    }

    /// Calls `visit` with each level within the limit of the starts, and its distance.
    #[inline(always)]
    pub fn spread(&mut self, query: &Query, mut visit: impl FnMut(&[Patch], usize)) {
        self.begin(query);
        let Wave { frontier, unseen } = &mut self.walker;
        for steps in 0..=query.limit() {
            if frontier.is_empty() {
                break;
            }
            visit(frontier.as_slice(), steps as usize);
            self.stepper.step(frontier, unseen);
        }
    }

    fn begin(&mut self, query: &Query) {
        self.stepper.begin(self.cpu, query);
        self.walker.begin(query.grid().open());
        for_each_start(query, |patch| self.walker.enter(patch));
    }

    /// The steps to the last open cell.
    fn fill(&mut self, query: &Query) -> Option<usize> {
        let mut farthest = 0;
        self.spread(query, |_, steps| farthest = steps);
        let is_full = self.walker.frontier.is_empty() && self.walker.unseen.iter().all(|&cells| cells == 0);
        let starts_on_wall = query.rules().starts() == Starts::One && !query.grid().is_open(query.start());
        (is_full && !starts_on_wall && query.limit() >= 0).then_some(farthest)
    }

    /// From both ends, the narrower frontier first. Every move can be undone, so they first share a cell when
    /// their steps add up to the distance.
    fn meet(&mut self, query: &Query) -> Option<usize> {
        let grid = query.grid();
        if !grid.is_open(query.goal()) {
            return None;
        }
        self.begin(query);
        self.from_goal.begin(grid.open());
        self.from_goal.enter(Patch::of(grid.tiling(), query.goal()));
        let (mut own, mut other) = (&mut self.walker, &mut self.from_goal);
        for steps in 0..=query.limit() {
            if own
                .frontier
                .as_slice()
                .iter()
                .fold(0, |all, patch| all | patch.cells & !other.unseen[patch.tile])
                != 0
            {
                return Some(steps as usize);
            } else if own.frontier.is_empty() {
                break;
            } else if other.frontier.len() < own.frontier.len() {
                std::mem::swap(&mut own, &mut other);
            }
            self.stepper.step(&mut own.frontier, &mut own.unseen);
        }
        None
    }

    fn mark_goals(&mut self, query: &Query) {
        let grid = query.grid();
        self.goals.clear();
        self.goals.resize(grid.tiling().last + 1, 0);
        let mut mark = |cell: Cell| {
            if grid.is_open(cell) {
                let Patch { tile, cells } = Patch::of(grid.tiling(), cell);
                self.goals[tile] |= cells;
            }
        };
        match (query.rules().goals(), grid.marked(Mark::Goal)) {
            (Goals::One, _) => mark(query.goal()),
            (Goals::Border, _) => grid.edge().for_each(mark),
            (Goals::Exit, _) => grid.edge().filter(|&cell| !query.is_start(cell)).for_each(mark),
            (_, Some(marked)) => self.goals.copy_from_slice(marked),
            (_, None) => {}
        }
    }
}
