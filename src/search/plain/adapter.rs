//! Puts a query to the plain searches: draws its grid, and calls the file for its rule. Each
//! call costs by the size of the map, about six bytes a cell.

use super::bfs::{BLOCKED, Bfs, START};
use super::breaks::Breaks;
use super::costs::Costs;
use super::drawing::{COST, Drawing, FIRE, GOAL, LIFT, OUTSIDE, is_open};
use super::{border, fill, fire, lifts, nearest, regions, route, spread};
use crate::map::cell::{Cell, DEFAULT_ORDER, Move, Order};
use crate::map::query::Query;
use crate::map::rules::{Goals, Starts, Twist};

/// The buffers of the plain searches.
#[derive(Default)]
pub struct Plain {
    drawing: Drawing,
    walker: Bfs,
    flames: Bfs,
    costs: Costs,
    breaks: Breaks,
    indices: Vec<u8>,
}

impl Plain {
    /// The length of a best route, if it is within the limit.
    pub fn distance(&mut self, query: &Query) -> Option<usize> {
        self.begin(query, DEFAULT_ORDER);
        let steps = if query.rules().goals() != Goals::All {
            self.search(query)?.1
        } else if query.rules().starts() == Starts::One && query.starts().next().is_none() {
            return None;
        } else {
            fill::distance(&mut self.walker, &self.drawing.offsets, query.limit())?
        };
        Some(steps as usize)
    }

    /// Sets `moves` to a best route, and gives its start and its length.
    pub fn route(&mut self, query: &Query, order: Order, moves: &mut Vec<Move>) -> Option<(Cell, usize)> {
        self.begin(query, order);
        // In reading order, as a submission enters them, so that both give the same route.
        self.walker.queue.sort_unstable();
        let (arrival, steps) = self.search(query)?;
        let drawing = &mut self.drawing;
        let flat_moves = drawing.moves.len();
        if query.rules().twist() == Twist::Lifts {
            for ride in [drawing.layer_size as isize, -(drawing.layer_size as isize)] {
                (0..flat_moves).for_each(|how| drawing.offsets.push(drawing.offsets[how] + ride));
            }
        }
        let start = match query.rules().twist() {
            Twist::Breaks(_) => self.breaks.trace(arrival, &mut self.indices),
            _ => route::trace(&self.walker, &drawing.offsets, arrival, &mut self.indices),
        };
        moves.clear();
        for how in self.indices.iter().map(|&how| usize::from(how)) {
            let ride = [None, Some(Move::NextLayer), Some(Move::PreviousLayer)][how / flat_moves];
            moves.push(drawing.moves[how % flat_moves]);
            moves.extend(ride);
        }
        Some((drawing.cell(start), steps as usize))
    }

    /// Shows `visit` each cell within the limit of the starts and its distance, nearest first.
    pub fn spread(&mut self, query: &Query, mut visit: impl FnMut(Cell, usize)) {
        self.begin(query, DEFAULT_ORDER);
        let drawing = &self.drawing;
        spread::search(&mut self.walker, &drawing.offsets, query.limit(), |cell, steps| {
            visit(drawing.cell(cell), steps as usize)
        });
    }

    /// Shows `visit` each cell that ever burns and the time from which it does, earliest first.
    pub fn burning(&mut self, query: &Query, mut visit: impl FnMut(Cell, usize)) {
        self.drawing.draw(query, DEFAULT_ORDER);
        self.light(query);
        let drawing = &self.drawing;
        spread::search(&mut self.flames, &drawing.offsets, query.limit(), |cell, time| {
            visit(drawing.cell(cell), time as usize)
        });
    }

    /// Shows `visit` the cells of each region.
    pub fn regions(&mut self, query: &Query, mut visit: impl FnMut(&mut dyn ExactSizeIterator<Item = Cell>)) {
        self.drawing.draw(query, DEFAULT_ORDER);
        let drawing = &self.drawing;
        self.walker.reset(&drawing.map, is_open);
        regions::for_each(&mut self.walker, &drawing.offsets, |cells| {
            visit(&mut cells.iter().map(|&cell| drawing.cell(cell as usize)))
        });
    }

    /// Draws the map, and puts the walker on the starts.
    fn begin(&mut self, query: &Query, order: Order) {
        self.drawing.draw(query, order);
        self.walker.reset(&self.drawing.map, is_open);
        if let Twist::Fire { .. } = query.rules().twist() {
            self.light(query);
            fire::burn(&mut self.walker, &self.flames);
        }
        query.starts().for_each(|start| self.walker.enter(self.drawing.index(start), START));
    }

    fn light(&mut self, query: &Query) {
        let map = &self.drawing.map;
        self.flames.reset(map, |symbol| is_open(symbol) && symbol & GOAL == 0);
        let spares_goal = query.rules().twist() == Twist::Fire { spares_goal: true };
        if let Some(goal) = self.one_goal(query).filter(|_| spares_goal) {
            self.flames.state[goal] = BLOCKED;
        }
        for cell in (0..map.len()).filter(|&cell| map[cell] & FIRE != 0) {
            self.flames.enter(cell, START);
        }
    }

    /// The query's goal, if it has one and that is open.
    fn one_goal(&self, query: &Query) -> Option<usize> {
        let is_there = query.rules().goals() == Goals::One && query.grid().is_open(query.goal());
        is_there.then(|| self.drawing.index(query.goal()))
    }

    /// Where the search that has begun arrives, and the length of a best route there.
    fn search(&mut self, query: &Query) -> Option<(usize, i64)> {
        let (one_goal, goals, limit) = (self.one_goal(query), query.rules().goals(), query.limit());
        let (drawing, walker) = (&self.drawing, &mut self.walker);
        let (map, moves) = (&drawing.map, &drawing.offsets);
        let is_goal = |cell: usize| match goals {
            Goals::Marked => map[cell] & GOAL != 0,
            Goals::Border => border::is_on_edge(map, drawing.width, OUTSIDE, cell),
            Goals::One | Goals::All => Some(cell) == one_goal,
        };
        match query.rules().twist() {
            Twist::None if goals == Goals::One => one_goal.zip(walker.distance(moves, one_goal?, limit)),
            Twist::None => nearest::search(walker, moves, is_goal, limit),
            Twist::Fire { .. } => fire::search(walker, &mut self.flames, moves, is_goal, limit),
            Twist::Costs => {
                let cost = |cell: usize| usize::from(map[cell] & COST);
                self.costs.search(walker, cost, moves, is_goal, limit)
            }
            Twist::Lifts => {
                let corners = [0, 1].map(|layer| drawing.index(Cell { layer, row: 0, col: 0 }));
                let is_lift = |cell: usize| map[cell] & LIFT != 0;
                lifts::search(walker, corners, is_lift, moves, is_goal, limit)
            }
            Twist::Breaks(breaks) => {
                let breaks = breaks.try_into().unwrap_or(i64::MAX);
                self.breaks.reset(map);
                walker.queue.iter().for_each(|&start| self.breaks.start_at(start as usize, breaks));
                let toll = |cell: usize| (map[cell] != OUTSIDE).then(|| u32::from(!is_open(map[cell])));
                self.breaks.search(toll, moves, is_goal, limit)
            }
        }
    }
}
