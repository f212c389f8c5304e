//! Bidirectional breadth-first search, eight levels at a time.
//!
//! In eight steps nothing travels more than eight cells. So a window of 64x64 cells can take eight levels in
//! registers, without a look at the rest of the map, and its core of 48x48 is then exact. The cores tile the
//! map. Each round visits the windows that the frontier touches, and sends the new frontier to the margins
//! of their neighbours.
//!
//! ```text
//! +----------------+
//! |   +--------+   |      a margin of 8 cells, which belongs to the cores of the neighbours
//! |   |  core  |   |
//! |   +--------+   |
//! +----------------+
//! ```
//!
//! Each step changes a cell's colour on a chessboard, so a set of cells holds only one colour. Between two
//! rounds that is black, the colour of the map's first cell.

mod side;
mod window;

use self::side::{LEVELS, Side};
pub use self::window::Plane;
use self::window::{Point, is_black, step};
use crate::simd::Simd;
use std::task::Poll;

/// For a route only the goal's search counts. The start's goes on too while its frontier is this many times
/// narrower, in case the start is shut in.
const STARTS_SHARE: usize = 8;

#[derive(Default)]
pub struct Windows {
    sides: [Side; 2],
    ends: [Point; 2],
    /// Whether the start is known not to be shut in.
    has_met: bool,
    pub visits: usize,
}

impl Windows {
    /// Begins a search between two open cells.
    pub fn begin<S: Simd>(&mut self, simd: S, plane: Plane, ends: [Point; 2], wants_route: bool) {
        (self.ends, self.has_met, self.visits) = (ends, false, 0);
        for (end, side) in self.sides.iter_mut().enumerate() {
            side.reset(plane, wants_route && end == 1);
            simd.enter(
                #[inline(always)]
                |simd| side.begin(simd, plane, ends[end]),
            );
        }
    }

    /// Goes on until it has made this many `visits` in all. Returns the distance, if it is at most `limit`.
    pub fn run<S: Simd>(&mut self, simd: S, plane: Plane, limit: i64, visits: usize) -> Poll<Option<usize>> {
        let wants_route = self.sides[1].has_labels;
        let within = |distance: usize| Poll::Ready(Some(distance).filter(|_| distance as i64 <= limit));
        loop {
            if let Some(distance) = self.arrival(plane) {
                return within(distance);
            }
            let [start, goal] = &mut self.sides;
            let covered = goal.level() + if wants_route { start.first_level } else { start.level() };
            if goal.list.is_empty() || (start.list.is_empty() && !self.has_met) || covered as i64 >= limit {
                return Poll::Ready(None);
            } else if self.visits >= visits {
                return Poll::Pending;
            }
            let share = if wants_route { STARTS_SHARE } else { 1 };
            let is_starts_turn = share * start.list.len() < goal.list.len() && !self.has_met;
            let (own, other) = if is_starts_turn { (start, &*goal) } else { (goal, &*start) };
            self.visits += own.list.len();
            match simd.enter(
                #[inline(always)]
                |simd| own.advance(simd, plane, other),
            ) {
                Some(levels) if !wants_route => return within(covered + levels),
                meeting => self.has_met |= meeting.is_some(),
            }
        }
    }

    /// Calls `visit` with the rank of each move of the first shortest route, which has this many `steps`.
    /// Each of `moves` is a step down and a step right.
    pub fn walk(&self, plane: Plane, steps: usize, moves: [[isize; 2]; 4], mut visit: impl FnMut(usize)) {
        let ([mut at, goal], side) = (self.ends, &self.sides[1]);
        let has_distance = |cell: Point, distance: usize| match distance {
            0 => cell == goal,
            _ => plane.is_open(cell) && side.label(cell) == Some((distance - side.first_level) % LEVELS),
        };
        let first_move = |from: Point, distance: usize| {
            moves.iter().position(|&towards| has_distance(step(from, towards), distance))
        };
        let mut left = steps;
        while left > 0 {
            // Only black cells have labels, so a move onto a white one is judged by the move after it.
            let ranks = if left == 1 || !is_black(at) {
                first_move(at, left - 1).map(|rank| (rank, None))
            } else {
                let mut open = (0..4).filter(|&rank| plane.is_open(step(at, moves[rank])));
                open.find_map(|rank| Some((rank, Some(first_move(step(at, moves[rank]), left - 2)?))))
            };
            let (rank, second) = ranks.expect("each cell of a route has a nearer one");
            for rank in Some(rank).into_iter().chain(second) {
                visit(rank);
                (at, left) = (step(at, moves[rank]), left - 1);
            }
        }
    }

    /// The distance, if the goal's search has reached the start in its last round and can tell when.
    fn arrival(&self, plane: Plane) -> Option<usize> {
        let [start, goal] = &self.sides;
        if self.ends[0] == self.ends[1] {
            return Some(0);
        } else if !goal.has_labels && goal.round + start.round > 0 {
            return None;
        }
        let labels = plane.nearest_black(self.ends[0]).filter_map(|cell| goal.label(cell));
        labels.map(|label| start.first_level + goal.level() - (LEVELS - label) % LEVELS).min()
    }
}

// `rescue bundle --fast` leaves out the rest.
impl Windows {
    /// About how many cells it has reached, from a sample.
    #[inline(always)]
    pub fn cells_reached(&self) -> usize {
        const SAMPLES: usize = 32;
        let mut black_cells = 0;
        for reached in self.sides.iter().map(|side| &side.reached[1..]) {
            let step = reached.len() / SAMPLES + 1;
            for word in reached.iter().step_by(step).flat_map(|cells| cells.0.iter().flatten()) {
                black_cells += step * word.count_ones() as usize;
            }
        }
        2 * black_cells
    }
}
