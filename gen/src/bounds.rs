//! The smallest and the largest maps that the tests of a format may have.

use crate::families::{Family, OPEN};
use crate::generate::{Generator, NO_CASE};
use crate::palette::{ENDS, has_walls};
use crate::request::{Deadline, Request, Sides, max_cells, with_breaks};
use crate::rules::may_fail;
use crate::size::{Size, margin, must_start_inside};
use rescue::{Cell, End, Format, MAX_CELLS, Place, Promise};

/// Where a format states no largest side, a layer has at most this many states: a plain one of 1000 x 1000.
/// An ordinary map also gets no further layers once it has that many, unless it has only a few.
const USUAL_STATES: u64 = 1_000_000;
/// The default largest side stays in this range, so that a maze fits however many states a cell has.
const DEFAULT_MAX_SIDES: Sides = 8..=1000;
/// The most layers where a format bounds neither them nor its sides.
const DEFAULT_MAX_LAYERS: usize = 20;
const FEW_LAYERS: usize = 2;
/// A map with this many cells is within the limit on states under any rules.
const ALWAYS_FITS: usize = 300;

/// The lengths that one side of a map may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub least: usize,
    pub most: usize,
}

impl Span {
    pub fn clamp(self, side: usize) -> usize {
        side.clamp(self.least, self.most)
    }

    /// The allowed part of `from..=to`, or the nearest allowed length if there is no such part.
    pub fn within(self, from: usize, to: usize) -> Sides {
        self.clamp(from)..=self.clamp(to)
    }

    pub fn all(self) -> Sides {
        self.least..=self.most
    }
}

#[derive(Clone, Copy)]
pub struct SizeBounds {
    pub layers: Span,
    pub rows: Span,
    pub cols: Span,
    /// The most cells in one map that both the format's bounds and its rules allow.
    pub cells: usize,
    /// The states of one cell on the largest map.
    states_per_cell: u64,
    is_square: bool,
}

impl SizeBounds {
    /// Fails with the reason if no test can keep the format's bounds and promises.
    pub fn of(format: &Format) -> Result<SizeBounds, String> {
        check_promises(format)?;
        let (stated, is_square) = (format.bounds(), format.layout().is_square());
        let sides = [stated.rows(), stated.cols()];
        let mut most = stated.largest_side().map(|_| sides.each_ref().map(|sides| *sides.end()));
        let mut least = [0, 1].map(|axis| least_sides(format)[axis].max(*sides[axis].start()));
        if is_square {
            least = [least[0].max(least[1]); 2];
            most = most.map(|[rows, cols]| [rows.min(cols); 2]);
        }
        let layers = match format.layout().fixed_layers() {
            Some(layers) => Span { least: layers, most: layers },
            None => Span { least: 1, most: stated.max_layers().unwrap_or(DEFAULT_MAX_LAYERS) },
        };
        let spans = |default: usize| {
            [0, 1].map(|axis| {
                let most = most.map_or(default.max(least[axis]), |most| most[axis]);
                Span { least: least[axis].min(most), most }
            })
        };
        let [rows, cols] = spans(default_max_side(format));
        // A request may ask for longer sides than the default ones, and more breaks count on those.
        let (rules, [tall, wide]) =
            (with_breaks(format, *stated.breaks().end()), spans(*DEFAULT_MAX_SIDES.end()));
        let by_rules = rules.max_cells(layers.most, tall.most, wide.most).max(ALWAYS_FITS);
        let cells = max_cells(format).min(by_rules as u64) as usize;
        let states_per_cell = rules.states_per_cell(layers.most, rows.most, cols.most) as u64;
        let bounds = SizeBounds { layers, rows, cols, cells, states_per_cell, is_square };
        bounds.square(OPEN, bounds.largest()).check(format)?;
        if bounds.has_any_case(format) { Ok(bounds) } else { Err(NO_CASE.into()) }
    }

    /// Counts, rules and promises can contradict each other in many ways, so this tries to make a case.
    fn has_any_case(self, format: &Format) -> bool {
        let mut requests = [8, 64, self.largest()].into_iter().map(|side| self.up_to(side));
        let is_met = |request: Request| {
            request.check(format).is_ok() && Generator::new(format, 0).case(&request).is_some()
        };
        !may_fail(format) || requests.any(is_met)
    }

    /// The longer side of the smallest map.
    pub fn smallest(self) -> usize {
        self.rows.least.max(self.cols.least)
    }

    /// The side to ask for, to get the largest map that is worth making.
    pub fn largest(self) -> usize {
        let side = MAX_CELLS.isqrt();
        self.rows.clamp(side).max(self.cols.clamp(side))
    }

    /// The rows and columns that come nearest to a square of this side.
    pub fn nearest(self, side: usize) -> (usize, usize) {
        let (side, cells) = (side.min(MAX_CELLS.isqrt()), self.cells / self.layers.clamp(FEW_LAYERS));
        let rows = self.rows.clamp(side.min(cells.isqrt()).min(cells / self.cols.least));
        (rows, if self.is_square { rows } else { self.cols.clamp(side.min(cells / rows)) })
    }

    /// The most layers that suit these rows and columns.
    fn layers_for(self, rows: usize, cols: usize) -> usize {
        let area = rows.saturating_mul(cols);
        let by_states = (USUAL_STATES / self.states_per_cell) as usize / area;
        let wanted = rows.max(cols).min(by_states).max(FEW_LAYERS);
        self.layers.clamp(wanted.min(self.cells / area))
    }

    /// A request for any family, with these rows and columns.
    pub fn sized(self, rows: usize, cols: usize) -> Request {
        Request::new(self.layers.least..=self.layers_for(rows, cols), rows..=rows, cols..=cols)
    }

    /// A request for one map with hard ends and the largest T.
    pub fn exactly(self, family: Family, rows: usize, cols: usize) -> Request {
        let request = self.sized(self.rows.clamp(rows), self.cols.clamp(cols));
        Request {
            family: Some(family),
            layers: *request.layers.end()..=*request.layers.end(),
            wall_percent: Some(30),
            deadline: Deadline::Loose,
            has_hard_ends: Some(true),
            ..request
        }
    }

    pub fn square(self, family: Family, side: usize) -> Request {
        let (rows, cols) = self.nearest(side);
        self.exactly(family, rows, cols)
    }

    /// A request for any family, at any size up to this side.
    pub fn up_to(self, side: usize) -> Request {
        let (rows, cols) = self.nearest(side);
        Request { rows: self.rows.least..=rows, cols: self.cols.least..=cols, ..self.sized(rows, cols) }
    }
}

fn default_max_side(format: &Format) -> usize {
    let is_usual = |&side: &usize| Size { layers: 1, rows: side, cols: side }.states(format) <= USUAL_STATES;
    DEFAULT_MAX_SIDES.rev().find(is_usual).unwrap_or(*DEFAULT_MAX_SIDES.start())
}

/// The fewest rows and columns that hold the border and any fixed end.
fn least_sides(format: &Format) -> [usize; 2] {
    let clearance = margin(format).max(usize::from(must_start_inside(format)));
    let cells = ENDS.map(|end| match format.place(end) {
        Place::Fixed(cell) => cell,
        _ => Cell::default(),
    });
    [cells.map(|cell| cell.row), cells.map(|cell| cell.col)]
        .map(|[start, goal]| start.max(goal).max(clearance).saturating_add(1 + clearance))
}

fn check_promises(format: &Format) -> Result<(), String> {
    let is_on_edge = |end: End| match format.place(end) {
        Place::Fixed(cell) => cell.row == 0 || cell.col == 0,
        place => {
            place == Place::Corner || (end == End::Start && format.bounds().promises(Promise::CornerStart))
        }
    };
    if must_start_inside(format) && is_on_edge(End::Start) {
        return Err("--promise distinct cannot be kept: with --goal border, the start would be a goal".into());
    } else if margin(format) > 0 && ENDS.into_iter().any(is_on_edge) {
        return Err("--promise walled cannot be kept: an end would lie in the wall".into());
    }
    let mut needing_walls = [Promise::Walled, Promise::Unique, Promise::OneRoute].into_iter();
    match needing_walls.find(|&promise| format.bounds().promises(promise) && !has_walls(format)) {
        Some(promise) => Err(format!("--promise {} needs walls, but --wall names no symbol", promise.name())),
        None => Ok(()),
    }
}
