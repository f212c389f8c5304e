//! The main loop of Dijkstra's search in the library. A submission has a simpler and slower form of it in
//! `main`.

use super::chain::Chain;
use super::dijkstra::Dijkstra;
use super::portals::Portals;
use super::{NO_MOVE, Step};
use crate::map::cell::{DEFAULT_ORDER, Order};
use crate::map::query::Query;
use crate::map::rules::{BREAKS, COSTS, FIRE, KEYS, LIFTS, PORTALS, TURNS};
use crate::search::plain::flat_map::{FlatMap, PORTAL};

/// The states whose steps are gathered at a time, and room for all that they can have.
const BATCH: usize = 64;
const ROOM: usize = 16 * BATCH;
const FOUR_MOVES: usize = 4;

// Each shortcut lists the rules that allow it, so a new rule gets none until it is listed.
/// Every step costs 1, so a whole batch goes into one bucket.
const UNIT_COST: u16 = PORTALS | LIFTS | BREAKS | KEYS | FIRE;
/// A cell costs the same from every side. So the first step that is queued for a state is its best, and marks
/// it at once, as in a BFS. Otherwise a state is marked when it is popped.
const FIRST_IS_BEST: u16 = UNIT_COST | COSTS;
/// Turning back never helps, so up can count as down and left as right. That halves the states and gives the
/// same costs, but may give another route.
const NO_TURNING_BACK: u16 = BREAKS | COSTS | TURNS | FIRE;
/// An extra bit beside the kinds of rule, which is set while that shortcut is taken.
const AXES: u16 = 1 << 15;
const TURNS_BY_AXES: u16 = TURNS | AXES;
/// Stands for any mixture of rules and moves, which is then known only at run time.
const MIXTURE: u16 = u16::MAX;

#[derive(Default)]
pub struct Search {
    pub chain: Chain,
    queue: Dijkstra,
    portals: Portals,
    /// The kinds of rule, and perhaps `AXES`.
    kinds: u16,
    frontier: Vec<Step>,
    steps: Vec<Step>,
}

impl Search {
    /// Gets ready for starts, which were reached at the cost `now`. Only a route needs an `order`.
    pub fn prepare(&mut self, query: &Query, order: Option<Order>, now: i64) {
        self.chain.prepare(query, order.unwrap_or(DEFAULT_ORDER));
        let (map, kinds) = (&self.chain.map, query.rules().kinds());
        let faces_every_way = self.chain.facings.len() == map.moves.len();
        let has_axes = order.is_none() && kinds & !NO_TURNING_BACK == 0 && faces_every_way;
        if has_axes {
            self.chain.facings = 0..2;
        }
        self.kinds = if has_axes { kinds | AXES } else { kinds };
        self.queue.reset(map.symbols.len(), if has_axes { 2 } else { self.chain.variants() });
        self.queue.now = now;
        self.steps.resize(ROOM, Step::default());
        if kinds & PORTALS != 0 {
            self.portals.reset(&map.symbols, |symbol| symbol >= PORTAL);
        }
    }

    pub fn push_start(&mut self, start: Step) {
        push(&mut self.queue, self.kinds, start);
    }

    /// Calls `is_last` with each frontier and its total cost, cheapest first, until it says true. Returns
    /// that cost.
    pub fn run(
        &mut self,
        limit: i64,
        is_last: &mut dyn FnMut(&FlatMap, &mut [Step], i64) -> bool,
    ) -> Option<usize> {
        // One rule with four moves gets code of its own, in which the other rules fold away.
        let gather = match self.kinds & !PORTALS {
            _ if self.chain.map.moves.len() > FOUR_MOVES => gather::<MIXTURE>,
            0 => gather::<0>,
            BREAKS => gather::<BREAKS>,
            KEYS => gather::<KEYS>,
            COSTS => gather::<COSTS>,
            TURNS => gather::<TURNS>,
            TURNS_BY_AXES => gather::<TURNS_BY_AXES>,
            FIRE => gather::<FIRE>,
            _ => gather::<MIXTURE>,
        };
        while self.queue.pop(limit, &mut self.frontier) {
            if self.kinds & !FIRST_IS_BEST != 0 {
                let kept = keep_new_states(&mut self.queue, &mut self.frontier);
                self.frontier.truncate(kept);
            }
            if is_last(&self.chain.map, &mut self.frontier, self.queue.now) {
                return Some(self.queue.now as usize);
            }
            for batch in self.frontier.chunks(BATCH) {
                let steps = self.steps.first_chunk_mut().expect("the search is prepared");
                let count = gather(&self.chain, self.kinds, batch, steps, &mut self.queue);
                if self.kinds & !UNIT_COST == 0 {
                    self.queue.bucket(1).extend_from_slice(&steps[..count]);
                } else {
                    enqueue(&mut self.queue, &steps[..count]);
                }
            }
            if self.kinds & PORTALS != 0 {
                self.push_jumps();
            }
        }
        None
    }

    fn push_jumps(&mut self) {
        let (map, kinds) = (&self.chain.map.symbols[..], self.kinds);
        for &from in self.frontier.iter().filter(|from| map[from.cell as usize] >= PORTAL) {
            for &cell in self.portals.jumps(map, from) {
                let jump = Step { cell, way: NO_MOVE, cost: 1, ..from };
                if let (step, None) = self.chain.apply(kinds, self.queue.now, jump) {
                    push(&mut self.queue, kinds, step);
                }
            }
        }
    }
}

fn push(queue: &mut Dijkstra, kinds: u16, step: Step) {
    if is_worth_queueing(queue, kinds, step) {
        queue.bucket(step.cost).push(step);
    }
}

#[inline(always)]
fn is_worth_queueing(queue: &mut Dijkstra, kinds: u16, step: Step) -> bool {
    if kinds & !FIRST_IS_BEST == 0 { queue.visit(step) } else { queue.is_new(step) }
}

#[inline(never)]
fn enqueue(queue: &mut Dijkstra, steps: &[Step]) {
    steps.iter().for_each(|step| queue.bucket(step.cost).push(*step));
}

/// Marks the new states, moves them to the front, and counts them.
#[inline(never)]
fn keep_new_states(queue: &mut Dijkstra, frontier: &mut [Step]) -> usize {
    let mut kept = 0;
    for next in 0..frontier.len() {
        let is_new = queue.visit(frontier[next]);
        frontier[kept] = frontier[next];
        kept += usize::from(is_new);
    }
    kept
}

/// Sets the first of `steps` to those that moves make from `batch` and that are worth queueing, and counts
/// them. Every step is stored, and only the count depends on the test, since a branch there would be
/// mispredicted half of the time.
fn gather<const KINDS: u16>(
    chain: &Chain,
    kinds: u16,
    batch: &[Step],
    steps: &mut [Step; ROOM],
    queue: &mut Dijkstra,
) -> usize {
    let kinds = if KINDS == MIXTURE { kinds } else { KINDS };
    let way_mask = if kinds & AXES != 0 { 1 } else { u8::MAX };
    let four: [isize; FOUR_MOVES] =
        *chain.map.offsets.first_chunk().expect("a walker has at least four moves");
    let offsets = if KINDS == MIXTURE { &chain.map.offsets[..] } else { &four };
    let (now, mut count) = (queue.now, 0);
    for from in batch.iter().map(|from| from.without_unused(kinds)) {
        for (way, &offset) in offsets.iter().enumerate() {
            let step = Step {
                cell: from.cell.wrapping_add(offset as u32),
                way: way as u8 & way_mask,
                cost: 1,
                ..from
            };
            let (step, obstacle) = chain.apply(kinds, now, step);
            // A forbidden step gets the most breaks, so that the queue rejects it without a branch.
            let probe = Step { breaks: step.breaks | (u16::MAX * u16::from(obstacle.is_some())), ..step };
            steps[count % ROOM] = step;
            count += usize::from(is_worth_queueing(queue, kinds, probe));
        }
    }
    count
}
