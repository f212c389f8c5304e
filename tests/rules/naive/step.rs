//! The steps that can be tried from a cell, and what the rules make of one.

use super::map::{DOORS, KEYS, Map, PORTALS, Vector};
use super::problem::{Accept, Layout, Moves};
use std::collections::VecDeque;

pub const NEVER: i64 = i64::MAX;
pub const LETTERS: &str = "DRUL";
/// In the order of `LETTERS`.
pub const DIRECTIONS: [Vector; 4] = [[0, 1, 0], [0, 0, 1], [0, -1, 0], [0, 0, -1]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub onto: usize,
    /// `None` for a jump.
    pub vector: Option<Vector>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Walker {
    pub cost: i64,
    pub cell: usize,
    /// A bit for each kind.
    pub keys: usize,
    pub broken: usize,
    /// An index into `DIRECTIONS`, once the walker faces one.
    pub facing: Option<usize>,
}

/// What forbids a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Lift,
    Wall,
    Door,
    Fire,
}

impl Map {
    /// The moves from `cell`, onto walls too. Four moves come in the problem's order.
    pub fn moves(&self, cell: usize) -> impl Iterator<Item = Step> {
        let flat: &[[i64; 2]] = match self.problem.moves {
            Moves::Four if self.problem.accept == Accept::First => &[[0, -1], [1, 0], [-1, 0], [0, 1]],
            Moves::Four => &[[1, 0], [0, 1], [-1, 0], [0, -1]],
            Moves::Eight => &[[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]],
            Moves::Knight => &[[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]],
        };
        let climbs: &[Vector] =
            if self.problem.layout == Layout::Layers { &[[-1, 0, 0], [1, 0, 0]] } else { &[] };
        let [layer, row, col] = self.place(cell);
        let vectors = flat.iter().map(|&[down, right]| [0, down, right]).chain(climbs.iter().copied());
        vectors.filter_map(move |vector| {
            let onto = self.cell([layer + vector[0], row + vector[1], col + vector[2]])?;
            Some(Step { onto, vector: Some(vector) })
        })
    }

    /// The moves from `cell`, and then its jumps.
    pub fn steps(&self, cell: usize) -> impl Iterator<Item = Step> {
        let anywhere = 0..if self.kind(cell, PORTALS).is_some() { self.cells.len() } else { 0 };
        let twins = anywhere.filter(move |&other| other != cell && self.cells[other] == self.cells[cell]);
        self.moves(cell).chain(twins.map(|onto| Step { onto, vector: None }))
    }

    /// By cell, when it catches fire.
    pub fn fire_times(&self) -> Vec<i64> {
        let mut times = vec![NEVER; self.cells.len()];
        let fires = (0..self.cells.len()).filter(|&cell| self.cells[cell] == b'!');
        let mut queue: VecDeque<(usize, i64)> = fires.map(|cell| (cell, 0)).collect();
        while let Some((cell, time)) = queue.pop_front() {
            let is_fireproof = b"#P".contains(&self.cells[cell]) || self.kind(cell, DOORS).is_some();
            if times[cell] == NEVER && !is_fireproof {
                times[cell] = time;
                queue.extend(self.moves(cell).map(|step| (step.onto, time + 1)));
            }
        }
        times
    }

    pub fn allowed_breaks(&self) -> usize {
        if self.problem.has_breaks { self.breaks } else { 0 }
    }

    /// The walker on `cell` before any step, if a route may begin there.
    pub fn begin(&self, fire_times: &[i64], cell: usize) -> Option<Walker> {
        (self.is_start(cell) && fire_times[cell] > 0).then(|| Walker {
            cell,
            keys: self.bit(cell, KEYS),
            facing: self.problem.turns.and_then(|turns| LETTERS.find(turns.facing?)),
            ..Walker::default()
        })
    }

    /// Where `step` leaves the walker.
    pub fn apply(&self, fire_times: &[i64], mut walker: Walker, step: Step) -> Result<Walker, Refusal> {
        let refuse_if = |is_forbidden: bool, refusal| if is_forbidden { Err(refusal) } else { Ok(()) };
        walker.cell = step.onto;
        if self.cells[walker.cell] == b'L' {
            walker.cell = (walker.cell + self.rows * self.cols) % self.cells.len();
            refuse_if(b"#L".contains(&self.cells[walker.cell]), Refusal::Lift)?;
        }
        walker.broken += usize::from(!self.is_open(walker.cell));
        refuse_if(walker.broken > self.allowed_breaks(), Refusal::Wall)?;
        if self.problem.keys > 0 {
            refuse_if(self.bit(walker.cell, DOORS) & !walker.keys != 0, Refusal::Door)?;
            walker.keys |= self.bit(walker.cell, KEYS);
        }
        walker.cost += match self.cells[walker.cell] {
            digit @ b'0'..=b'9' => i64::from(digit - b'0'),
            b'P' if self.problem.has_costs => 0,
            _ => 1,
        };
        if let Some(turns) = self.problem.turns
            && let Some(direction) = DIRECTIONS.iter().position(|&known| Some(known) == step.vector)
        {
            let quarter_turns = match walker.facing.map(|facing| facing.abs_diff(direction)) {
                None | Some(0) => 0,
                Some(2) => 2,
                Some(_) => 1,
            };
            walker.cost += quarter_turns * turns.cost;
            walker.facing = Some(direction);
        }
        refuse_if(walker.cost >= fire_times[walker.cell], Refusal::Fire)?;
        Ok(walker)
    }

    fn bit(&self, cell: usize, symbols: &str) -> usize {
        self.kind(cell, symbols).map_or(0, |kind| 1 << kind)
    }
}
