//! A walk across a flat map, held against the rules step by step.

use crate::map::cell::{Cell, Move};
use crate::map::query::Query;
use crate::map::rules::{Starts, Twist};
use crate::problem::format::Format;
use crate::search::solver::Solver;
use crate::text::counted;
use crate::tools::check::mismatch::Mismatch;

const NEVER: u32 = u32::MAX;

/// When each cell of a map catches fire.
#[derive(Default)]
pub struct FireTimes {
    cols: usize,
    /// In reading order. Empty if the rules have no fire.
    times: Vec<u32>,
}

impl FireTimes {
    pub fn work_out(&mut self, query: Query, solver: &mut Solver) {
        self.cols = query.grid().cols();
        self.times.clear();
        if let Twist::Fire { .. } = query.rules().twist() {
            self.times.resize(query.grid().cell_count(), NEVER);
            let note = |cell: Cell, time| self.times[cell.row * self.cols + cell.col] = time as u32;
            solver.burning(query.unlimited(), note);
        }
    }

    /// The time from which `cell` burns, if that is `time` or earlier.
    #[inline]
    pub fn burning_at(&self, cell: Cell, time: usize) -> Option<u32> {
        let since = *self.times.get(cell.row * self.cols + cell.col)?;
        (since != NEVER && since as usize <= time).then_some(since)
    }
}

/// What a route for one case is held against.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub format: &'a Format,
    pub query: Query<'a>,
    pub fire: &'a FireTimes,
}

#[derive(Clone, Copy)]
pub struct Walk {
    pub at: Cell,
    pub moves: usize,
    /// As the rules count it.
    pub length: usize,
    pub walls_broken: usize,
}

impl Ground<'_> {
    /// Rows and columns count as the format counts them, and layers from 1, as in a picture.
    pub fn name(&self, cell: Cell) -> String {
        let layout = self.format.layout();
        let number = |index: usize| index.wrapping_add(layout.base()) as isize;
        let layer = layout.is_layered().then(|| format!("layer {}, ", cell.layer + 1));
        format!("{}row {}, column {}", layer.unwrap_or_default(), number(cell.row), number(cell.col))
    }

    pub fn begin(&self, start: Cell) -> Result<Walk, Mismatch> {
        let why = if !self.query.grid().contains(start) {
            "is off the map"
        } else if self.fire.burning_at(start, 0).is_some() {
            "burns from time 0"
        } else if self.query.is_start(start) {
            return Ok(Walk { at: start, moves: 0, length: 0, walls_broken: 0 });
        } else if self.query.rules().starts() == Starts::One {
            "is a wall"
        } else {
            "is no start"
        };
        Err(Mismatch::wrong(format!("the route begins at {}, which {why}", self.name(start))))
    }

    /// The walk one move on, if the rules allow that move.
    #[inline]
    pub fn step(&self, walk: Walk, towards: Move) -> Result<Walk, Mismatch> {
        let (grid, twist, at) = (self.query.grid(), self.query.rules().twist(), walk.at.step(towards));
        let next = Walk {
            at,
            moves: walk.moves + 1,
            length: walk.length + if twist == Twist::Costs { grid.square(at).cost().into() } else { 1 },
            walls_broken: walk.walls_broken + usize::from(!grid.is_open(at)),
        };
        let breaks = if let Twist::Breaks(breaks) = twist { breaks } else { 0 };
        let slip = if !grid.contains(at) {
            format!("leaves the map at {}", self.name(at))
        } else if next.walls_broken > breaks && breaks == 0 {
            format!("enters a wall at {}", self.name(at))
        } else if next.walls_broken > breaks {
            format!("enters a wall at {}, with {} spent", self.name(at), counted(breaks, "break"))
        } else if let Some(since) = self.fire.burning_at(at, next.moves) {
            format!("enters {}, which burns from time {since}", self.name(at))
        } else {
            return Ok(next);
        };
        Err(Mismatch::wrong(format!("step {} {slip}", next.moves)))
    }
}
