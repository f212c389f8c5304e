//! The rules of one query, chained. The search and the checker both take their steps from here.

use super::fire::Fire;
use super::keys::Keys;
use super::{NO_MOVE, Step, breaks, costs, lifts, turns, walls};
use crate::map::cell::{Cell, DEFAULT_ORDER, Order};
use crate::map::query::Query;
use crate::map::rules::{self, Rule, Rules};
use crate::map::square::MAX_KEYS;
use crate::search::plain::flat_map::{
    self, DOOR, FIRE, FlatMap, GOAL, KEY, LIFT, OUTSIDE, is_among, is_open,
};
use std::ops::Range;

/// The bits that a facing takes in a state's variant.
const FACING_BITS: u8 = 2;

/// What forbids a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Lift,
    Wall,
    Door,
    Fire,
}

pub struct Chain {
    pub map: FlatMap,
    pub fire: Fire,
    /// The indices of the moves that the walker may face at the start.
    pub facings: Range<u8>,
    rules: Rules,
    lift_corners: [usize; 2],
    breaks: i64,
    keys: Keys,
    /// By symbol.
    costs: [u8; 256],
    turn_cost: u16,
}

impl Default for Chain {
    fn default() -> Chain {
        Chain {
            map: FlatMap::default(),
            fire: Fire::default(),
            facings: 0..1,
            rules: Rules::default(),
            lift_corners: [0; 2],
            breaks: 0,
            keys: Keys::new(&[], &[]),
            costs: std::array::from_fn(|symbol| flat_map::cost(symbol as u8)),
            turn_cost: 0,
        }
    }
}

impl Chain {
    /// Lays the map out, and lets each rule prepare.
    pub fn prepare(&mut self, query: &Query, order: Order) {
        self.map.fill(query, order);
        let earlier = std::mem::replace(&mut self.rules, query.rules());
        self.facings = 0..1;
        for rule in self.rules.list() {
            match rule {
                Rule::Portals | Rule::Costs => {}
                Rule::Lifts => {
                    self.lift_corners = [0, 1].map(|layer| self.map.index(Cell { layer, row: 0, col: 0 }));
                }
                Rule::Breaks(allowed) => self.breaks = allowed.try_into().unwrap_or(i64::MAX),
                Rule::Keys(_) if self.rules != earlier => self.prepare_keys(),
                Rule::Keys(_) => {}
                Rule::Turns { cost, facing } => {
                    let way = DEFAULT_ORDER.iter().position(|&towards| Some(towards) == facing);
                    self.turn_cost = cost;
                    // To face every way at once is to make the first move without a turn.
                    self.facings = way.map_or(0..DEFAULT_ORDER.len() as u8, |way| way as u8..way as u8 + 1);
                }
                Rule::Fire { spares_goal } => self.spread_fire(self.map.goal.filter(|_| spares_goal)),
            }
        }
    }

    /// How many variants a cell's state can have.
    pub fn variants(&self) -> usize {
        1 << (self.rules.keys() + self.facing_bits())
    }

    /// The walker on an open cell before any step, unless that is on fire.
    pub fn start(&self, cell: usize, facing: u8) -> Result<Step, Obstacle> {
        let mut start = Step { cell: cell as u32, facing, way: NO_MOVE, ..Step::default() };
        if self.rules.keys() > 0 {
            start = self.keys.apply(&self.map.symbols, start).unwrap_or(start);
        }
        if self.rules.has_fire() { self.fire.apply(0, start).ok_or(Obstacle::Fire) } else { Ok(start) }
    }

    /// Puts `step` through the rules of these `kinds`, which must be the query's. `now` is the cost before it.
    ///
    /// It gives a step even with an obstacle, so that with constant `kinds` it has no branch to mispredict.
    #[inline(always)]
    pub fn apply(&self, kinds: u16, now: i64, step: Step) -> (Step, Option<Obstacle>) {
        let (map, mut result) = (&self.map.symbols[..], (step, None));
        let then = |(step, first): (Step, Option<Obstacle>), outcome: Option<Step>, obstacle: Obstacle| {
            (outcome.unwrap_or(step), first.or(outcome.is_none().then_some(obstacle)))
        };
        if kinds & rules::LIFTS != 0 {
            let ridden = lifts::apply(map, result.0, |symbol| symbol == LIFT, is_open, self.lift_corners);
            result = then(result, ridden, Obstacle::Lift);
        }
        let may_enter =
            |symbol: u8| if kinds & rules::BREAKS != 0 { symbol != OUTSIDE } else { is_open(symbol) };
        result = then(result, walls::apply(map, result.0, may_enter), Obstacle::Wall);
        if kinds & rules::BREAKS != 0 {
            result = then(result, breaks::apply(map, result.0, is_open, self.breaks), Obstacle::Wall);
        }
        if kinds & rules::KEYS != 0 {
            result = then(result, self.keys.apply(map, result.0), Obstacle::Door);
        }
        if kinds & rules::COSTS != 0 {
            let cost_of = |symbol: u8| self.costs[usize::from(symbol)].into();
            result = then(result, costs::apply(map, result.0, cost_of), Obstacle::Wall);
        }
        if kinds & rules::TURNS != 0 {
            result = then(result, turns::apply(result.0, self.turn_cost), Obstacle::Wall);
        }
        if kinds & rules::FIRE != 0 {
            result = then(result, self.fire.apply(now, result.0), Obstacle::Fire);
        }
        result
    }

    fn facing_bits(&self) -> u8 {
        if self.rules.has_turns() { FACING_BITS } else { 0 }
    }

    /// The symbols just below the first key and the first door are unused. They stand in for the bits of the
    /// facing, so that the keys get the bits above those.
    fn prepare_keys(&mut self) {
        let symbols = |first: u8| -> [u8; (FACING_BITS + MAX_KEYS) as usize] {
            std::array::from_fn(|bit| first + bit as u8 - self.facing_bits())
        };
        self.keys = Keys::new(&symbols(KEY), &symbols(DOOR));
    }

    fn spread_fire(&mut self, spared: Option<usize>) {
        let map = &self.map.symbols[..];
        let is_fireproof = |symbol: u8| !is_open(symbol) || is_among(GOAL, symbol) || is_among(DOOR, symbol);
        let can_burn = |cell: usize| !is_fireproof(map[cell]) && Some(cell) != spared;
        let fires = (0..map.len()).filter(|&cell| map[cell] == FIRE && can_burn(cell));
        self.fire.queue.clear();
        self.fire.queue.extend(fires.map(|cell| cell as u32));
        self.fire.spread(map.len(), &self.map.offsets, can_burn);
    }
}
