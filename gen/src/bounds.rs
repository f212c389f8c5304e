//! The sizes that the tests of a format keep within.

use crate::families::{Family, OPEN};
use crate::request::{Deadline, Request, Sides, border};
use rescue::{Format, MAX_CELLS};

/// The largest side where a format states none.
pub const DEFAULT_MAX_SIDE: usize = 1000;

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

    /// As much of `from..=to` as is allowed, or else the nearest length that is.
    pub fn within(self, from: usize, to: usize) -> Sides {
        self.clamp(from)..=self.clamp(to)
    }
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub rows: Span,
    pub cols: Span,
}

impl Bounds {
    /// Says why not, if the format has no room for any test.
    pub fn of(format: &Format) -> Result<Bounds, String> {
        let sides = [format.bounds().rows(), format.bounds().cols()];
        let mut least = sides.clone().map(|sides| *sides.start());
        let mut most = format.bounds().largest_side().map(|_| sides.map(|sides| *sides.end()));
        if format.layout().is_square() {
            least = [least[0].max(least[1]); 2];
            most = most.map(|[rows, cols]| [rows.min(cols); 2]);
        }
        let [rows, cols] = [0, 1].map(|axis| {
            let least = least[axis].max(border(format) + 1);
            Span { least, most: most.map_or(DEFAULT_MAX_SIDE.max(least), |most| most[axis]) }
        });
        let bounds = Bounds { rows, cols };
        bounds.square(OPEN, bounds.largest()).check(format).map(|()| bounds)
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
        let side = side.min(MAX_CELLS.isqrt());
        let rows = self.rows.clamp(side.min(MAX_CELLS / self.cols.least));
        (rows, self.cols.clamp(side.min(MAX_CELLS / rows)))
    }

    /// One map with its ends where the shape bites and the largest T.
    pub fn exactly(self, family: Family, rows: usize, cols: usize) -> Request {
        let request = Request::new(Some(family), self.rows.within(rows, rows), self.cols.within(cols, cols));
        Request { wall_percent: Some(30), deadline: Deadline::Loose, bites: Some(true), ..request }
    }

    pub fn square(self, family: Family, side: usize) -> Request {
        let (rows, cols) = self.nearest(side);
        self.exactly(family, rows, cols)
    }

    /// Any family at any size up to this side.
    pub fn up_to(self, side: usize) -> Request {
        let (rows, cols) = self.nearest(side);
        Request::new(None, self.rows.least..=rows, self.cols.least..=cols)
    }
}
