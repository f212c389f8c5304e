//! A contestant's solution with room for one mistake. It counts its work instead of being timed.

use Mistake::*;
use rescue::{Case, Cell, DEFAULT_ORDER, Move};
use std::collections::VecDeque;

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Flawless, StrictLimit, GenerousLimit, UnreachableIsMinusOne, UnreachableIsBig, ManhattanDistance, ExactArrival,
    RowsWrap, DepthFirst, Greedy, MissingMove, EightNeighbours, SidesSwapped, MarkWhenPopped, Backtracking,
    SmallRing, Distance8, Distance16, Recursion, RoutePerNode, RouteBuiltAtFront, QueueLeftOver,
    SeenLeftOver, Stamp8, Stamp16, ClearsEverything, LostCarry, MeetingOffByOne, RouteBackwards, StaleParents,
}

/// These show on the small maps of a suite.
#[rustfmt::skip]
pub const MISTAKES: [Mistake; 23] = [
    StrictLimit, GenerousLimit, UnreachableIsMinusOne, UnreachableIsBig, ManhattanDistance, ExactArrival,
    RowsWrap, DepthFirst, Greedy, MissingMove, EightNeighbours, SidesSwapped, MarkWhenPopped, Backtracking,
    Distance8, QueueLeftOver, SeenLeftOver, Stamp8, ClearsEverything, LostCarry, MeetingOffByOne,
    RouteBackwards, StaleParents,
];

/// These need a large input, so each is tried only on the tests whose names begin like this.
pub const MISTAKES_AT_SCALE: [(Mistake, &str); 6] = [
    (SmallRing, "htree-1000-tip"),
    (Distance16, "snake-1000-just-late"),
    (Recursion, "snake-1000-just-in-time"),
    (RoutePerNode, "snake-384"),
    (RouteBuiltAtFront, "snake-384"),
    (Stamp16, "state-stamp-65535"),
];

const SIDE: usize = 1000;
/// In cells visited, or blocks of 256 bytes moved. A right solution needs about a million.
const WORK_LIMIT: usize = 2_000_000;
const STACK_FRAMES: usize = 100_000;

/// The state that one run of the program keeps from case to case.
pub struct Solution {
    mistake: Mistake,
    stamp: u32,
    stamps: Vec<u32>,
    entered_by: Vec<Option<Move>>,
    queue: VecDeque<(Cell, usize)>,
    work: usize,
}

/// Over the time limit, or crashed.
pub struct Killed;

impl Solution {
    pub fn new(mistake: Mistake) -> Solution {
        let (stamps, entered_by) = (vec![0; SIDE * SIDE], vec![None; SIDE * SIDE]);
        Solution { mistake, stamp: 0, stamps, entered_by, queue: VecDeque::new(), work: 0 }
    }

    pub fn needs_route(&self) -> bool {
        matches!(self.mistake, RouteBuiltAtFront | RouteBackwards | StaleParents)
    }

    fn spend(&mut self, work: usize) -> Result<(), Killed> {
        self.work += work;
        if self.work > WORK_LIMIT { Err(Killed) } else { Ok(()) }
    }

    pub fn verdict(&mut self, case: &Case) -> Result<bool, Killed> {
        let steps = match (self.search(case)?.map(|steps| steps as i64), self.mistake) {
            (None, UnreachableIsMinusOne) => -1,
            (None, UnreachableIsBig) => 0x3f3f_3f3f,
            (None, _) => return Ok(false),
            (Some(_), ManhattanDistance) => case.start.manhattan(case.goal) as i64,
            (Some(steps), Distance8) => steps % 256,
            (Some(steps), Distance16) => steps % 65_536,
            (Some(steps), MeetingOffByOne) => steps + steps % 2,
            (Some(steps), StrictLimit) => steps + 1,
            (Some(steps), GenerousLimit) => steps - 1,
            (Some(steps), _) => steps,
        };
        Ok(steps <= case.limit && (self.mistake != ExactArrival || (case.limit - steps) % 2 == 0))
    }

    /// After a verdict of true.
    pub fn route(&mut self, case: &Case) -> Result<Vec<Move>, Killed> {
        let (mut route, mut at) = (Vec::new(), case.goal);
        while at != case.start {
            self.spend(1 + if self.mistake == RouteBuiltAtFront { route.len() / 256 } else { 0 })?;
            route.push(self.entered_by.get(place(at)).copied().flatten().ok_or(Killed)?);
            at = at.step(route[route.len() - 1].reverse());
        }
        if self.mistake != RouteBackwards {
            route.reverse();
        }
        Ok(route)
    }

    fn neighbours(&self, case: &Case, at: Cell) -> impl Iterator<Item = (Cell, Move)> + use<> {
        let (mistake, last, goal) = (self.mistake, case.grid.cols() - 1, case.goal);
        let straight = DEFAULT_ORDER.map(|towards| match towards {
            Move::Right if mistake == RowsWrap && at.col == last => (Cell::new(at.row + 1, 0), towards),
            _ => (at.step(towards), towards),
        });
        let diagonal =
            (0..4).map(move |side| (straight[side].0.step(DEFAULT_ORDER[(side + 1) % 4]), Move::Down));
        let all = straight.into_iter().chain(diagonal.filter(move |_| mistake == EightNeighbours));
        all.filter(move |&(next, towards)| match mistake {
            MissingMove => towards != Move::Left,
            Greedy => next.manhattan(goal) < at.manhattan(goal),
            SidesSwapped => next.row <= last,
            LostCarry => next.col / 64 == at.col / 64,
            _ => true,
        })
    }

    fn search(&mut self, case: &Case) -> Result<Option<usize>, Killed> {
        let mistake = self.mistake;
        self.spend(if mistake == ClearsEverything { SIDE * SIDE / 256 } else { 1 })?;
        self.stamp = match mistake {
            SeenLeftOver => 1,
            Stamp8 => self.stamp % 255 + 1,
            Stamp16 => self.stamp % 65_535 + 1,
            _ => self.stamp + 1,
        };
        if mistake != QueueLeftOver {
            self.queue.clear();
        }
        self.queue.push_back((case.start, 0));
        self.stamps[place(case.start)] = self.stamp;
        if mistake == Backtracking {
            return self.backtrack(case, &mut vec![case.start]);
        }
        while let Some((at, steps)) =
            if mistake == DepthFirst { self.queue.pop_back() } else { self.queue.pop_front() }
        {
            self.spend(1 + if mistake == RoutePerNode { steps / 256 } else { 0 })?;
            if at == case.goal {
                return if mistake == Recursion && steps > STACK_FRAMES {
                    Err(Killed)
                } else {
                    Ok(Some(steps))
                };
            }
            self.stamps[place(at)] = self.stamp;
            for (next, towards) in self.neighbours(case, at) {
                if !case.grid.is_open(next) || self.stamps[place(next)] == self.stamp {
                    continue;
                } else if mistake != MarkWhenPopped {
                    self.stamps[place(next)] = self.stamp;
                }
                if mistake != StaleParents || self.entered_by[place(next)].is_none() {
                    self.entered_by[place(next)] = Some(towards);
                }
                if mistake == SmallRing && self.queue.len() == 16_384 {
                    self.queue.pop_front();
                }
                self.queue.push_back((next, steps + 1));
            }
        }
        Ok(None)
    }

    fn backtrack(&mut self, case: &Case, route: &mut Vec<Cell>) -> Result<Option<usize>, Killed> {
        self.spend(1 + route.len() / 16)?;
        let at = route[route.len() - 1];
        if at == case.goal {
            return Ok(Some(route.len() - 1));
        } else if route.len() > 1000 {
            return Err(Killed);
        }
        for (next, _) in self.neighbours(case, at) {
            if route.len() as i64 <= case.limit && case.grid.is_open(next) && !route.contains(&next) {
                route.push(next);
                if let Some(steps) = self.backtrack(case, route)? {
                    return Ok(Some(steps));
                }
                route.pop();
            }
        }
        Ok(None)
    }
}

fn place(cell: Cell) -> usize {
    cell.row.wrapping_mul(SIDE).wrapping_add(cell.col)
}
