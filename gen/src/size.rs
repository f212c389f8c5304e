//! The size of a map, and what a format needs room for in it.

use crate::Rng;
use crate::palette::ENDS;
use crate::request::with_breaks;
use crate::rules::counts::cells_beside_ends;
use rand::RngExt;
use rescue::{Cell, End, Format, Goals, Grid, Moves, Place, Promise};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub layers: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn of(grid: &Grid) -> Size {
        Size { layers: grid.layers(), rows: grid.rows(), cols: grid.cols() }
    }

    pub fn cells(self) -> u64 {
        (self.layers as u64).saturating_mul(self.rows as u64).saturating_mul(self.cols as u64)
    }

    /// The states of a search, with as many breaks as a case may have.
    pub fn states(self, format: &Format) -> u64 {
        let rules = with_breaks(format, *format.bounds().breaks().end());
        self.cells().saturating_mul(rules.states_per_cell(self.layers, self.rows, self.cols) as u64)
    }

    /// What is left within `margin` rows and columns on every side.
    pub fn inside(self, margin: usize) -> Size {
        Size {
            rows: self.rows.saturating_sub(2 * margin),
            cols: self.cols.saturating_sub(2 * margin),
            ..self
        }
    }

    /// Whether `cell` keeps `margin` rows and columns from the edge.
    pub fn surrounds(self, cell: Cell, margin: usize) -> bool {
        let is_within = |index: usize, side: usize| (margin..side.saturating_sub(margin)).contains(&index);
        cell.layer < self.layers && is_within(cell.row, self.rows) && is_within(cell.col, self.cols)
    }

    /// One of the cells that it [`surrounds`](Self::surrounds).
    pub fn random_cell(self, margin: usize, rng: &mut Rng) -> Cell {
        let [row, col] = [self.rows, self.cols].map(|side| rng.random_range(margin..side - margin));
        Cell { layer: rng.random_range(0..self.layers), row, col }
    }

    /// The cells of the start and the goal, if the format fixes them.
    pub fn pins(self, format: &Format) -> [Option<Cell>; 2] {
        ENDS.map(|end| match (format.place(end), end) {
            (Place::Fixed(cell), _) => Some(cell),
            (Place::Corner, End::Goal) => {
                Some(Cell { layer: self.layers - 1, row: self.rows - 1, col: self.cols - 1 })
            }
            (Place::Corner, End::Start) => Some(Cell::default()),
            (_, End::Start) => format.bounds().promises(Promise::CornerStart).then(Cell::default),
            _ => None,
        })
    }

    /// Whether there is room for the ends as promised, for the symbols that `--count` demands, and for a
    /// wall between them if `is_sealed`. If one size has room, every larger size has too.
    pub fn holds_ends(self, format: &Format, is_sealed: bool) -> bool {
        let (inner, are_apart) = (self.inside(margin(format)), are_ends_apart(format));
        let counted = format.bounds().counts().iter().map(|count| cells_beside_ends(format, count) as u64);
        let for_ends = if is_sealed { 3 } else { 1 + u64::from(are_apart) };
        if inner.cells() < for_ends || self.cells() < counted.fold(shown_ends(format), u64::saturating_add) {
            return false;
        }
        let pins = self.pins(format);
        let clearance = margin(format).max(usize::from(must_start_inside(format)));
        self.inside(clearance).cells() > 0
            && pins.iter().flatten().all(|&pin| self.surrounds(pin, clearance))
            && !(are_apart && pins[0].is_some() && pins[0] == pins[1])
            && (!format.bounds().promises(Promise::Reachable) || inner.hangs_together(format))
    }

    /// Whether the format's moves could lead from any cell to any other.
    pub fn hangs_together(self, format: &Format) -> bool {
        let rules = format.rules();
        let suits_knight = self.rows.min(self.cols) >= 3 && self.rows.max(self.cols) >= 4;
        (rules.moves() != Moves::Knight || suits_knight)
            && (!rules.has_lifts() || self.rows.max(self.cols) > 1)
    }
}

/// How thick the promised wall border is.
pub fn margin(format: &Format) -> usize {
    usize::from(format.bounds().promises(Promise::Walled))
}

/// How many of the two ends have a symbol.
fn shown_ends(format: &Format) -> u64 {
    ENDS.into_iter().filter(|&end| format.place(end).symbol().is_some()).count() as u64
}

/// Whether the start and the goal need a cell each.
pub fn are_ends_apart(format: &Format) -> bool {
    let places = ENDS.map(|end| format.place(end));
    let shown = shown_ends(format);
    let are_both_cells = places.iter().all(|place| place.is_one_cell() || place.symbol().is_some());
    // In the plain problem, one end's symbol may stand on the other end.
    let would_hide_other = shown == 2 || (shown == 1 && !format.is_plain());
    are_both_cells && (would_hide_other || format.bounds().promises(Promise::Distinct))
}

/// Whether a start on the edge would break a promise.
pub fn must_start_inside(format: &Format) -> bool {
    format.rules().goals() == Goals::Border && format.bounds().promises(Promise::Distinct)
}
