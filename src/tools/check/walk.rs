//! A walk across a flat map. Each step goes through the solver's own chain of rules, and this file only
//! writes the message for a forbidden step.

use crate::map::cell::{Cell, DEFAULT_ORDER, Move};
use crate::map::query::Query;
use crate::map::rules::{Goals, Starts};
use crate::problem::format::Format;
use crate::problem::wording::Question;
use crate::search::rules::chain::{Chain, Obstacle};
use crate::search::rules::{NO_MOVE, Step};
use crate::search::solver::Solver;
use crate::text::counted;
use crate::tools::check::mismatch::Mismatch;

/// The case and the rules that a route is checked against.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub format: &'a Format,
    pub query: Query<'a>,
    /// `None` without any rule. A step then only needs an open cell, and the map stays one bit a cell.
    chain: Option<&'a Chain>,
}

#[derive(Clone, Copy)]
pub struct Walk {
    pub at: Cell,
    pub moves: usize,
    /// How many of the moves are jumps.
    pub jumps: usize,
    /// The length, with costs and turns added up.
    pub length: usize,
    state: Step,
}

impl<'a> Context<'a> {
    /// Prepares `chain` if the format prints routes under a rule.
    pub fn new(format: &'a Format, query: Query<'a>, chain: &'a mut Chain) -> Context<'a> {
        let has_rule = query.rules().count() > 0 || query.rules().goals() == Goals::Exit;
        let needs_chain = format.question() == Question::Route && has_rule;
        if needs_chain {
            chain.prepare(&query, DEFAULT_ORDER);
        }
        Context { format, query, chain: needs_chain.then_some(chain) }
    }

    /// Rows and columns count as the format counts them, and layers from 1, as in a picture.
    pub fn name(&self, cell: Cell) -> String {
        let layout = self.format.layout();
        let number = |index: usize| index.wrapping_add(layout.base()) as isize;
        let layer = layout.is_layered().then(|| format!("layer {}, ", cell.layer + 1));
        format!("{}row {}, column {}", layer.unwrap_or_default(), number(cell.row), number(cell.col))
    }

    pub fn begin(&self, start: Cell) -> Result<Walk, Mismatch> {
        let refusal =
            |why: &str| Mismatch::wrong(format!("the route begins at {}, which {why}", self.name(start)));
        if !self.query.grid().contains(start) {
            return Err(refusal("is off the map"));
        }
        let state = self
            .chain
            .map_or(Ok(Step::default()), |chain| chain.start(chain.map.index(start), chain.facings.start));
        match state {
            Err(_) => Err(refusal("burns from time 0")),
            Ok(state) if self.query.is_start(start) => {
                Ok(Walk { at: start, moves: 0, jumps: 0, length: 0, state })
            }
            Ok(_) if self.query.rules().starts() == Starts::One => Err(refusal("is a wall")),
            Ok(_) => Err(refusal("is not a start")),
        }
    }

    /// The walk one step on, if the rules allow the move `towards` that leads to `at`.
    pub fn step(&self, walk: Walk, (towards, at): (Move, Cell)) -> Result<Walk, Mismatch> {
        let outcome = match self.chain {
            _ if !self.query.grid().contains(at) => Err(Obstacle::Wall),
            None if self.query.grid().is_open(at) => Ok(Step { cost: 1, ..walk.state }),
            None => Err(Obstacle::Wall),
            Some(chain) => {
                let way = chain
                    .map
                    .moves
                    .iter()
                    .position(|&known| known == towards)
                    .map_or(NO_MOVE, |way| way as u8);
                let may_face = walk.moves == 0 && chain.facings.contains(&way);
                let from = Step { facing: if may_face { way } else { walk.state.facing }, ..walk.state };
                let step = Step { cell: chain.map.index(at) as u32, way, cost: 1, ..from };
                let (step, obstacle) = chain.apply(self.query.rules().kinds(), walk.length as i64, step);
                obstacle.map_or(Ok(step), Err)
            }
        };
        match outcome {
            Ok(state) => Ok(Walk {
                at,
                moves: walk.moves + 1,
                jumps: walk.jumps + usize::from(towards == Move::Jump),
                length: walk.length + usize::from(state.cost),
                state,
            }),
            Err(obstacle) => {
                Err(Mismatch::wrong(format!("step {} {}", walk.moves + 1, self.explain(obstacle, at))))
            }
        }
    }

    /// Whether `walk` can go on to a goal, for a length of at most `allowed` in all.
    pub fn can_finish(&self, walk: Walk, allowed: i64, solver: &mut Solver) -> bool {
        let (query, spent) = (self.query.within(allowed), walk.length as i64);
        match self.chain {
            Some(chain) if walk.moves == 0 => chain
                .facings
                .clone()
                .any(|facing| solver.can_finish(&query, Step { facing, ..walk.state }, 0)),
            Some(_) => solver.can_finish(&query, walk.state, spent),
            None => solver.is_reachable(query.starting_at(walk.at).within(allowed.saturating_sub(spent))),
        }
    }

    #[cold]
    fn explain(&self, obstacle: Obstacle, at: Cell) -> String {
        let (place, breaks) = (self.name(at), self.query.rules().breaks().unwrap_or(0));
        match (obstacle, self.chain) {
            _ if !self.query.grid().contains(at) => format!("leaves the map at {place}"),
            (Obstacle::Door, _) => format!("enters a door at {place} without its key"),
            (Obstacle::Lift, _) => format!("enters a lift at {place}, which faces a wall or a lift"),
            (Obstacle::Fire, Some(chain)) => {
                format!("enters {place}, which burns from time {}", chain.fire.times[chain.map.index(at)])
            }
            _ if breaks > 0 => {
                format!("enters a wall at {place}, with {} already used", counted(breaks, "break"))
            }
            _ => format!("enters a wall at {place}"),
        }
    }
}
