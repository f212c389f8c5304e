//! Which pixel shows which cell. Pixels count in reading order, and each layer of them is a panel.

use crate::map::cell::Cell;
use crate::map::grid::Grid;
use std::ops::Range;

/// Text is not scaled up to this size.
const MAX_ROWS: usize = 200;
const MAX_COLS: usize = 60;
/// On a larger map, the pictures of a case share this many columns.
const SCALED_COLS: usize = 50;

/// The rows and the columns to draw. They may reach past the map.
#[derive(Clone)]
pub struct Crop(pub Range<usize>, pub Range<usize>);

impl Crop {
    pub const WHOLE: Crop = Crop(0..usize::MAX, 0..usize::MAX);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    pub cells: Range<usize>,
    /// The cells that one pixel covers.
    pub scale: usize,
}

impl Axis {
    pub fn pixels(&self) -> usize {
        self.cells.len().div_ceil(self.scale)
    }

    /// Each pixel, and the number of its first cell when cells count from `base`.
    pub fn labels(&self, base: usize) -> impl Iterator<Item = (usize, usize)> {
        self.cells.clone().step_by(self.scale).map(move |cell| cell + base).enumerate()
    }

    fn pixel(&self, cell: usize) -> Option<usize> {
        self.cells.contains(&cell).then(|| (cell - self.cells.start) / self.scale)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub layers: Axis,
    pub rows: Axis,
    pub cols: Axis,
}

impl Viewport {
    /// At most `most` pixels along each axis, and in all at most as many as four full panels have.
    pub fn new(grid: &Grid, Crop(rows, cols): Crop, most: usize) -> Viewport {
        let (rows, cols) = (rows.start..rows.end.min(grid.rows()), cols.start..cols.end.min(grid.cols()));
        // Both sides shrink alike, unless that leaves little of the short one.
        let most = most.max(1);
        let even = rows.len().max(cols.len()).div_ceil(most);
        let scale = |side: usize| even.min(side.div_ceil(most.div_ceil(4))).max(1);
        let [rows, cols] = [rows, cols].map(|cells| Axis { scale: scale(cells.len()), cells });
        let panels = most.saturating_pow(2).saturating_mul(4) / (rows.pixels() * cols.pixels()).max(1);
        let scale = grid.layers().div_ceil(panels.min(most)).max(1);
        Viewport { layers: Axis { cells: 0..grid.layers(), scale }, rows, cols }
    }

    /// For this many `pictures` side by side on a terminal.
    pub fn for_text(grid: &Grid, crop: Crop, pictures: usize) -> Viewport {
        let whole = Viewport::new(grid, crop.clone(), MAX_ROWS);
        let fits = whole.rows.cells.len() <= MAX_ROWS && whole.cols.cells.len() <= MAX_COLS;
        if fits { whole } else { Viewport::new(grid, crop, SCALED_COLS / pictures) }
    }

    pub fn is_scaled(&self) -> bool {
        self.layers.scale > 1 || self.rows.scale > 1 || self.cols.scale > 1
    }

    /// The pixel that shows `cell`, if any does.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let row = self.layers.pixel(cell.layer)? * self.rows.pixels() + self.rows.pixel(cell.row)?;
        Some(row * self.cols.pixels() + self.cols.pixel(cell.col)?)
    }

    /// The pixels of each panel, and its title if the map has layers.
    pub fn panels(&self) -> impl Iterator<Item = (Range<usize>, Option<String>)> {
        let (area, is_layered) = (self.rows.pixels() * self.cols.pixels(), self.layers.cells.len() > 1);
        self.layers.labels(1).filter(move |_| area > 0).map(move |(panel, layer)| {
            (panel * area..(panel + 1) * area, is_layered.then(|| format!("layer {layer}")))
        })
    }
}
